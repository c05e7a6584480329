#pragma once

#include "mark1/machine/framing.hpp"

#include <array>
#include <span>
#include <vector>

namespace mark1 {

/// How much each pixel along one axis of a card adds to each row, or each column, of photocells.
class LensAxis {
public:
    /// A `blurred` lens spreads each point into a bell, three cells to each side.
    LensAxis(Extent extent, int pixels, bool blurred);

    [[nodiscard]] int first_pixel(int line) const { return first_[line]; }
    [[nodiscard]] std::span<const std::uint32_t> weights(int line) const {
        return std::span(weights_).subspan(offsets_[line], offsets_[line + 1] - offsets_[line]);
    }
    /// What the weights of a line add up to, if the card fills all that it sees.
    [[nodiscard]] std::int64_t total() const { return total_; }

private:
    std::int64_t total_;
    std::array<int, Retina::side> first_{};
    std::array<int, Retina::side + 1> offsets_{};
    std::vector<std::uint32_t> weights_;
};

/// What falls on the photocells.
struct Light {
    std::array<std::int64_t, Retina::cells> by_column;
    std::int64_t of_unit_ink; ///< What a cell would get from a card with an ink of 1 all over.

    [[nodiscard]] Retina brighter_than(std::int64_t level) const;
};

/// Throws this frame of a card on the retina. Pixels no stronger than `faint` give no light.
Light project(const Picture& picture, const Frame& frame, std::uint8_t faint, bool blurred);

} // namespace mark1
