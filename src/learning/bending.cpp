#include "mark1/learning/bending.hpp"

// Each crossing of a coarse grid over the retina is displaced, and the cells between them follow.

namespace mark1 {
namespace {

constexpr int cells_per_square = 5;
constexpr int squares_per_side = Retina::side / cells_per_square;
/// Lengths are in 256ths of a point of the fine retina.
constexpr int point_bits = 8;
constexpr int one_cell = FineRetina::points_per_cell << point_bits;

struct Displacement {
    int x;
    int y;
};
using GridLine = std::array<Displacement, squares_per_side + 1>;

std::array<GridLine, squares_per_side + 1> displaced_grid(Random& random) {
    // The sum of two draws is more often small than large.
    const auto about = [&](int hundredths_of_cell) {
        const int reach = hundredths_of_cell * one_cell / 100;
        const int first = random.between(-reach, reach);
        return first + random.between(-reach, reach);
    };
    // All but the shift are for one square's distance from the middle.
    const int turn = about(40);
    const int slant = about(40);
    const Displacement stretch{about(25), about(25)};
    const Displacement shift{about(70), about(70)};
    constexpr int wobble = 80;
    std::array<GridLine, squares_per_side + 1> grid{};
    for (int down = -squares_per_side / 2; GridLine & line : grid) {
        for (int right = -squares_per_side / 2; Displacement & crossing : line) {
            crossing = {shift.x + (turn + slant) * down + stretch.x * right + about(wobble),
                        shift.y - turn * right + stretch.y * down + about(wobble)};
            ++right;
        }
        ++down;
    }
    return grid;
}

/// At the middle of the `nth` of the cells between two crossings.
Displacement between(Displacement from, Displacement to, int nth) {
    const auto part = [&](int way) { return way * (2 * nth + 1) / (2 * cells_per_square); };
    return {from.x + part(to.x - from.x), from.y + part(to.y - from.y)};
}

int middle_of(int line) {
    return (2 * FineRetina::middle_of(line) + 1) << (point_bits - 1);
}

} // namespace

Retina bent(const FineRetina& card, Random& random) {
    const auto grid = displaced_grid(random);
    Retina retina;
    for (int row = 0; row < Retina::side; ++row) {
        GridLine line{};
        for (int crossing = 0; crossing <= squares_per_side; ++crossing) {
            line[crossing] =
                between(grid[row / cells_per_square][crossing],
                        grid[row / cells_per_square + 1][crossing], row % cells_per_square);
        }
        std::uint32_t bits = 0;
        for (int square = 0, column = 0; square < squares_per_side; ++square) {
            const Displacement from = line[square];
            const Displacement step{(line[square + 1].x - from.x) / cells_per_square,
                                    (line[square + 1].y - from.y) / cells_per_square};
            int x = middle_of(column) + from.x + step.x / 2;
            int y = middle_of(row) + from.y + step.y / 2;
            for (int nth = 0; nth < cells_per_square; ++nth, x += one_cell + step.x, y += step.y) {
                bits |= card.at(x >> point_bits, y >> point_bits) << column++;
            }
        }
        retina.set_row(row, bits);
    }
    return retina;
}

} // namespace mark1
