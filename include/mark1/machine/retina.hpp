#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace mark1 {

/// The 20x20 photocells, each lit or dark. A cell's number is row * 20 + column.
class Retina {
public:
    static constexpr int side = 20;
    static constexpr int cells = side * side;

    static constexpr bool holds(int column, int row) {
        return column >= 0 && column < side && row >= 0 && row < side;
    }

    [[nodiscard]] bool lit(int cell) const {
        return ((rows_[cell / side] >> cell % side) & 1U) != 0;
    }
    void flip(int cell) { rows_[cell / side] ^= 1U << cell % side; }

    /// Bit n is column n.
    [[nodiscard]] std::uint32_t row(int row) const { return rows_[row]; }
    void set_row(int row, std::uint32_t bits) { rows_[row] = bits & ((1U << side) - 1); }

    [[nodiscard]] int lit_count() const;
    [[nodiscard]] bool blank() const { // From the middle, where most cards have ink.
        if ((rows_[side / 2] | rows_[side / 2 + 1]) != 0) [[likely]] {
            return false;
        }
        return *this == Retina{};
    }

    /// Cells that pass the edge are lost.
    [[nodiscard]] Retina shifted(int right, int down) const;

    /// Left for right.
    [[nodiscard]] Retina mirrored() const;
    /// Lights the four neighbours of each lit cell too.
    [[nodiscard]] Retina bolder() const;
    /// The cells in which the two differ.
    [[nodiscard]] Retina operator^(const Retina& other) const;

    /// Twenty lines of '#' (lit) and '.'.
    [[nodiscard]] std::vector<std::string> lines() const;

    bool operator==(const Retina&) const = default;

private:
    std::array<std::uint32_t, side> rows_{};
};

} // namespace mark1
