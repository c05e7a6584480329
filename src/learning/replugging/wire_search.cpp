#include "mark1/learning/replugging/wire_search.hpp"

#include <algorithm>

namespace mark1 {
namespace {

/// Margins are measured in parts of the comfortable one.
constexpr std::int64_t comfortable = 4096;

/// Gains of some cards, added up: in all, and for the cards in which each cell is lit.
struct GainTally {
    std::int32_t total = 0;
    std::array<std::int32_t, Retina::cells> where_lit{};

    void add(const Retina& retina, std::int32_t gain) {
        // Four cells at a time, which the compiler makes one vector operation.
        using Four = std::array<std::int32_t, 4>;
        static constexpr auto masks = [] {
            std::array<Four, 16> table{};
            for (unsigned bit = 0; bit < 64; ++bit) {
                table[bit / 4][bit % 4] = ((bit / 4 >> bit % 4) & 1U) != 0 ? -1 : 0;
            }
            return table;
        }();
        total += gain;
        for (int row = 0; row < Retina::side; ++row) {
            const std::uint32_t bits = retina.row(row);
            for (int column = 0; column < Retina::side; column += 4) {
                const Four lit = masks[(bits >> column) & 15U];
                for (int next = 0; next < 4; ++next) {
                    where_lit[row * Retina::side + column + next] += lit[next] & gain;
                }
            }
        }
    }
};

} // namespace

/// What would be gained by firing, tallied for the cards by their input to a unit.
struct WireSearch::Gains {
    GainTally low;    ///< Three under its threshold.
    GainTally middle; ///< From two under it to one over.
    GainTally high;   ///< Two over.

