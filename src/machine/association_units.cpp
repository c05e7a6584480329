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

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mark1::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Word = std::uint64_t;
constexpr int word_bits = 64;
using Words = hn::CappedTag<Word, Activities::slice / word_bits>;
using Vector = hn::Vec<Words>;
constexpr std::size_t most_lanes = hn::MaxLanes(Words());

/// A vector in memory, since some processors' vectors cannot be put in an array.
struct alignas(most_lanes * sizeof(Word)) Row {
    std::array<Word, most_lanes> lanes;

    [[nodiscard]] HWY_INLINE Vector get() const { return hn::Load(Words(), lanes.data()); }
    HWY_INLINE void set(Vector bits) { hn::Store(bits, Words(), lanes.data()); }
};

/// A square of 64 by 64 bits in each lane.
using Squares = std::array<Row, word_bits>;
/// For each input that a `PackedUnits` can name, the cards in which it is on.
using Inputs = std::array<Row, PackedUnits::inputs>;

int cards_per_vector() {
    return static_cast<int>(hn::Lanes(Words())) * word_bits;
}

/// Of eight rows, those that lie `Apart` trade blocks of `Bits` bits.
template <int Apart, int Bits>
HWY_INLINE void trade_blocks(std::array<Row, 8>& rows) {
    const Vector low = hn::Set(Words(), ~Word{0} / ((Word{1} << Bits) + 1));
    HWY_UNROLL(4)
    for (int pair = 0; pair < 4; ++pair) {
        const int row = pair / Apart * 2 * Apart + pair % Apart;
        const Vector upper = rows[row].get();
        const Vector lower = rows[row + Apart].get();
        const Vector traded = hn::And(hn::Xor(hn::ShiftRight<Bits>(upper), lower), low);
        rows[row].set(hn::Xor(upper, hn::ShiftLeft<Bits>(traded)));
        rows[row + Apart].set(hn::Xor(lower, traded));
    }
}

/// Half of a transposition. It takes eight rows at a time, so that they stay in registers.
template <int Stride>
HWY_INLINE void transpose_eights(Squares& squares) {
    for (int group = 0; group < 8; ++group) {
        const int first = group * 8 / Stride;
        std::array<Row, 8> rows;
        HWY_UNROLL(8)
        for (int row = 0; row < 8; ++row) {
            rows[row].set(squares[first + row * Stride].get());
        }
        trade_blocks<4, 4 * Stride>(rows);
        trade_blocks<2, 2 * Stride>(rows);
        trade_blocks<1, Stride>(rows);
        HWY_UNROLL(8)
        for (int row = 0; row < 8; ++row) {
            squares[first + row * Stride].set(rows[row].get());
        }
    }
}

HWY_INLINE void transpose(Squares& squares) {
    transpose_eights<8>(squares);
    transpose_eights<1>(squares);
}

void slice_inputs(std::span<const Retina> retinas, Inputs& inputs) {
    constexpr int rows_per_word = word_bits / Retina::side;
    std::array<Squares, (Retina::side + rows_per_word - 1) / rows_per_word> bands{};
    for (std::size_t card = 0; card < retinas.size(); ++card) {
        std::array<Word, bands.size()> words{};
        HWY_UNROLL(20)
        for (int row = 0; row < Retina::side; ++row) {
            words[row / rows_per_word] |= Word{retinas[card].row(row)}
                                          << (row % rows_per_word * Retina::side);
        }
        for (std::size_t band = 0; band < bands.size(); ++band) {
            bands[band][card % word_bits].lanes[card / word_bits] = words[band];
        }
    }
    int cell = 0;
    for (Squares& band : bands) {
        transpose(band);
        for (int bit = 0; bit < rows_per_word * Retina::side && cell < Retina::cells; ++bit) {
            inputs[PackedUnits::dark(cell)].set(hn::Not(band[bit].get()));
            inputs[cell++].set(band[bit].get());
        }
    }
    inputs[PackedUnits::never_on].set(hn::Zero(Words()));
}

/// Counts the inputs that are on, two at a time, from a start that overflows at `needed`.
template <int Digits>
HWY_INLINE Vector count_to(const PackedUnits::Unit& unit, const Inputs& inputs) {
    std::array<Row, Digits> counter;
    for (int digit = 0; digit < Digits; ++digit) {
        counter[digit].set(
            hn::Set(Words(), Word{0} - ((((1U << Digits) - unit.needed) >> digit) & 1U)));
    }
    Vector reached = hn::Zero(Words());
    for (std::size_t wire = 0; wire < unit.inputs.size(); wire += 2) {
        const Vector one = inputs[unit.inputs[wire]].get();
        const Vector other = inputs[unit.inputs[wire + 1]].get();
        const Vector odd = hn::Xor(one, other);
        Vector carry = hn::Or(hn::And(one, other), hn::And(odd, counter[0].get()));
        counter[0].set(hn::Xor(odd, counter[0].get()));
        for (int digit = 1; digit < Digits; ++digit) {
            const Vector before = counter[digit].get();
            counter[digit].set(hn::Xor(before, carry));
            carry = hn::And(before, carry);
        }
        reached = hn::Or(reached, carry);
    }
    return reached;
}

HWY_INLINE Vector fire(const PackedUnits::Unit& unit, const Inputs& inputs) {
    if (unit.needed <= 0) {
        return hn::Not(hn::Zero(Words()));
    }
    if (unit.needed <= 1 << 2) {
        return count_to<2>(unit, inputs);
    }
    if (unit.needed <= 1 << 3) {
        return count_to<3>(unit, inputs);
    }
    return unit.needed <= 1 << 5 ? count_to<5>(unit, inputs)
                                 : count_to<std::bit_width(2U * AUnit::most_wires)>(unit, inputs);
}

