#pragma once

#include "mark1/machine/retina.hpp"

#include <algorithm>

namespace mark1 {

/// What a photocell would report at three times as many places each way. From it, a card can be
/// bent by less than a cell without making its edges ragged.
class FineRetina {
public:
    static constexpr int points_per_cell = 3;

    /// Takes the retina of a card that was moved left and up by -1, 0 or 1 points.
    void add(const Retina& retina, int left, int up) {
        for (int row = 0; row < Retina::side; ++row) {
            std::uint64_t points = 0;
            for (int column = 0; column < Retina::side; ++column) {
                points |= std::uint64_t{(retina.row(row) >> column) & 1U} << middle_of(column);
            }
            rows_[middle_of(row) + up] |= points >> 1U << (left + 1);
        }
    }

    /// The point at the middle of a row or a column of cells.
    static constexpr int middle_of(int line) { return points_per_cell * line + 2; }

    /// 1 or 0. Any point past the edge is dark.
    [[nodiscard]] std::uint32_t at(int x, int y) const {
        const auto held = [](int point) { return std::min(static_cast<unsigned>(point), last); };
        return static_cast<std::uint32_t>(rows_[held(y)] >> held(x)) & 1U;
    }

private:
    static constexpr unsigned last = 63; ///< This row and this column are always dark.

    std::array<std::uint64_t, last + 1> rows_{};
};

} // namespace mark1
