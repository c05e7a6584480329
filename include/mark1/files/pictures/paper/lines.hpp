#pragma once

#include "mark1/files/pictures/paper/darkness.hpp"
#include "mark1/support/steps.hpp"

namespace mark1::paper {

/// A thin line that is straight, or bends no more than a page does.
struct Line {
    bool upright = false;       ///< It is followed row by row, not column by column.
    int first = 0;              ///< The column or row where it starts.
    std::vector<int> path{};    ///< Its middle's row in each column, or column in each row.
    std::vector<int> profile{}; ///< Its usual level, from one side to the other.
    int ends_at_edge = 0;       ///< How many of its ends reach the edge of the paper.

    [[nodiscard]] int strength() const { return std::ranges::max(profile); }
    /// How many pixels the path may be out.
    [[nodiscard]] int slack() const;
    [[nodiscard]] double width() const;
    /// The ink in each pixel of its length.
    [[nodiscard]] double weight() const { return width() * strength(); }
    [[nodiscard]] Side chord() const;
};

/// The long ones, whether they were printed or drawn.
Steps<std::vector<Line>> find_lines(const Darkness& darkness);

/// The line that runs along `side`, within `reach` of it, if there is one.
std::optional<Line> line_along(const Darkness& darkness, const Side& side, int reach);

} // namespace mark1::paper
