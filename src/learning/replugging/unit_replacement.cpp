#include "mark1/learning/replugging/unit_replacement.hpp"

#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace mark1 {
namespace {

constexpr int one_replaced_in = 8;
constexpr int tried_per_unit = 24;

/// A unit that fires for this card, and for others that have nearly the same in one small patch.
AUnit detail_of(const Retina& card, Random& random) {
    constexpr int patch = 9;
    constexpr int margin = 2;
    constexpr int most_draws = 60;
    constexpr int excitatory = 5;
    constexpr int inhibitory = 7;
    constexpr int wires_that_may_differ = 2;
    const int left = random.between(margin, Retina::side - 1 - margin) - patch / 2;
    const int top = random.between(margin, Retina::side - 1 - margin) - patch / 2;
    AUnit unit;
    unit.excitatory.reserve(excitatory);
    unit.inhibitory.reserve(inhibitory);
    Retina drawn;
    for (int draws = 0; draws < most_draws && unit.wires() < excitatory + inhibitory; ++draws) {
        const int place = random.below(patch * patch);
        const int column = left + place % patch;
        const int row = top + place / patch;
        const int cell = row * Retina::side + column;
        if (Retina::holds(column, row) && !drawn.lit(cell)) {
            drawn.flip(cell);
            auto& wires = card.lit(cell) ? unit.excitatory : unit.inhibitory;
            if (size_of(wires) < (card.lit(cell) ? excitatory : inhibitory)) {
                wires.push_back(cell);
            }
        }
    }
    unit.threshold = size_of(unit.excitatory) - wires_that_may_differ;
    return unit;
}

/// Chooses new wires for the units of one R-unit.
class DetailSearch {
public:
    explicit DetailSearch(const Troubles& troubles)
        : too_low_(troubles.too_low.retinas()), too_high_(troubles.too_high.retinas()),
          sliced_low_(too_low_), sliced_high_(too_high_) {}

    /// Fills in the best of `tried_per_unit` for each.
    void choose(std::span<AUnit> chosen, Random random) const {
        std::vector<AUnit> candidates(chosen.size() * tried_per_unit);
        for (AUnit& candidate : candidates) {
            const auto cards = random.below(2) == 0 ? too_low_ : too_high_;
            candidate = detail_of(cards[random.below(size_of(cards))], random);
        }
        const auto merit = merits(candidates);
        for (auto own = merit.begin(); AUnit & unit : chosen) {
            unit = candidates[std::max_element(own, own + tried_per_unit) - merit.begin()];
            std::ranges::sort(unit.excitatory);
            std::ranges::sort(unit.inhibitory);
            own += tried_per_unit;
        }
    }

private:
    /// How well each one's firing parts the two kinds of trouble: chi-squared, times a constant.
    [[nodiscard]] std::vector<std::int64_t> merits(std::span<const AUnit> candidates) const {
        const auto on_low = sliced_low_.firing_counts(candidates);
        const auto on_high = sliced_high_.firing_counts(candidates);
        const std::int64_t low = size_of(too_low_);
        const std::int64_t high = size_of(too_high_);
        std::vector<std::int64_t> merit;
        for (std::size_t candidate = 0; candidate < candidates.size(); ++candidate) {
            const std::int64_t fired = on_low[candidate] + on_high[candidate];
            const std::int64_t contrast = on_low[candidate] * high - on_high[candidate] * low;
            merit.push_back(contrast * contrast / (1 + fired * (low + high - fired)));
        }
        return merit;
    }

    std::span<const Retina> too_low_;
    std::span<const Retina> too_high_;
    SlicedRetinas sliced_low_;
    SlicedRetinas sliced_high_;
};

/// The sound units of this R-unit whose turn it is.
std::vector<int> due_for_replacement(const Learner& learner, int r_unit) {
    const Faults& faults = learner.machine.faults();
    const auto [first, last] = learner.machine.r_units().source_set(r_unit);
    std::vector<int> due;
    for (int unit = first + static_cast<int>(learner.passes / 2 % one_replaced_in); unit < last;
         unit += one_replaced_in) {
        if (!faults.pulled(unit) && !faults.jammed(unit)) {
            due.push_back(unit);
        }
    }
    return due;
}

} // namespace

Steps<std::vector<int>> replace_units(Learner& learner, std::span<const Troubles> troubles,
                                      Threads threads) {
    Machine& machine = learner.machine;
    std::vector<AUnit> units(machine.plugboard().units().begin(),
                             machine.plugboard().units().end());
    Sockets sockets(machine.plugboard());
    std::vector<int> replaced;
    for (int r_unit = 0; r_unit < size_of(troubles); ++r_unit) {
        if (troubles[r_unit].too_low.retinas().empty() ||
            troubles[r_unit].too_high.retinas().empty()) {
            continue;
        }
        const DetailSearch search(troubles[r_unit]);
        const std::vector<int> due = due_for_replacement(learner, r_unit);
        std::vector<AUnit> chosen(due.size());
        const RunOfItems work = [&](int first, int last) {
            search.choose(std::span(chosen).subspan(first, last - first),
                          Random(learner.settings.seed, Stream::replugging,
                                 learner.passes * Plugboard::most_units + due[first]));
        };
        constexpr int units_per_run = 32;
        co_await in_parallel_steps(size_of(due), units_per_run, threads, work);
        for (std::size_t place = 0; place < due.size(); ++place) {
            if (sockets.have_room_for(chosen[place])) {
                sockets.plug(chosen[place]);
                sockets.pull(std::exchange(units[due[place]], std::move(chosen[place])));
                replaced.push_back(due[place]);
            }
        }
    }
    for (const int unit : replaced) {
        machine.turn_by_hand(unit, {});
    }
    machine.replug(Plugboard(std::move(units)));
    co_return replaced;
}

} // namespace mark1
