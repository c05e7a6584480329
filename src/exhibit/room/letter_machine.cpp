#include "mark1/exhibit/room/letter_machine.hpp"

#include "mark1/exhibit/console/pad.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/learning/trainer.hpp"

namespace mark1 {

const RoomState& machine_reading_a_letter() {
    static const RoomState state = [] {
        Learner learner = Learner::fresh({"E", "X"}, {});
        const Deck deck({}, read_bundled("letters", Part::training).cards_of(learner.classes));
        practise(learner, deck);
        Machine machine = learner.machine;
        machine.show(deck.retinas().front());
        return RoomState::of(learner, machine, Pad(deck.cards().front()).face());
    }();
    return state;
}

} // namespace mark1
