#include "mark1/machine/association_units.hpp"

#include "mark1/support/platform.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <array>
#include <bit>

// The work is bit-sliced: one vector holds the same photocell of up to 512 cards, so that each
// logical operation moves all those cards through a unit's counter at once.

// Highway compiles this file once for each kind of processor, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "machine/association_units.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mark1::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Word = std::uint64_t;
constexpr int word_bits = 64;
using Words = hn::CappedTag<Word, Activities::slice / word_bits>;
using Vector = hn::Vec<Words>;

/// A vector in memory, since some processors' vectors cannot be put in an array.
struct alignas(64) Row {
    std::array<Word, Activities::slice / word_bits> lanes;

    [[nodiscard]] HWY_INLINE Vector get() const { return hn::Load(Words(), lanes.data()); }
    HWY_INLINE void set(Vector bits) { hn::Store(bits, Words(), lanes.data()); }
};

/// A square of 64 by 64 bits in each lane.
using Squares = std::array<Row, word_bits>;
using SlicedCells = std::array<Row, Retina::cells>;

int cards_per_vector() {
    return static_cast<int>(hn::Lanes(Words())) * word_bits;
}

template <int Half = word_bits / 2>
HWY_INLINE void transpose(Squares& squares, Word low_bits = 0xffffffffU) {
    const Vector low = hn::Set(Words(), low_bits);
    for (int block = 0; block < word_bits; block += 2 * Half) {
        for (int row = block; row < block + Half; ++row) {
            const Vector upper = squares[row].get();
            const Vector lower = squares[row + Half].get();
            const Vector swapped = hn::And(hn::Xor(hn::ShiftRight<Half>(upper), lower), low);
            squares[row].set(hn::Xor(upper, hn::ShiftLeft<Half>(swapped)));
            squares[row + Half].set(hn::Xor(lower, swapped));
        }
    }
    if constexpr (Half > 1) {
        transpose<Half / 2>(squares, low_bits ^ (low_bits << (Half / 2)));
    }
}

void slice_cells(std::span<const Retina> retinas, SlicedCells& cells) {
    constexpr int rows_per_word = word_bits / Retina::side;
    for (int top = 0; top < Retina::side; top += rows_per_word) {
        const int rows = std::min(rows_per_word, Retina::side - top);
        Squares squares{};
        for (std::size_t card = 0; card < retinas.size(); ++card) {
            Word bits = 0;
            for (int row = 0; row < rows; ++row) {
                bits |= Word{retinas[card].row(top + row)} << (row * Retina::side);
            }
            squares[card % word_bits].lanes[card / word_bits] = bits;
        }
        transpose(squares);
        const int first_cell = top * Retina::side;
        std::copy_n(squares.begin(), rows * Retina::side, cells.begin() + first_cell);
    }
}

/// Counts lit excitatory and dark inhibitory cells, from a start that overflows at `needed`.
template <int Digits>
HWY_INLINE Vector count_to(int needed, const AUnit& unit, const SlicedCells& cells) {
    std::array<Row, Digits> counter;
    for (int digit = 0; digit < Digits; ++digit) {
        counter[digit].set(hn::Set(Words(), Word{0} - ((((1U << Digits) - needed) >> digit) & 1U)));
    }
    Vector reached = hn::Zero(Words());
    const auto add = [&](Vector carry) HWY_ATTR {
        for (Row& digit : counter) {
            const Vector before = digit.get();
            digit.set(hn::Xor(before, carry));
            carry = hn::And(before, carry);
        }
        reached = hn::Or(reached, carry);
    };
    for (const int cell : unit.excitatory) {
        add(cells[cell].get());
    }
    for (const int cell : unit.inhibitory) {
        add(hn::Not(cells[cell].get()));
    }
    return reached;
}

HWY_INLINE Vector fire(const AUnit& unit, const SlicedCells& cells) {
    constexpr int few_digits = 2;
    constexpr int some_digits = 4;
    constexpr int all_digits = std::bit_width(2U * AUnit::most_wires);
    const int needed = unit.threshold + size_of(unit.inhibitory);
    if (needed <= 0) {
        return hn::Not(hn::Zero(Words()));
    }
    if (needed <= 1 << few_digits) {
        return count_to<few_digits>(needed, unit, cells);
    }
    return needed <= 1 << some_digits ? count_to<some_digits>(needed, unit, cells)
                                      : count_to<all_digits>(needed, unit, cells);
}