void associate_vector(const PackedUnits& units, std::span<const Retina> retinas, Word* bits,
                      std::size_t stride) {
    Inputs inputs;
    slice_inputs(retinas, inputs);
    PackedUnits::Reader reader(units);
    // A cache line of each card's activity is made whole before it is written.
    std::array<Squares, Activities::words_per_line> line{};
    for (std::size_t first = 0; !reader.done(); first += line.size()) {
        for (std::size_t word = 0; word < line.size() && !reader.done(); ++word) {
            for (Row& row : line[word]) {
                row.set(reader.done() ? hn::Zero(Words()) : fire(reader.next(), inputs));
            }
            transpose(line[word]);
        }
        for (std::size_t card = 0; card < retinas.size(); ++card) {
            Word* out = bits + card * stride + first;
            HWY_UNROLL(8)
            for (std::size_t word = 0; word < line.size(); ++word) {
                out[word] = line[word][card % word_bits].lanes[card / word_bits];
            }
            hwy::Prefetch(out + line.size());
        }
    }
}

void associate(const PackedUnits& units, std::span<const Retina> retinas, Word* bits,
               std::size_t stride) {
    for (int card = 0; card < size_of(retinas); card += cards_per_vector()) {
        const int cards = std::min(cards_per_vector(), size_of(retinas) - card);
        associate_vector(units, retinas.subspan(card, cards), bits + card * stride, stride);
    }
}

std::shared_ptr<const void> slice_all(std::span<const Retina> retinas) {
    const auto all = std::make_shared<std::vector<Inputs>>(
        (size_of(retinas) + cards_per_vector() - 1) / cards_per_vector());
    for (Inputs& inputs : *all) {
        const int cards = std::min(cards_per_vector(), size_of(retinas));
        slice_inputs(retinas.first(cards), inputs);
        retinas = retinas.subspan(cards);
    }
    return all;
}

/// Writes a row of `stride` words for each unit.
void fire_on_all(const PackedUnits& units, const void* sliced, Word* bits, std::size_t stride) {
    for (const Inputs& inputs : *static_cast<const std::vector<Inputs>*>(sliced)) {
        Word* out = bits;
        for (PackedUnits::Reader reader(units); !reader.done(); out += stride) {
            hn::StoreU(fire(reader.next(), inputs), Words(), out);
        }
        bits += hn::Lanes(Words());
    }
}

/// It is here for the sake of the processor's own instruction.
int count_ones(Activity bits) {
    std::size_t ones = 0;
    for (const Word word : bits) {
        ones += hwy::PopCount(word);
    }
    return static_cast<int>(ones);
}

} // namespace mark1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mark1 {

HWY_EXPORT(associate);
HWY_EXPORT(slice_all);
HWY_EXPORT(fire_on_all);
HWY_EXPORT(count_ones);

Activities::Activities(int rows, int bits)
    : words_(words_for(bits)),
      // With an odd number of cache lines, long rows do not crowd each other out of the cache.
      stride_(((words_ + words_per_line - 1) / words_per_line | 1U) * words_per_line), rows_(rows) {
    // Not a vector, which would zero it first. The spare line is for prefetching.
    using Allocator = CacheLineAllocator<std::uint64_t>;
    const std::size_t words = stride_ * rows + words_per_line;
    bits_.reset(Allocator::allocate(words),
                [words](auto* memory) { Allocator::deallocate(memory, words); });
    expect_to_fill(bits_.get(), words * sizeof(std::uint64_t));
}

Steps<Activities> Activities::in_steps(const Plugboard& plugboard, std::span<const Retina> retinas,
                                       Threads threads) {
    Activities made(size_of(retinas), plugboard.size());
    const RunOfItems work = [&](int first, int last) {
        HWY_DYNAMIC_DISPATCH(associate)
        (plugboard.packed(), retinas.subspan(first, last - first), made.row(first).data(),
         made.stride_);
    };
    co_await in_parallel_steps(made.rows_, batch_size(plugboard, {}), threads, work);
    co_return made;
}

int Activities::batch_size(const Plugboard& plugboard, Threads threads) {
    constexpr int most_threads_fed = 16;
    return slice * std::clamp(8 * Plugboard::historical_units / plugboard.size(), 1, 8) *
           std::min(threads.count, most_threads_fed);
}

void Activities::silence(Activity units) {
    for (int card = 0; card < rows_ && !units.empty(); ++card) {
        leave_out(row(card), units);
    }
}

SlicedRetinas::SlicedRetinas(std::span<const Retina> retinas)
    : cards_(size_of(retinas)), inputs_(HWY_DYNAMIC_DISPATCH(slice_all)(retinas)) {}

Activities SlicedRetinas::firings(std::span<const AUnit> units) const {
    Activities made(size_of(units), cards_);
    HWY_DYNAMIC_DISPATCH(fire_on_all)
    (PackedUnits(units), inputs_.get(), made.bits_.get(), made.stride_);
    for (int unit = 0; unit < made.rows_ && cards_ % units_per_word != 0; ++unit) {
        made.row(unit).back() &= UnitRange{0, cards_ % units_per_word}.bits_at(0);
    }
    return made;
}

std::vector<int> SlicedRetinas::firing_counts(std::span<const AUnit> units) const {
    constexpr std::size_t units_at_once = 256;
    std::vector<int> counts;
    for (std::size_t first = 0; first < units.size(); first += units_at_once) {
        const Activities some =
            firings(units.subspan(first, std::min(units_at_once, units.size() - first)));
        for (int unit = 0; unit < some.rows_; ++unit) {
            counts.push_back(HWY_DYNAMIC_DISPATCH(count_ones)(some[unit]));
        }
    }
    return counts;
}

} // namespace mark1
#endif
