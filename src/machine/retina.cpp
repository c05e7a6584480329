#include "mark1/machine/retina.hpp"

#include <algorithm>
#include <bit>

namespace mark1 {

int Retina::lit_count() const {
    int count = 0;
    for (const auto bits : rows_) {
        count += std::popcount(bits);
    }
    return count;
}

Retina Retina::shifted(int right, int down) const {
    right = std::clamp(right, -side, side);
    Retina moved;
    for (int row = std::max(0, down); row < std::min(side, side + down); ++row) {
        const auto bits = rows_[row - down];
        moved.set_row(row, right >= 0 ? bits << right : bits >> -right);
    }
    return moved;
}

Retina Retina::slanted(int cells_right) const {
    Retina moved;
    for (int row = 0; row < side; ++row) {
        const int right = cells_right * (side - 1 - 2 * row);
        const int cells_over = (std::abs(right) + side / 2) / side;
        moved.set_row(row, right >= 0 ? rows_[row] << cells_over : rows_[row] >> cells_over);
    }
    return moved;
}

Retina Retina::operator^(const Retina& other) const {
    Retina difference;
    for (int row = 0; row < side; ++row) {
        difference.rows_[row] = rows_[row] ^ other.rows_[row];
    }
    return difference;
}

std::vector<std::string> Retina::lines() const {
    std::vector<std::string> text(side);
    for (int cell = 0; cell < cells; ++cell) {
        text[cell / side] += lit(cell) ? '#' : '.';
    }
    return text;
}

} // namespace mark1
