#include "mark1/learning/knobs.hpp"

#include <algorithm>
#include <numeric>

namespace mark1 {
namespace {

using Group = Knob::Group;
using Kind = Knob::Kind;

/// `field` picks a member of the settings, whether they are constant or not.
template <typename Field>
Knob::Access access_to(Field field) {
    return {[field](const Settings& settings) { return static_cast<int>(field(settings)); },
            [field](Settings& settings, int value) {
                auto& member = field(settings);
                member = static_cast<std::remove_reference_t<decltype(member)>>(value);
            }};
}

#define SETTING(member) access_to([](auto& settings) -> auto& { return settings.member; })

class KnobList {
public:
    void begin(Group group) { group_ = group; }
    Knob& last() { return knobs_.back(); }

    void count(const char* name, Knob::Access access, std::vector<int> notches, Message label,
               Message explanation, Kind kind = Kind::count) {
        knobs_.push_back({name,
                          group_,
                          kind,
                          std::move(label),
                          std::move(explanation),
                          std::move(notches),
                          {},
                          std::move(access)});
        last().rewires = group_ == Group::wiring;
        last().needs_random_wiring = group_ == Group::wiring && kind == Kind::count;
    }
    void share(const char* name, Knob::Access access, std::vector<int> hundredths, Message label,
               Message explanation) {
        count(name, std::move(access), std::move(hundredths), std::move(label),
              std::move(explanation), Kind::percent);
    }
    void choice(const char* name, Knob::Access access, std::vector<Knob::Choice> choices,
                Message label, Message explanation, Kind kind = Kind::choice) {
        count(name, std::move(access), from_to(0, size_of(choices) - 1), std::move(label),
              std::move(explanation), kind);
        knobs_.back().choices = std::move(choices);
    }
    void on_off(const char* name, Knob::Access access, Message label, Message explanation) {
        choice(name, std::move(access), {{"off", message("off")}, {"on", message("on")}},
               std::move(label), std::move(explanation), Kind::on_off);
    }

    static std::vector<int> from_to(int low, int high) {
        std::vector<int> all(high - low + 1);
        std::iota(all.begin(), all.end(), low);
        return all;
    }

