#include "mark1/machine/potentiometers.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

// Highway compiles this file once for each kind of processor, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "machine/potentiometers.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mark1::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Wipers = hn::CappedTag<std::int16_t, units_per_word / 2>;
using Sums = hn::CappedTag<std::int32_t, units_per_word / 4>;
using Word = std::uint64_t;

/// For each byte, eight lanes that are -1 where it has a 1.
alignas(16) constexpr auto lanes_of_byte = [] {
    std::array<std::array<std::int16_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned lane = 0; lane < table[byte].size(); ++lane) {
            table[byte][lane] = ((byte >> lane) & 1U) != 0 ? -1 : 0;
        }
    }
    return table;
}();

alignas(64) constexpr auto bit_of_lane = [] {
    std::array<std::int16_t, 32> bits{};
    for (unsigned lane = 0; lane < 16; ++lane) {
        bits[lane] = static_cast<std::int16_t>(1U << lane);
    }
    return bits;
}();

/// -1 in the lanes whose units fire, and 0 in the others. `lane` is the first one's bit.
/// Each width of vector has its own quickest way to spread the bits.
HWY_INLINE hn::Vec<Wipers> firing_lanes(const Word* firing, std::size_t lane) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::size_t lanes = HWY_HAVE_SCALABLE != 0 ? 0 : hn::MaxLanes(Wipers());
    const auto* byte = reinterpret_cast<const std::uint8_t*>(firing) + lane / 8;
    if constexpr (lanes == 1) {
        return hn::Set(Wipers(), lanes_of_byte[*byte][lane % 8]);
    } else if constexpr (lanes == 8) {
        return hn::Load(Wipers(), lanes_of_byte[*byte].data());
    } else if constexpr (lanes == 16) {

        std::int16_t bits = 0;
        std::memcpy(&bits, byte, sizeof bits);
        return hn::VecFromMask(
            Wipers(), hn::TestBit(hn::Set(Wipers(), bits), hn::Load(Wipers(), bit_of_lane.data())));
    } else {
        return hn::VecFromMask(Wipers(), hn::LoadMaskBits(Wipers(), byte));
    }
}

/// The activity of up to 64 units, from the lowest bit on.
HWY_INLINE Word activity_of(const Word* activity, std::size_t first, std::size_t last) {
    const std::size_t shift = first % units_per_word;
    // If they are all in one word, what is taken from it a second time is masked off.
    const Word both = activity[first / units_per_word] >> shift |
                      activity[(last - 1) / units_per_word] << 1U << (units_per_word - 1 - shift);
    return both & ~Word{0} >> (units_per_word - (last - first));
}

/// Calls `visit(wipers, firing_lanes)` for each vector of wipers in the range. The vectors may
/// reach up to 63 wipers past its end, but no lane there fires.
template <typename Wiper, typename Visit>
HWY_INLINE void for_each_vector(Wiper* wipers, const Word* activity, UnitRange units, Visit visit) {
    // One call that is not inlined would keep the sums in memory, and triple the time.
    const auto visit_word = [&](std::size_t first, const Word* firing) HWY_ATTR
        __attribute__((always_inline)) {
        HWY_UNROLL(8)
        for (std::size_t lane = 0; lane < units_per_word; lane += hn::Lanes(Wipers())) {
            visit(wipers + first + lane, firing_lanes(firing, lane));
        }
    };
    const auto visit_part = [&](std::size_t first, std::size_t last) HWY_ATTR
        __attribute__((always_inline)) {
        const Word firing = activity_of(activity, first, last);
        visit_word(first, &firing);
    };
    auto first = static_cast<std::size_t>(units.first);
    const auto last = static_cast<std::size_t>(units.last);
    if (last - first > units_per_word) {
        if (const std::size_t odd = first % units_per_word; odd != 0) {
            visit_part(first, first - odd + units_per_word);
            first += units_per_word - odd;
        }
        const Word* firing = activity + first / units_per_word;
        for (; first + units_per_word <= last; first += units_per_word) {
            visit_word(first, firing++);
        }
    }
    if (first < last) {
        visit_part(first, last);
    }
}

/// Halving the vector first gives the result sooner than `SumOfLanes` does alone.
template <typename Lanes>
HWY_INLINE std::int32_t total_of(hn::Vec<Lanes> lanes) {
    if constexpr (HWY_HAVE_SCALABLE == 0 && hn::MaxLanes(Lanes()) > 4) {
        using Half = hn::Half<Lanes>;
        return total_of<Half>(hn::Add(LowerHalf(Half(), lanes), UpperHalf(Half(), lanes)));
    } else {
        return hn::GetLane(hn::SumOfLanes(Lanes(), lanes));
    }
}

/// Its lanes add up to minus the sum.
HWY_INLINE hn::Vec<Sums> partial_sums(const std::int16_t* wipers, const Word* activity,
                                      UnitRange units) {
    auto even = hn::Zero(Sums());
    auto odd = hn::Zero(Sums());
    for_each_vector(wipers, activity, units, [&](const std::int16_t* some, auto firing) HWY_ATTR {
        even = hn::ReorderWidenMulAccumulate(Sums(), hn::LoadU(Wipers(), some), firing, even, odd);
    });
    return hn::Add(even, odd);
}

HWY_INLINE std::int32_t sum_in_32_bits(const std::int16_t* wipers, const Word* activity,
                                       UnitRange units) {
    return -total_of<Sums>(partial_sums(wipers, activity, units));
}

