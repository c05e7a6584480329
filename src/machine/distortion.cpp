#include "mark1/machine/distortion.hpp"

#include "mark1/support/random.hpp"

#include <algorithm>

namespace mark1 {
namespace {

constexpr int sine_bits = 12;
constexpr int quarter_circle = Distortion::turns_per_circle / 4;

// A table, because std::sin may differ in its last bit from one library to the next.
int sine(int turns) {
    constexpr std::array<int, quarter_circle + 1> rising{0, 1060, 2048, 2896, 3547, 3956, 4096};
    const int within_half = turns % (2 * quarter_circle);
    const int size = rising[std::min(within_half, 2 * quarter_circle - within_half)];
    return turns % Distortion::turns_per_circle < 2 * quarter_circle ? size : -size;
}

Retina turned(const Retina& retina, int turns) {
    const int sin = sine(turns);
    const int cos = sine(turns + quarter_circle);
    const auto to_cell = [](int half_cells) {
        return (half_cells + (Retina::side << sine_bits)) >> (sine_bits + 1);
    };
    Retina result;
    for (int cell = 0; cell < Retina::cells; ++cell) {
        const int x = 2 * (cell % Retina::side) + 1 - Retina::side;
        const int y = 2 * (cell / Retina::side) + 1 - Retina::side;
        const int column = to_cell(x * cos + y * sin);
        const int row = to_cell(y * cos - x * sin);
        if (Retina::holds(column, row) && retina.lit(row * Retina::side + column)) {
            result.flip(cell);
        }
    }
    return result;
}

} // namespace

Retina Distortion::apply(const Retina& retina) const {
    return (turns == 0 ? retina : turned(retina, turns)).shifted(right, down) ^ flipped;
}

void Distortion::shift(int further_right, int further_down) {
    right = std::clamp(right + further_right, -farthest_shift, farthest_shift);
    down = std::clamp(down + further_down, -farthest_shift, farthest_shift);
}

void Distortion::turn(int further_turns) {
    turns = ((turns + further_turns) % turns_per_circle + turns_per_circle) % turns_per_circle;
}

void Distortion::speckle(std::uint64_t seed) {
    Random random(seed, Stream::speckle);
    for (int speck = 0; speck < Retina::cells / 20; ++speck) {
        flipped.flip(random.below(Retina::cells));
    }
}

} // namespace mark1
