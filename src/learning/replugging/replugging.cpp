#include "mark1/learning/replugging/replugging.hpp"

namespace mark1 {
namespace {

bool replaces_whole_units(const Learner& learner) {
    return learner.machine.plugboard().size() > Settings::most_units_of_small_machine;
}

} // namespace

std::vector<WireMove> Replugging::sample(const Plugboard& plugboard, int most) const {
    std::vector<WireMove> some;
    for (int place = 0; place < size_of(units); place += size_of(units) / most + 1) {
        if (!moves.empty()) {
            some.push_back(moves[place]);
        } else if (const auto& cells = plugboard.units()[units[place]].excitatory; !cells.empty()) {
            some.push_back({units[place], cells.front(), true, true});
        }
    }
    return some;
}

void Replugger::note_trouble(const Learner& learner, const Retina& retina, int label, int rival) {
    if (!replaces_whole_units(learner)) {
        return;
    }
    const ResponseUnits& r_units = learner.machine.r_units();
    troubles_.resize(r_units.size());
    const Drive drive = r_units.between(label, rival);
    for (int r_unit = 0; r_unit < r_units.size(); ++r_unit) {
        if (const int direction = drive.direction(r_unit); direction != 0) {
            (direction > 0 ? troubles_[r_unit].too_low : troubles_[r_unit].too_high).add(retina);
        }
    }
}

Steps<Replugging> Replugger::replug(Learner& learner, const Deck& deck, const Variation& variation,
                                    int passes, int most_passes, Threads threads) const {
    Replugging done;
    if (replaces_whole_units(learner)) {
        constexpr int percent_with_replacement = 55;
        // A new unit's dial starts from zero, and needs a pass or two before more are replaced.
        if (passes > 0 && passes % 2 == 0 &&
            std::int64_t{100} * passes < percent_with_replacement * std::int64_t{most_passes}) {
            done.units = co_await replace_units(learner, troubles_, threads);
        }
    } else if (learner.passes > 0 && passes < most_passes - std::max(1, most_passes / 10)) {
        done.moves = co_await move_wires(learner, deck, variation, threads);
        for (const WireMove& move : done.moves) {
            done.units.push_back(move.unit);
        }
    }
    co_return done;
}

} // namespace mark1
