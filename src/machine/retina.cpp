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

Retina Retina::mirrored() const {
    Retina mirror;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            mirror.rows_[row] = mirror.rows_[row] << 1U | ((rows_[row] >> column) & 1U);
        }
    }
    return mirror;
}

Retina Retina::bolder() const {
    Retina bold;
    for (int row = 0; row < side; ++row) {
        bold.set_row(row, rows_[row] | rows_[row] << 1U | rows_[row] >> 1U |
                              rows_[std::max(row - 1, 0)] | rows_[std::min(row + 1, side - 1)]);
    }
    return bold;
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
