#include "mark1/exhibit/kiosk/look_inside.hpp"

namespace mark1 {

LookInside::LookInside(const Learner& learner, Card drawing, RealTime glide)
    : learner_(learner), drawing_(std::move(drawing)), glide_(glide), machine_(learner, Pad::side) {
    go_to(RoomPart::whole);
}

void LookInside::go_to(RoomPart part, std::optional<int> unit) {
    // Running the motor was only for show.
    machine_.replace_machine(learner_);
    machine_.lay(Pad(drawing_));
    machine_.advance(RealTime{0});
    machine_.focus().go_to(part, glide_);
    if (unit) {
        machine_.focus().pick_unit(*unit);
    }
}

Message LookInside::caption(const std::vector<Argument>& names) const {
    const Machine machine = machine_.machine_in_view();
    switch (machine_.focus().part()) {
    case RoomPart::whole:
        return message("Follow the drawing through the machine. Touch any part to go closer.");
    case RoomPart::card:
        return message(
            "The camera looks at the card. It throws a picture of it onto 400 light sensors.");
    case RoomPart::sensors:
        return message(
            "Where there is ink, a sensor switches on. This drawing switches on {1} of the 400.",
            machine.retina().lit_count());
    case RoomPart::wires:
        return message("The wires were plugged in at random. They carry the signals to 512 dials.");
    case RoomPart::dials:
        return message("This drawing lights an orange ring round {1} of the 512 dials. Only those "
                       "dials count.",
                       firing_count(machine.activity()));
    case RoomPart::unit:
        return message("Each of the 512 dials has its own wires, lamp and motor. After a mistake, "
                       "the motor turns it.");
    default:
        const auto answer = machine.response().answer();
        return answer ? message("The lit dials are added up. They point most towards “{1}”, so "
                                "that is its answer.",
                                names[*answer])
                      : message("The lit dials are added up. They point to nothing yet, so it does "
                                "not know.");
    }
}

Prompt LookInside::prompt(const std::vector<Argument>& names) {
    const RoomPart part = machine_.focus().part();
    const int page = static_cast<int>(part);
    const auto turn_to = [this](int wanted) {
        return wanted < 0 || wanted == room_parts
                   ? nullptr
                   : std::function([this, wanted] { go_to(static_cast<RoomPart>(wanted)); });
    };
    Prompt prompt{.layout = Prompt::Layout::inside,
                  .caption = caption(names),
                  .keys = {{"back", message("Back"), Pictogram::back, turn_to(page - 1)},
                           {"next", message("Next"), Pictogram::next, turn_to(page + 1),
                            page + 1 < room_parts}},
                  .page = page,
                  .pages = room_parts,
                  .shows_sum = part == RoomPart::meters};
    if (part == RoomPart::unit) {
        const auto run = [this] {
            machine_.focus().unpick_unit();
            machine_.teach(machine_.response().runner_up);
        };
        prompt.keys.push_back({"run motor", message("Run the motor"), Pictogram::gear,
                               machine_.busy() ? nullptr : std::function(run)});
    }
    return prompt;
}

} // namespace mark1
