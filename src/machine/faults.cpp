#include "mark1/machine/faults.hpp"

#include <numeric>

namespace mark1 {
namespace {

std::vector<std::uint64_t> picked_units(Percent rate, int units, Random random) {
    if (!rate) {
        return {};
    }
    std::vector<int> order(units);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::vector<std::uint64_t> bits(words_for(units));
    for (const int unit : std::span(order).first(rate.of(units))) {
        bits[unit / units_per_word] |= std::uint64_t{1} << unit % units_per_word;
    }
    return bits;
}

} // namespace

Retina random_cells(int count, Random& random) {
    Retina retina;
    while (count > 0) {
        if (const int cell = random.below(Retina::cells); !retina.lit(cell)) {
            retina.flip(cell);
            --count;
        }
    }
    return retina;
}

Faults::Faults(FaultRates rates, int units, std::uint64_t seed)
    : rates_(rates), seed_(rates.noise ? seed : 0),
      pulled_(picked_units(rates.pulled_units, units, {seed, Stream::faults, 0})),
      jammed_(picked_units(rates.jammed_motors, units, {seed, Stream::faults, 1})) {
    Random random(seed, Stream::faults, 2);
    dead_ = random_cells(rates.dead_photocells.of(Retina::cells), random);
}

Retina Faults::sense(const Retina& retina, std::uint64_t showing) const {
    if (!spoil_cards() || retina.blank()) {
        return retina;
    }
    // The card seeds its own noise, so that a still card keeps a still answer.
    for (int row = 0; row < Retina::side; ++row) {
        showing = showing * 1'000'003 + retina.row(row);
    }
    Random random(seed_, Stream::noise, showing);
    Retina sensed = retina ^ random_cells(rates_.noise.of(Retina::cells), random);
    for (int row = 0; row < Retina::side; ++row) {
        sensed.set_row(row, sensed.row(row) & ~dead_.row(row));
    }
    return sensed;
}

} // namespace mark1
