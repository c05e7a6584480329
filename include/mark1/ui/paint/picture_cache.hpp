#pragma once

#include "mark1/learning/cards.hpp"
#include "mark1/ui/paint/canvas.hpp"

#include <map>
#include <utility>

namespace mark1::ui {

/// Pictures that are slow to make, kept for as long as each frame asks for them.
class PictureCache {
public:
    /// Call at the start of each frame.
    void sweep() { older_ = std::exchange(newer_, {}); }

    /// Gives what `make` made for this `source` at this `size`, calling it only the first time.
    std::shared_ptr<const Picture> get(std::shared_ptr<const void> source, PixelSize size,
                                       const std::function<Picture()>& make);

    /// Draws a card's picture small, in `ink`.
    void draw_thumbnail(Canvas& canvas, Rect area, const Card& card, Colour ink);

    /// Draws only the ink of a card, in a bold pen, as a sign for its class.
    void draw_emblem(Canvas& canvas, Rect area, const Card& card, Colour ink);

private:
    using Key = std::tuple<std::shared_ptr<const void>, int, int>;

    std::map<Key, std::shared_ptr<const Picture>> newer_;
    std::map<Key, std::shared_ptr<const Picture>> older_;
};

} // namespace mark1::ui