/// For short runs, adding up a vector's lanes is most of the work, and four can share it. Returns
/// how many of the runs it took.
HWY_INLINE std::size_t sum_short_runs([[maybe_unused]] const std::int16_t* wipers,
                                      [[maybe_unused]] const Word* activity,
                                      [[maybe_unused]] std::span<const int> bounds,
                                      [[maybe_unused]] std::int64_t* sums) {
    std::size_t run = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::Repartition<std::int64_t, Sums> pairs;
    const hn::Full128<std::int32_t> four;
    const auto weave = [](auto tag, auto one, auto other) HWY_ATTR {
        return hn::Add(hn::BitCast(Sums(), hn::InterleaveLower(tag, one, other)),
                       hn::BitCast(Sums(), hn::InterleaveUpper(tag, one, other)));
    };
    for (; run + 4 < bounds.size() &&
           bounds[run + 4] - bounds[run] <= Potentiometers::most_in_32_bits;
         run += 4) {
        const auto two_from = [&](std::size_t first) HWY_ATTR __attribute__((always_inline)) {
            return hn::BitCast(
                pairs,
                weave(Sums(), partial_sums(wipers, activity, {bounds[first], bounds[first + 1]}),
                      partial_sums(wipers, activity, {bounds[first + 1], bounds[first + 2]})));
        };
        std::array<std::int32_t, hn::MaxLanes(Sums())> lanes; // NOLINT(*-member-init): filled next
        hn::StoreU(weave(pairs, two_from(run), two_from(run + 2)), Sums(), lanes.data());
        auto total = hn::Zero(four);
        for (std::size_t lane = 0; lane < hn::Lanes(Sums()); lane += 4) {
            total = hn::Sub(total, hn::LoadU(four, &lanes[lane]));
        }
        hn::StoreU(total, four, lanes.data());
        std::copy_n(lanes.begin(), 4, sums + run);
    }
#endif
    return run;
}

void sum_each(const std::int16_t* wipers, const Word* activity, std::span<const int> bounds,
              std::int64_t* sums) {
    for (std::size_t run = sum_short_runs(wipers, activity, bounds, sums); run + 1 < bounds.size();
         ++run) {
        const int last = bounds[run + 1];
        std::int64_t sum = 0;
        for (int first = bounds[run]; first < last; first += Potentiometers::most_in_32_bits) {
            sum += sum_in_32_bits(wipers, activity,
                                  {first, std::min(last, first + Potentiometers::most_in_32_bits)});
        }
        sums[run] = sum;
    }
}

HWY_INLINE RightStreak right_streak_of(const std::int16_t* wipers, const CardsToCheck& cards,
                                       int units, std::int64_t lead) {
    int right = 0;
    for (const int slot : cards.slots) {
        const std::int32_t sum =
            sum_in_32_bits(wipers, (*cards.activities)[slot].data(), {0, units});
        if (std::int64_t{sum} * cards.signs[slot] < lead) {
            return {right, true, sum};
        }
        ++right;
    }
    return {right};
}

RightStreak right_streak(const std::int16_t* wipers, const CardsToCheck& cards, int units,
                         std::int64_t lead) {
    // For the usual number, the compiler unrolls each sum and keeps the wipers in registers.
    constexpr int usual = Plugboard::historical_units;
    return units == usual ? right_streak_of(wipers, cards, usual, lead)
                          : right_streak_of(wipers, cards, units, lead);
}

void turn_firing(std::int16_t* wipers, const Word* activity, UnitRange units, std::int64_t steps) {
    // Only the stop that they turn towards can be met.
    const auto turn = [&](std::int64_t part, auto held) HWY_ATTR {
        const auto stride = hn::Set(Wipers(), static_cast<std::int16_t>(part));
        for_each_vector(wipers, activity, units, [&](std::int16_t* some, auto firing) HWY_ATTR {
            hn::StoreU(held(hn::SaturatedAdd(hn::LoadU(Wipers(), some), hn::And(stride, firing))),
                       Wipers(), some);
        });
    };
    const auto stop = hn::Set(Wipers(), Dial::stop);
    for (std::int64_t left = std::abs(steps); left > 0; left -= Dial::stop) {
        const std::int64_t part = std::min<std::int64_t>(left, Dial::stop);
        if (steps > 0) {
            turn(part, [&](auto moved) HWY_ATTR { return hn::Min(moved, stop); });
        } else {
            turn(-part, [&](auto moved) HWY_ATTR { return hn::Max(moved, hn::Neg(stop)); });
        }
    }
}

/// `rate` and `rounding` are in 65,536ths. The compiler makes vector code of it.
void decay_all(std::span<std::int16_t> wipers, std::int32_t rate, std::int32_t rounding) {
    for (std::int16_t& wiper : wipers) {
        const std::int32_t loss = (std::abs(wiper) * rate + rounding) >> 16;
        wiper = static_cast<std::int16_t>(wiper < 0 ? wiper + loss : wiper - loss);
    }
}

Potentiometers::Kernels kernels() {
    return {sum_each, right_streak, turn_firing};
}

} // namespace mark1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mark1 {

HWY_EXPORT(kernels);
HWY_EXPORT(decay_all);

Potentiometers::Potentiometers(int units)
    : wipers_(static_cast<std::size_t>(words_for(units) + 1) * units_per_word),
      kernels_(HWY_DYNAMIC_DISPATCH(kernels)()) {}

void Potentiometers::set(int unit, Dial dial) {
    wipers_[unit] = static_cast<std::int16_t>(std::clamp(dial.steps, -Dial::stop, Dial::stop));
}

void Potentiometers::decay(Percent loss, std::uint64_t round) {
    // Steps of the golden ratio spread the roundings evenly.
    const auto rounding = static_cast<std::uint16_t>(round * 40'503);
    HWY_DYNAMIC_DISPATCH(decay_all)(wipers_, loss.of(1 << 16), rounding);
}

} // namespace mark1
#endif