    /// From moving the input up (1) or down (-1) by one, for all cards.
    [[nodiscard]] std::int64_t of_all(int way) const {
        return std::int64_t{way} * (middle.total + (way > 0 ? low : high).total);
    }
    [[nodiscard]] std::int64_t where_lit(int cell, int way) const {
        return std::int64_t{way} *
               (middle.where_lit[cell] + (way > 0 ? low : high).where_lit[cell]);
    }
};

AUnit UnitChange::applied_to(AUnit unit) const {
    unit.threshold += threshold_step;
    if (move) {
        auto& wires = move->excitatory ? unit.excitatory : unit.inhibitory;
        if (move->plugged_in) {
            wires.push_back(move->cell);
        } else {
            wires.erase(std::ranges::find(wires, move->cell));
        }
        std::ranges::sort(wires);
    }
    return unit;
}

/// It grows as a square down to a margin of zero, and straight from there.
std::int64_t WireSearch::Stake::loss(std::int64_t rise) const {
    const std::int64_t shortfall =
        std::max<std::int64_t>(comfortable - std::min(ceiling, margin + sign * rise), 0);
    const std::int64_t curved = std::min(shortfall, comfortable);
    return curved * (2 * shortfall - curved) / comfortable;
}

WireSearch::Stake WireSearch::stake_in(int r_unit, const ResponseUnits& r_units,
                                       std::span<const std::int64_t> sums, int label) {
    constexpr std::int64_t endless = std::int64_t{1} << 40;
    if (r_units.binary()) {
        const int sign = r_units.imposing(label).direction(r_unit);
        return {sign * sums[r_unit], endless, sign};
    }
    std::int64_t rival = -endless;
    for (int other = 0; other < r_units.size(); ++other) {
        rival = other == r_unit || other == label ? rival : std::max(rival, sums[other]);
    }
    return label == r_unit ? Stake{sums[label] - rival, endless, 1}
                           : Stake{sums[label] - sums[r_unit], sums[label] - rival, -1};
}

WireSearch::WireSearch(const Learner& learner, const Survey& survey, int r_unit)
    : comfortable_steps_(std::max<std::int64_t>(2 * learner.firm_lead(), 1)) {
    for (int card = 0; card < survey.size(); ++card) {
        const Stake stake =
            stake_in(r_unit, learner.machine.r_units(), survey.sums(card), survey.labels[card]);
        if (stake.margin < std::min(comfortable_steps_, stake.ceiling) + comfortable_steps_ / 4) {
            stakes_.push_back({scaled(stake.margin), scaled(stake.ceiling), stake.sign});
            retinas_.push_back(survey.retinas[card]);
            loss_ += stakes_.back().loss();
        }
    }
    sliced_ = SlicedRetinas(retinas_);
}

std::int64_t WireSearch::scaled(std::int64_t steps) const {
    return steps * comfortable / comfortable_steps_;
}

WireSearch::Gains WireSearch::gains_of(const AUnit& wires, Dial dial) const {
    enum Reach : std::uint8_t { low, middle, threshold, high, beyond };
    std::vector<AUnit> raised;
    for (const int step : {-3, -2, 0, 2, 3}) {
        raised.emplace_back(wires).threshold += step;
    }
    const Activities reaching = sliced_.firings(raised);
    const std::int64_t weight = scaled(dial.steps);
    // Held to this, the gains of a whole survey add up in 32 bits.
    constexpr std::int64_t most_gain = INT32_MAX / Survey::most_cards;
    Gains gains;
    for (std::size_t word = 0; word < reaching[low].size(); ++word) {
        for_each_firing(reaching[low][word] & ~reaching[beyond][word], word, [&](int card) {
            const std::int64_t if_silent = fires(reaching[threshold], card) ? -weight : 0;
            const Stake& stake = stakes_[card];
            if (const auto gain = stake.loss(if_silent) - stake.loss(if_silent + weight);
                gain != 0) {
                GainTally& upper = fires(reaching[high], card) ? gains.high : gains.middle;
                (fires(reaching[middle], card) ? upper : gains.low)
                    .add(retinas_[card],
                         static_cast<std::int32_t>(std::clamp(gain, -most_gain, most_gain)));
            }
        });
    }
    return gains;
}

std::optional<UnitChange> WireSearch::best_for(int unit, const AUnit& wires, Dial dial,
                                               const Sockets& sockets) const {
    const Gains gains = gains_of(wires, dial);
    std::optional<UnitChange> best;
    std::int64_t best_gain = 0;
    const auto consider = [&](std::int64_t gain, const UnitChange& change) {
        if (gain > best_gain &&
            std::abs(wires.threshold + change.threshold_step) <= AUnit::most_wires) {
            best_gain = gain;
            best = change;
        }
    };
    const auto consider_wire = [&](int cell, bool excitatory, bool plugged_in) {
        // A wire has a price, which rises steeply as its cell fills, so that idle ones make room.
        const std::int64_t fullness = std::min(64 * sockets.taken(cell) / sockets.each(), 64);
        constexpr std::int64_t full_price_is_one_in = 2000;
        // Each 64th of fullness is six bits.
        const std::int64_t price =
            loss_ / full_price_is_one_in * fullness * fullness * fullness * fullness >> 4 * 6;
        const std::int64_t paid = plugged_in ? price : -price;
        const int way = excitatory == plugged_in ? 1 : -1;
        const WireMove move{unit, cell, excitatory, plugged_in};
        consider(gains.where_lit(cell, way) - paid, {move});
        // If the threshold moves along, it is the cards in which the cell is dark that change.
        consider(gains.of_all(-way) - gains.where_lit(cell, -way) - paid, {move, way});
    };
    consider(gains.of_all(1), {std::nullopt, -1});
    consider(gains.of_all(-1), {std::nullopt, 1});
    std::array<bool, Retina::cells> heard{};
    for (const bool excitatory : {true, false}) {
        for (const int cell : excitatory ? wires.excitatory : wires.inhibitory) {
            consider_wire(cell, excitatory, false);
            heard[cell] = true;
        }
    }
    for (int cell = 0; cell < Retina::cells && wires.wires() < most_wires_of_unit; ++cell) {
        if (!heard[cell] && sockets.any_free(cell)) {
            consider_wire(cell, true, true);
            consider_wire(cell, false, true);
        }
    }
    return best;
}

void WireSearch::note_change(const AUnit& before, const AUnit& after, Dial dial) {
    const std::int64_t weight = scaled(dial.steps);
    sliced_.for_each_difference(before, after, [&](int card, int way) {
        stakes_[card].margin += weight * stakes_[card].sign * way;
    });
}

} // namespace mark1