    [[nodiscard]] const std::vector<Knob>& knobs() const { return knobs_; }

private:
    Group group_ = Group::rules;
    std::vector<Knob> knobs_;
};

void add_rules(KnobList& list) {
    list.begin(Group::rules);
    list.choice("training", SETTING(training),
                {{"error-correction", message("after mistakes")},
                 {"forced", message("on every card")},
                 {"spontaneous", message("with no trainer")}},
                message("When the dials turn"),
                message("The dials can turn after mistakes, on every card, or towards its own "
                        "answer with no trainer."));
    list.choice(
        "system", SETTING(motors.system),
        {{"alpha", message("alpha")}, {"beta", message("beta")}, {"gamma", message("gamma")}},
        message("Rule for turning"),
        message("Alpha turns the lit dials. Beta shares one fixed turn among them. Gamma also "
                "turns the unlit dials the other way."));
    list.choice("coding", SETTING(coding),
                {{"one-each", message("one per class")}, {"binary", message("binary code")}},
                message("Answer meters"),
                message("Each class can have its own meter, or a few meters can spell the answer "
                        "in ones and zeros."));
    list.last().rewires = true;
    list.share("decay", SETTING(decay.hundredths), {0, 1, 3, 10, 30, 100, 300, 1000, 5000},
               message("Fading of the dials"),
               message("After each card, every dial slips back towards zero by this share."));
    list.count("motor-speed", SETTING(motors.degrees_per_second), {1, 3, 6, 12, 24, 48, 120, 360},
               message("Motor speed"),
               message("The motors turn this many degrees in a second. Faster motors change the "
                       "dials more each time."));
    list.on_off("replug", SETTING(replug), message("Let it move its wires"),
                message("While it trains itself, it plugs in wires that help, and pulls out "
                        "others. This idea came after 1960."));
    list.last().needs_random_wiring = true;
}

void add_wiring(KnobList& list) {
    list.begin(Group::wiring);
    Knob::Access units = SETTING(a_units);
    units.set = [](Settings& settings, int count) { settings.choose_units(count); };
    list.count(
        "a-units", units,
        {1, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 16'384, 65'536, Plugboard::most_units},
        message("Number of lamps"),
        message("Each lamp (or A-unit) has one dial. The real machine had 512."));
    list.choice("wiring", SETTING(wiring.kind),
                {{"random", message("random")},
                 {"direct", message("direct")},
                 {"independent", message("as in theory")}},
                message("Kind of wiring"),
                message("The wires can be random, or direct, with one lamp for each light sensor. "
                        "In theory, sensors never run out of sockets."));
    list.count("patch", SETTING(wiring.patch), {3, 5, 7, 9, 11, 13, 15, 17, WiringPlan::anywhere},
               message("Width a lamp sees"),
               message("A lamp's wires come from a square that is this many light sensors wide. 20 "
                       "is the whole card."));
    list.count("excitatory", SETTING(wiring.excitatory),
               KnobList::from_to(1, WiringPlan::most_wires), message("“+” wires per lamp"),
               message("A “+” wire helps to light its lamp when its light sensor is on."));
    list.count("inhibitory", SETTING(wiring.inhibitory),
               KnobList::from_to(0, WiringPlan::most_wires), message("“−” wires per lamp"),
               message("A “−” wire holds its lamp back when its light sensor is on."));
    list.count("threshold", SETTING(wiring.threshold), KnobList::from_to(0, WiringPlan::most_wires),
               message("Threshold to light"),
               message("A lamp lights when it has at least this many more “+” wires than “−” wires "
                       "switched on."));
}

void add_aids(KnobList& list) {
    list.begin(Group::aids);
    Knob::Access framing = SETTING(aids.framing);
    framing.set = [](Settings& settings, int on) {
        settings.aids.framing = on != 0;
        settings.framing_set_by = SetBy::person;
    };
    list.on_off("framing", framing, message("Framing"),
                message("The camera finds the drawing, and zooms in until it fills the picture."));
    list.last().beside_retina = true;
    list.on_off("even-strokes", SETTING(aids.even_strokes), message("Even out thick and thin pens"),
                message("The camera makes every line about equally thick, whichever pen drew it."));
    Knob::Access close_up = SETTING(aids.close_up);
    close_up.set = [](Settings& settings, int on) {
        settings.aids.close_up = on != 0;
        settings.aids.sharp_focus = settings.aids.sharp_focus && on != 0;
    };
    list.on_off("close-up", close_up, message("Make drawings big and bold"),
                message("With framing, the camera also stretches a narrow drawing, and makes its "
                        "lines bolder."));
    list.on_off(
        "sharp-focus", SETTING(aids.sharp_focus), message("Keep lines thin and sharp"),
        message(
            "The camera keeps small details. This only helps a machine with thousands of lamps."));
    list.on_off("dead-zone", SETTING(aids.dead_zone), message("Correct close calls too"),
                message("The dials also turn when the answer is right, but only just."));
    list.on_off("shifts", SETTING(aids.shifts), message("Move the cards a little"),
                message("While it trains itself, it also sees each card a little moved or bent."));
    list.on_off(
        "mirror", SETTING(aids.mirror), message("Show cards in a mirror"),
        message("While it has only a few cards, it also sees each one facing the other way."));
    list.on_off(
        "rehearsal", SETTING(aids.rehearsal), message("Go over earlier cards"),
        message(
            "After you teach it a card by hand, it goes over earlier cards that it is unsure of."));
}

void add_faults(KnobList& list) {
    list.begin(Group::faults);
    const std::vector shares{0, 500, 1000, 2000, 3000, 4000, 5000, 7500, 9000, Percent::whole};
    list.share("pulled-units", SETTING(faults.pulled_units.hundredths), shares,
               message("Lamps pulled out"),
               message("This share of the lamps is pulled out, so their dials no longer count."));
    list.share("jammed-motors", SETTING(faults.jammed_motors.hundredths), shares,
               message("Motors jammed"),
               message("This share of the motors is stuck, so their dials cannot learn."));
    list.share("dead-photocells", SETTING(faults.dead_photocells.hundredths), shares,
               message("Sensors broken"),
               message("This share of the light sensors never switches on."));
    list.share("noise", SETTING(faults.noise.hundredths),
               {0, 200, 500, 1000, 2000, 3000, 4000, 5000}, message("Random specks"),
               message("On each card, this share of the light sensors mixes up light and dark."));
    list.share(
        "wrong-trainer", SETTING(wrong_trainer.hundredths), shares, message("Trainer's mistakes"),
        message(
            "While it trains itself, it is told the wrong answer for this share of the cards."));
}

} // namespace

std::string Knob::key() const {
    std::string key = name;
    std::ranges::replace(key, '-', '_');
    return key;
}

Message Knob::reading(int value) const {
    if (kind == Kind::percent) {
        return message("{1}%", decimal(value / 100.0));
    }
    return kind == Kind::count ? verbatim(decimal(value)) : choices[value].label;
}

int Knob::notch_from(int value, int direction) const {
    if (direction > 0) {
        const auto above = std::ranges::upper_bound(notches, value);
        return above == notches.end() ? value : *above;
    }
    const auto at = std::ranges::lower_bound(notches, value);
    return at == notches.begin() ? value : *std::prev(at);
}

const std::vector<Knob>& knobs() {
    static const std::vector<Knob> all = [] {
        KnobList list;
        add_rules(list);
        add_wiring(list);
        add_aids(list);
        add_faults(list);
        return list.knobs();
    }();
    return all;
}

const Knob& knob_named(std::string_view name) {
    return knobs().at(
        std::ranges::find_if(knobs(), [&](const Knob& knob) { return knob.name == name; }) -
        knobs().begin());
}

} // namespace mark1
