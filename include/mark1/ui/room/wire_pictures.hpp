#pragma once

#include "mark1/exhibit/room/room_state.hpp"
#include "mark1/ui/paint/canvas.hpp"

namespace mark1::ui {

/// Draws the plugboard's wires. They are too many to draw anew in each frame of a glide, so those
/// that are not lit are kept as pictures.
class WirePictures {
public:
    void draw(Canvas& canvas, Rect board, const RoomState& state);

private:
    using Ends = std::pair<int, int>; ///< A photocell and a unit.

    static Picture paint(const std::vector<Ends>& wires, int units, PixelSize size);

    BoundedCache<std::pair<int, std::vector<Ends>>, std::shared_ptr<const Picture>> pictures_{
        3 << 20};
};

} // namespace mark1::ui
