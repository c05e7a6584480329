#include "mark1/exhibit/room/room_state.hpp"

#include "mark1/support/size_of.hpp"

namespace mark1 {

RoomState RoomState::of(const Learner& learner, Machine machine,
                        std::shared_ptr<const Picture> card, std::vector<Argument> names) {
    for (int label = size_of(names); label < size_of(learner.classes); ++label) {
        names.push_back(named(learner.classes[label]));
    }
    RoomState state{std::move(machine), std::move(card), learner.firm_lead()};
    const auto answer = state.machine.response().answer();
    state.answer = answer ? std::optional(names[*answer]) : std::nullopt;
    const ResponseUnits& r_units = state.machine.r_units();
    const auto sum = [&](int r_unit) { return state.machine.meter(r_unit); };
    if (r_units.size() == 1) {
        state.meters = {{names[0], -sum(0), answer == 0}, {names[1], sum(0), answer == 1}};
        return state;
    }
    for (int r_unit = 0; r_unit < r_units.size(); ++r_unit) {
        state.meters.push_back(
            r_units.binary()
                ? Meter{{"R" + std::to_string(r_unit + 1)}, sum(r_unit), sum(r_unit) > 0}
                : Meter{names[r_unit], sum(r_unit), answer == r_unit});
    }
    while (size_of(state.meters) > most_meters) {
        state.meters.erase(std::ranges::min_element(state.meters, {}, &Meter::sum));
    }
    return state;
}

} // namespace mark1
