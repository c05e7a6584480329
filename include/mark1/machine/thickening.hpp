#pragma once

#include "mark1/machine/framing.hpp"

#include <optional>

namespace mark1 {

/// A drawing as a bolder pen would have made it, cut out of its card and perhaps reduced.
struct Thickened {
    Picture picture;
    int left; ///< Where its corner lies on the card, in the card's pixels.
    int top;
    int reduction;

    [[nodiscard]] Frame on_card(Frame frame) const;
};

/// Our aid, not 1960's: widens strokes until `pens` of them would span the drawing, so that the
/// pen does not matter. Gives nothing if they are that wide already, or no pixel exceeds `faint`.
std::optional<Thickened> thicken(const Picture& picture, std::uint8_t faint, int pens);

} // namespace mark1