void associate_vector(std::span<const AUnit> units, std::span<const Retina> retinas, Word* bits) {
    SlicedCells cells;
    slice_cells(retinas, cells);
    // A cache line of each card's activity is made whole before it is written.
    std::array<Squares, 8> line;
    const int words = words_for(size_of(units));
    for (int first = 0; first < words; first += size_of(line)) {
        const int in_line = std::min(size_of(line), words - first);
        for (int word = 0; word < in_line; ++word) {
            for (int bit = 0; bit < word_bits; ++bit) {
                const int unit = (first + word) * word_bits + bit;
                line[word][bit].set(unit < size_of(units) ? fire(units[unit], cells)
                                                          : hn::Zero(Words()));
            }
            transpose(line[word]);
        }
        for (std::size_t card = 0; card < retinas.size(); ++card) {
            for (int word = 0; word < in_line; ++word) {
                bits[card * words + first + word] =
                    line[word][card % word_bits].lanes[card / word_bits];
            }
        }
    }
}

void associate(std::span<const AUnit> units, std::span<const Retina> retinas, Word* bits) {
    const std::size_t words = words_for(size_of(units));
    for (int card = 0; card < size_of(retinas); card += cards_per_vector()) {
        const int cards = std::min(cards_per_vector(), size_of(retinas) - card);
        associate_vector(units, retinas.subspan(card, cards), bits + card * words);
    }
}

void count_firings(std::span<const AUnit> units, std::span<const Retina> retinas, int* counts) {
    SlicedCells cells;
    for (int card = 0; card < size_of(retinas); card += cards_per_vector()) {
        const int cards = std::min(cards_per_vector(), size_of(retinas) - card);
        slice_cells(retinas.subspan(card, cards), cells);
        for (int unit = 0; unit < size_of(units); ++unit) {
            Row fired;
            fired.set(fire(units[unit], cells));
            for (int lane = 0; lane * word_bits < cards; ++lane) {
                counts[unit] += static_cast<int>(hwy::PopCount(
                    fired.lanes[lane] & UnitRange{0, cards}.bits_at(lane * word_bits)));
            }
        }
    }
}

} // namespace mark1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mark1 {

HWY_EXPORT(associate);
HWY_EXPORT(count_firings);

Steps<Activities> Activities::in_steps(const Plugboard& plugboard, std::span<const Retina> retinas,
                                       Threads threads) {
    Activities made;
    made.words_ = words_for(plugboard.size());
    made.cards_ = size_of(retinas);
    made.bits_.reset(new std::uint64_t[made.words_ * retinas.size()]);
    expect_to_fill(made.bits_.get(), made.words_ * retinas.size() * sizeof(std::uint64_t));
    const RunOfItems work = [&](int first, int last) {
        HWY_DYNAMIC_DISPATCH(associate)
        (plugboard.units(), retinas.subspan(first, last - first),
         made.bits_.get() + first * made.words_);
    };
    co_await in_parallel_steps(made.cards_, batch_size(plugboard, {}), threads, work);
    co_return made;
}

int Activities::batch_size(const Plugboard& plugboard, Threads threads) {
    constexpr int most_threads_fed = 16;
    return slice * std::clamp(4 * Plugboard::historical_units / plugboard.size(), 1, 4) *
           std::min(threads.count, most_threads_fed);
}

void Activities::silence(Activity units) {
    for (int card = 0; card < cards_ && !units.empty(); ++card) {
        leave_out({bits_.get() + card * words_, words_}, units);
    }
}

std::vector<int> firing_counts(std::span<const AUnit> units, std::span<const Retina> retinas) {
    std::vector<int> counts(units.size());
    HWY_DYNAMIC_DISPATCH(count_firings)(units, retinas, counts.data());
    return counts;
}

} // namespace mark1
#endif
