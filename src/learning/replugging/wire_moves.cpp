#include "mark1/learning/replugging/wire_moves.hpp"

#include "mark1/learning/replugging/wire_search.hpp"

#include <utility>

namespace mark1 {

Steps<std::vector<WireMove>> move_wires(Learner& learner, const Deck& deck,
                                        const Variation& variation, Threads threads) {
    Machine& machine = learner.machine;
    Survey found = co_await survey(learner, deck, variation, threads);
    const SlicedRetinas surveyed(found.retinas);
    std::vector<AUnit> units(machine.plugboard().units().begin(),
                             machine.plugboard().units().end());
    Sockets sockets(machine.plugboard());
    std::vector<WireMove> moves;
    for (int r_unit = 0; r_unit < machine.r_units().size(); ++r_unit) {
        WireSearch search(learner, found, r_unit);
        const UnitRange source_set = machine.r_units().source_set(r_unit);
        for (int unit = source_set.first; unit < source_set.last; ++unit) {
            constexpr int units_per_step = 4;
            if (unit % units_per_step == 0) {
                co_yield ShareDone{};
            }
            const Dial dial = machine.dials().dial(unit);
            const auto change = machine.faults().pulled(unit)
                                    ? std::nullopt
                                    : search.best_for(unit, units[unit], dial, sockets);
            if (!change) {
                continue;
            }
            const AUnit before = std::exchange(units[unit], change->applied_to(units[unit]));
            sockets.pull(before);
            sockets.plug(units[unit]);
            search.note_change(before, units[unit], dial);
            surveyed.for_each_difference(before, units[unit], [&](int card, int way) {
                found.sums(card)[r_unit] += std::int64_t{way} * dial.steps;
            });
            if (change->move) {
                moves.push_back(*change->move);
            }
        }
    }
    machine.replug(Plugboard(std::move(units)));
    co_return moves;
}

} // namespace mark1
