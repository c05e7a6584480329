#include "mark1/machine/association_units.hpp"

#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <bit>

// The work is bit-sliced: one word holds the same photocell of 64 cards, so that each logical
// operation moves 64 cards through a unit's counter at once.

namespace mark1 {
namespace {

using Word = std::uint64_t;
constexpr int slice = 64;
using Square = std::array<Word, slice>;
using SlicedCells = std::array<Word, Retina::cells>;

template <int Half>
void swap_quarters(Square& square, Word low_bits) {
    for (int block = 0; block < slice; block += 2 * Half) {
        for (int row = block; row < block + Half; ++row) {
            const Word swapped = ((square[row] >> Half) ^ square[row + Half]) & low_bits;
            square[row] ^= swapped << Half;
            square[row + Half] ^= swapped;
        }
    }
    if constexpr (Half > 1) {
        swap_quarters<Half / 2>(square, low_bits ^ (low_bits << (Half / 2)));
    }
}

void transpose(Square& square) {
    swap_quarters<slice / 2>(square, 0xffffffffU);
}

SlicedCells slice_cells(std::span<const Retina> retinas) {
    constexpr int rows_per_word = slice / Retina::side;
    SlicedCells cells{};
    for (int top = 0; top < Retina::side; top += rows_per_word) {
        const int rows = std::min(rows_per_word, Retina::side - top);
        Square square{};
        for (int card = 0; card < size_of(retinas); ++card) {
            for (int row = 0; row < rows; ++row) {
                square[card] |= Word{retinas[card].row(top + row)} << (row * Retina::side);
            }
        }
        transpose(square);
        const int first_cell = top * Retina::side;
        std::copy_n(square.begin(), rows * Retina::side, cells.begin() + first_cell);
    }
    return cells;
}

/// Counts lit excitatory and dark inhibitory cells, from a start that overflows at `needed`.
template <int Digits>
Word count_to(int needed, const AUnit& unit, const SlicedCells& cells) {
    std::array<Word, Digits> counter{};
    for (int digit = 0; digit < Digits; ++digit) {
        counter[digit] = Word{0} - ((((1U << Digits) - needed) >> digit) & 1U);
    }
    Word reached = 0;
    const auto add = [&](Word carry) {
        for (Word& digit : counter) {
            const Word next = digit & carry;
            digit ^= carry;
            carry = next;
        }
        reached |= carry;
    };
    for (const int cell : unit.excitatory) {
        add(cells[cell]);
    }
    for (const int cell : unit.inhibitory) {
        add(~cells[cell]);
    }
    return reached;
}

Word fire(const AUnit& unit, const SlicedCells& cells) {
    constexpr int few_digits = 3;
    constexpr int all_digits = std::bit_width(2U * AUnit::most_wires);
    const int needed = unit.threshold + size_of(unit.inhibitory);
    if (needed <= 0) {
        return ~Word{0};
    }
    return needed <= 1 << few_digits ? count_to<few_digits>(needed, unit, cells)
                                     : count_to<all_digits>(needed, unit, cells);
}

void associate_slice(std::span<const AUnit> units, std::span<const Retina> retinas,
                     std::span<Word> bits) {
    const SlicedCells cells = slice_cells(retinas);
    const int words = words_for(size_of(units));
    for (int word = 0; word < words; ++word) {
        Square square{};
        for (int bit = 0; bit < std::min(slice, size_of(units) - word * slice); ++bit) {
            square[bit] = fire(units[word * slice + bit], cells);
        }
        transpose(square);
        for (int card = 0; card < size_of(retinas); ++card) {
            bits[card * words + word] = square[card];
        }
    }
}

} // namespace

int firing_count(Activity activity) {
    int count = 0;
    for (const Word word : activity) {
        count += std::popcount(word);
    }
    return count;
}

Activities::Activities(const Plugboard& plugboard, std::span<const Retina> retinas, Threads threads)
    : words_(words_for(plugboard.size())), bits_(words_ * retinas.size()) {
    in_parallel(size_of(retinas), batch_size(plugboard) / 8, threads, [&](int first, int last) {
        for (int card = first; card < last; card += slice) {
            associate_slice(plugboard.units(), retinas.subspan(card, std::min(slice, last - card)),
                            std::span(bits_).subspan(card * words_));
        }
    });
}

int Activities::batch_size(const Plugboard& plugboard) {
    return 8 * slice * std::clamp(16 * Plugboard::historical_units / plugboard.size(), 1, 16);
}

} // namespace mark1
