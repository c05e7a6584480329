#include "mark1/machine/potentiometers.hpp"

#include <algorithm>
#include <array>
#include <bit>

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

/// Calls `visit(first unit, mask of those that fire)` for each vector of wipers in the range.
template <typename Visit>
HWY_INLINE void for_each_vector(const std::uint64_t* activity, UnitRange units, Visit visit) {
    const int lanes = static_cast<int>(hn::Lanes(Wipers()));
    for (int base = units.first & -units_per_word; base < units.last; base += units_per_word) {
        const std::uint64_t word = activity[base / units_per_word] & units.bits_at(base);
        for (int lane = 0; lane < units_per_word; lane += lanes) {
            const auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof word>>(word >> lane);
            visit(base + lane, hn::LoadMaskBits(Wipers(), bytes.data()));
        }
    }
}

std::int32_t sum_firing(const std::int16_t* wipers, const std::uint64_t* activity,
                        UnitRange units) {
    auto even = hn::Zero(Sums());
    auto odd = hn::Zero(Sums());
    for_each_vector(activity, units, [&](int first, auto firing) HWY_ATTR {
        const auto heard = hn::IfThenElseZero(firing, hn::LoadU(Wipers(), wipers + first));
        even = hn::ReorderWidenMulAccumulate(Sums(), heard, hn::Set(Wipers(), 1), even, odd);
    });
    return hn::GetLane(hn::SumOfLanes(Sums(), hn::Add(even, odd)));
}

void turn_firing(std::int16_t* wipers, const std::uint64_t* activity, UnitRange units,
                 std::int16_t steps) {
    for_each_vector(activity, units, [&](int first, auto firing) HWY_ATTR {
        const auto moved = hn::SaturatedAdd(hn::LoadU(Wipers(), wipers + first),
                                            hn::IfThenElseZero(firing, hn::Set(Wipers(), steps)));
        hn::StoreU(hn::Clamp(moved, hn::Set(Wipers(), -Dial::stop), hn::Set(Wipers(), Dial::stop)),
                   Wipers(), wipers + first);
    });
}

/// `rate` and `rounding` are in 65,536ths. The compiler makes vector code of it.
void decay_all(std::span<std::int16_t> wipers, std::int32_t rate, std::int32_t rounding) {
    for (std::int16_t& wiper : wipers) {
        const std::int32_t loss = (std::abs(wiper) * rate + rounding) >> 16;
        wiper = static_cast<std::int16_t>(wiper < 0 ? wiper + loss : wiper - loss);
    }
}

} // namespace mark1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mark1 {

HWY_EXPORT(sum_firing);
HWY_EXPORT(turn_firing);
HWY_EXPORT(decay_all);

Potentiometers::Potentiometers(int units)
    : wipers_(static_cast<std::size_t>(words_for(units)) * units_per_word) {}

void Potentiometers::set(int unit, Dial dial) {
    wipers_[unit] = static_cast<std::int16_t>(std::clamp(dial.steps, -Dial::stop, Dial::stop));
}

std::int64_t Potentiometers::sum(Activity activity, UnitRange units) const {
    constexpr int most_in_32_bits = 1 << 16;
    std::int64_t total = 0;
    for (int first = units.first; first < units.last; first += most_in_32_bits) {
        const UnitRange part{first, std::min(units.last, first + most_in_32_bits)};
        total += HWY_DYNAMIC_DISPATCH(sum_firing)(wipers_.data(), activity.data(), part);
    }
    return total;
}

void Potentiometers::turn(Activity activity, UnitRange units, std::int64_t steps) {
    while (steps != 0) {
        const auto part =
            static_cast<std::int16_t>(std::clamp<std::int64_t>(steps, -Dial::stop, Dial::stop));
        HWY_DYNAMIC_DISPATCH(turn_firing)(wipers_.data(), activity.data(), units, part);
        steps -= part;
    }
}

void Potentiometers::decay(Percent loss, std::uint64_t round) {
    // Steps of the golden ratio spread the roundings evenly.
    const auto rounding = static_cast<std::uint16_t>(round * 40'503);
    HWY_DYNAMIC_DISPATCH(decay_all)(wipers_, loss.of(1 << 16), rounding);
}

} // namespace mark1
#endif
