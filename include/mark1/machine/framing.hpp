#pragma once

#include "mark1/machine/picture.hpp"
#include "mark1/machine/retina.hpp"

#include <cstdint>

namespace mark1 {

/// The stretch of a card, along one axis, that falls on the retina.
struct Extent {
    /// Lengths are in fractions of a pixel, chosen so that a twentieth of any card is whole.
    static constexpr std::int64_t per_pixel = std::int64_t{16} * Retina::side;

    std::int64_t start = 0;
    std::int64_t cell = 1; ///< The length that one photocell sees.

    [[nodiscard]] std::int64_t length() const { return cell * Retina::side; }

    bool operator==(const Extent&) const = default;
};

/// The part of a card that the camera looks at. It may reach past the card's edge.
struct Frame {
    Extent across;
    Extent down;

    bool operator==(const Frame&) const = default;
};

/// A frame in fractions of its card's width and height.
struct FrameOnCard {
    float left;
    float top;
    float width;
    float height;
};

Frame whole_card(const Picture& picture);

/// Our aid, not 1960's: centres on the ink and fits it to the retina. Pixels no stronger than
/// `faint` are not ink. There must be some that are. A `close_up` stretches the shorter side
/// further.
Frame frame_ink(const Picture& picture, std::uint8_t faint, bool close_up);

FrameOnCard on_card(const Frame& frame, const Picture& picture);

} // namespace mark1
