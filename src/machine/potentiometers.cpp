#include "mark1/machine/potentiometers.hpp"

#include <algorithm>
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
using Rack = Potentiometers::Rack;

/// For each byte, eight lanes that are all ones where it has a 1.
alignas(16) constexpr auto lanes_of_byte = [] {
    std::array<std::array<std::int16_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned lane = 0; lane < table[byte].size(); ++lane) {
            table[byte][lane] = ((byte >> lane) & 1U) != 0 ? -1 : 0;
        }
    }
    return table;
}();

/// The lanes of `value` whose units fire, and zero in the others. `lane` is the first one's bit.
HWY_INLINE auto only_firing(hn::Vec<Wipers> value, std::uint64_t firing, std::size_t lane) {
    if constexpr (hn::MaxLanes(Wipers()) == lanes_of_byte[0].size()) {
        // For such short vectors, as in a browser, a table is much quicker than spreading the bits.
        return hn::And(value, hn::Load(Wipers(), lanes_of_byte[(firing >> lane) & 0xffU].data()));
    } else {
        const auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof firing>>(firing >> lane);
        return hn::IfThenElseZero(hn::LoadMaskBits(Wipers(), bytes.data()), value);
    }
}

/// Calls `visit(wipers, firing, lane)` for each vector of wipers in the range.
template <typename AnyRack, typename Visit>
HWY_INLINE void for_each_vector(AnyRack* racks, const std::uint64_t* activity, UnitRange units,
                                Visit visit) {
    // One call that is not inlined would keep the sums in memory, and triple the time.
    const auto visit_rack = [&](std::size_t rack, std::uint64_t firing) HWY_ATTR
        __attribute__((always_inline)) {
        HWY_UNROLL(8)
        for (std::size_t lane = 0; lane < units_per_word; lane += hn::Lanes(Wipers())) {
            visit(racks[rack].wipers.data() + lane, firing, lane);
        }
    };
    const auto visit_part = [&](std::size_t rack) HWY_ATTR __attribute__((always_inline)) {
        visit_rack(rack, activity[rack] & units.bits_at(static_cast<int>(rack) * units_per_word));
    };
    const auto first = static_cast<std::size_t>(units.first);
    const auto last = static_cast<std::size_t>(units.last);
    std::size_t rack = first / units_per_word;
    if (HWY_UNLIKELY(first % units_per_word != 0)) {
        visit_part(rack++);
    }
    for (; rack + 2 <= last / units_per_word; rack += 2) {
        visit_rack(rack, activity[rack]);
        visit_rack(rack + 1, activity[rack + 1]);
    }
    for (; HWY_UNLIKELY(rack * units_per_word < last); ++rack) {
        visit_part(rack);
    }
}

HWY_INLINE std::int32_t sum_firing(const Rack* racks, const std::uint64_t* activity,
                                   UnitRange units) {
    auto even = hn::Zero(Sums());
    auto odd = hn::Zero(Sums());
    for_each_vector(
        racks, activity, units, [&](const std::int16_t* wipers, auto... which) HWY_ATTR {
            const auto heard = only_firing(hn::Load(Wipers(), wipers), which...);
            even = hn::ReorderWidenMulAccumulate(Sums(), heard, hn::Set(Wipers(), 1), even, odd);
        });
    return hn::GetLane(hn::SumOfLanes(Sums(), hn::Add(even, odd)));
}

ClearRun clear_run(const Rack* racks, const SignedCards& cards, UnitRange units,
                   std::int64_t lead) {
    int clear = 0;
    for (const int slot : cards.slots) {
        const std::int32_t sum = sum_firing(racks, (*cards.activities)[slot].data(), units);
        if (std::int64_t{sum} * cards.signs[slot] < lead) {
            return {clear, true, sum};
        }
        ++clear;
    }
    return {clear};
}

void turn_firing(Rack* racks, const std::uint64_t* activity, UnitRange units, std::int64_t steps) {
    while (steps != 0) {
        const auto part =
            static_cast<std::int16_t>(std::clamp<std::int64_t>(steps, -Dial::stop, Dial::stop));
        for_each_vector(racks, activity, units, [&](std::int16_t* wipers, auto... which) HWY_ATTR {
            const auto moved = hn::SaturatedAdd(hn::Load(Wipers(), wipers),
                                                only_firing(hn::Set(Wipers(), part), which...));
            hn::Store(
                hn::Clamp(moved, hn::Set(Wipers(), -Dial::stop), hn::Set(Wipers(), Dial::stop)),
                Wipers(), wipers);
        });
        steps -= part;
    }
}

/// `rate` and `rounding` are in 65,536ths. The compiler makes vector code of it.
void decay_all(std::span<Rack> racks, std::int32_t rate, std::int32_t rounding) {
    for (Rack& rack : racks) {
        for (std::int16_t& wiper : rack.wipers) {
            const std::int32_t loss = (std::abs(wiper) * rate + rounding) >> 16;
            wiper = static_cast<std::int16_t>(wiper < 0 ? wiper + loss : wiper - loss);
        }
    }
}

Potentiometers::Kernels kernels() {
    return {sum_firing, clear_run, turn_firing};
}

} // namespace mark1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mark1 {

HWY_EXPORT(kernels);
HWY_EXPORT(decay_all);

Potentiometers::Potentiometers(int units)
    : racks_(words_for(units)), kernels_(HWY_DYNAMIC_DISPATCH(kernels)()) {}

void Potentiometers::set(int unit, Dial dial) {
    racks_[unit / units_per_word].wipers[unit % units_per_word] =
        static_cast<std::int16_t>(std::clamp(dial.steps, -Dial::stop, Dial::stop));
}

std::int64_t Potentiometers::sum_in_parts(Activity activity, UnitRange units) const {
    std::int64_t total = 0;
    for (int first = units.first; first < units.last; first += most_in_32_bits) {
        total += kernels_.sum(racks_.data(), activity.data(),
                              {first, std::min(units.last, first + most_in_32_bits)});
    }
    return total;
}

void Potentiometers::decay(Percent loss, std::uint64_t round) {
    // Steps of the golden ratio spread the roundings evenly.
    const auto rounding = static_cast<std::uint16_t>(round * 40'503);
    HWY_DYNAMIC_DISPATCH(decay_all)(racks_, loss.of(1 << 16), rounding);
}

} // namespace mark1
#endif
