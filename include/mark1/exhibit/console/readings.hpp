#pragma once

#include "mark1/exhibit/console/console.hpp"

namespace mark1 {

/// What the middle of the console can show.
enum class MiddleView : std::uint8_t { dials, why, map, mistakes, cards, room };

/// All that has to be worked out for one picture of the console. It is taken at one moment, from
/// the one card in view, so that no two panels can disagree.
struct Readings {
    struct Position {
        Distortion distortion;
        Response response{};
    };

    Machine machine;
    /// For each class, the first card that it was taught, or else the set's first; if there is one.
    std::vector<const Card*> emblems{};
    /// For `MiddleView::why`; see `cell_votes`.
    std::array<float, Retina::cells> votes{};
    /// For `MiddleView::map`: every shift of the card, row by row, and then every turn.
    std::vector<Position> positions{};

    static Readings of(const Console& console, MiddleView view);
};

} // namespace mark1
