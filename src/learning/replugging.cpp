#include "mark1/learning/replugging.hpp"

#include "mark1/learning/card_feed.hpp"
#include "mark1/learning/evaluation.hpp"

#include <algorithm>
#include <utility>

namespace mark1 {
namespace {

constexpr int cards_surveyed = 8192;
constexpr int showings_per_card = 8;
constexpr int one_pulled_in = 8;

/// The cards for which one R-unit's sum ought to be higher, and those for which it ought to be
/// lower.
struct Troubles {
    std::vector<Retina> too_low;
    std::vector<Retina> too_high;
};

struct Survey {
    std::vector<Retina> retinas;
    std::vector<Troubles> troubles;
};

Steps<Survey> survey(Learner learner, const Deck& deck, Random& random, Threads threads) {

    Machine& machine = learner.machine;
    Survey found{{}, std::vector<Troubles>(machine.r_units().size())};
    std::vector<int> labels;
    for (int drawn = 0; drawn < std::min(cards_surveyed, showings_per_card * deck.size());
         ++drawn) {
        const int card = random.below(deck.size());
        const Retina& retina = deck.retinas()[card];
        found.retinas.push_back(machine.faults().sense(
            learner.settings.aids.shifts ? slightly_shifted(retina, random) : retina, drawn));
        labels.push_back(deck.label(card));
    }
    learner.settings.training = Training::error_correction;
    const Activities activities = co_await machine.associate_in_steps(found.retinas, threads);
    for (int card = 0; card < size_of(labels); ++card) {
        machine.show(found.retinas[card], activities[card]);
        const Response response = machine.response();
        const Drive drive = learner.needs_correction(response, labels[card])
                                ? learner.drive_for(response, labels[card])
                                : Drive{};
        for (int r_unit = 0; r_unit < machine.r_units().size(); ++r_unit) {
            if (const int direction = drive.direction(r_unit); direction != 0) {
                Troubles& troubles = found.troubles[r_unit];
                (direction > 0 ? troubles.too_low : troubles.too_high)
                    .push_back(found.retinas[card]);
            }
        }
    }
    co_return found;
}

/// A unit is of use if its dial stands far from zero, and it fires for some cards but not all.
std::vector<int> least_useful(const Machine& machine, UnitRange range,
                              std::span<const Retina> retinas) {
    const int count = range.last - range.first;
    const auto firings =
        firing_counts(machine.plugboard().units().subspan(range.first, count), retinas);
    std::vector<std::pair<std::int64_t, int>> ranked;
    for (int unit = range.first; unit < range.last; ++unit) {
        const std::int64_t dial = machine.dials().dial(unit).position();
        const std::int64_t fired = firings[unit - range.first];
        if (!machine.faults().pulled(unit) && !machine.faults().jammed(unit)) {
            ranked.emplace_back(dial * dial * fired * (size_of(retinas) - fired), unit);
        }
    }
    std::ranges::sort(ranked);
    std::vector<int> units((ranked.size() + one_pulled_in - 1) / one_pulled_in);
    for (std::size_t place = 0; place < units.size(); ++place) {
        units[place] = ranked[place].second;
    }
    return units;
}

/// How well each candidate's firing parts the two kinds of trouble: chi-squared, times a constant.
std::vector<std::int64_t> merits(std::span<const AUnit> candidates, const Troubles& troubles) {
    const auto on_low = firing_counts(candidates, troubles.too_low);
    const auto on_high = firing_counts(candidates, troubles.too_high);
    const std::int64_t low = size_of(troubles.too_low);
    const std::int64_t high = size_of(troubles.too_high);
    std::vector<std::int64_t> merit;
    for (std::size_t candidate = 0; candidate < candidates.size(); ++candidate) {
        const std::int64_t fired = on_low[candidate] + on_high[candidate];
        const std::int64_t contrast = on_low[candidate] * high - on_high[candidate] * low;
        merit.push_back(contrast * contrast / (1 + fired * (low + high - fired)));
    }
    return merit;
}

/// False if the plugboard is too full.
bool propose_all(std::vector<AUnit>& candidates, WiringGenerator& generator) {
    for (AUnit& candidate : candidates) {
        auto wires = generator.propose();
        if (!wires) {
            return false;
        }
        candidate = std::move(*wires);
    }
    return true;
}

} // namespace

Steps<std::vector<int>> replug(Learner& learner, const Deck& deck, Threads threads) {
    Machine& machine = learner.machine;
    const auto round = static_cast<std::uint64_t>(learner.passes);
    Random random(learner.settings.seed, Stream::survey, round);
    const Survey found = co_await survey(learner, deck, random, threads);

    std::vector<AUnit> units(machine.plugboard().units().begin(),
                             machine.plugboard().units().end());
    WiringGenerator generator(learner.settings.wiring, size_of(units),
                              {learner.settings.seed, Stream::replugging, round});
    std::ranges::for_each(units, [&](const AUnit& unit) { generator.plug(unit); });

    // An enlarged machine has so many units that a wide choice for each would take minutes.
    const int tried_per_unit = std::clamp(Plugboard::most_units / size_of(units), 4, 64);
    std::vector<int> replugged;
    for (int r_unit = 0; r_unit < machine.r_units().size(); ++r_unit) {
        const Troubles& troubles = found.troubles[r_unit];
        if (troubles.too_low.empty() || troubles.too_high.empty()) {
            continue;
        }
        co_yield ShareDone{};
        const auto pulled =
            least_useful(machine, machine.r_units().source_set(r_unit), found.retinas);
        std::vector<AUnit> candidates(pulled.size() * tried_per_unit);
        if (!propose_all(candidates, generator)) {
            break;
        }
        co_yield ShareDone{};
        const auto merit = merits(candidates, troubles);
        for (int place = 0; place < size_of(pulled); ++place) {
            const auto own = merit.begin() + std::ptrdiff_t{place} * tried_per_unit;
            const AUnit& best =
                candidates[std::max_element(own, own + tried_per_unit) - merit.begin()];
            if (const int unit = pulled[place]; generator.fits(best)) {
                generator.pull(std::exchange(units[unit], best));
                generator.plug(best);
                machine.turn_by_hand(unit, {});
                replugged.push_back(unit);
            }
        }
    }
    machine.replug(Plugboard(std::move(units)));
    std::ranges::sort(replugged);
    co_return replugged;
}

} // namespace mark1
