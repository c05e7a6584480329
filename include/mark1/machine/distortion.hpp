#pragma once

#include "mark1/machine/retina.hpp"

namespace mark1 {

/// What the operator does to a card after the camera, where framing cannot undo it.
struct Distortion {
    static constexpr int farthest_shift = 7;
    static constexpr int degrees_per_turn = 15;
    static constexpr int turns_per_circle = 360 / degrees_per_turn;

    int right = 0;
    int down = 0;
    int turns = 0;  ///< Clockwise, from 0 to `turns_per_circle` - 1.
    Retina flipped; ///< Cells inverted last of all, by hand or by speckle.

    [[nodiscard]] Retina apply(const Retina& retina) const;

    void shift(int further_right, int further_down);
    void turn(int further_turns);
    /// Flips one cell in twenty.
    void speckle(std::uint64_t seed);

    bool operator==(const Distortion&) const = default;
};

} // namespace mark1
