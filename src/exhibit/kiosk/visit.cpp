#include "mark1/exhibit/kiosk/visit.hpp"

#include <algorithm>

#include "mark1/exhibit/console/session.hpp"

namespace mark1 {

using namespace std::chrono_literals;

void Visit::enter(Scene scene) {
    scene_ = scene;
    in_scene_ = 0s;
    machine_.lift();
    if (takes_drawing()) {
        machine_.clear();
    }
}

void Visit::start_with(const Learner& learner, Scene scene) {
    machine_.replace_machine(learner);
    cards_taught_ = 0;
    label_ = 0;
    enter(scene);
}

void Visit::back_to_menu() {
    own_machine_ = false;
    chosen_.clear();
    start_with(classes_->trained, Scene::menu);
}

void Visit::choose(const std::string& thing) {
    if (std::erase(chosen_, thing) == 0) {
        chosen_.push_back(thing);
    }
    if (chosen_.size() == 2) {
        start_with(Learner::fresh(std::exchange(chosen_, {}), {}), Scene::teaching);
    }
}

void Visit::finish_drawing() {
    if (machine_.blank()) {
        return;
    }
    if (scene_ == Scene::drawing) {
        tested_ = tested_ || !own_machine_;
        enter(machine_.response().answer() ? Scene::verdict : Scene::correcting);
        return;
    }
    label_ = cards_taught_++ % 2;
    corrections_before_ = machine_.learner().corrections;
    machine_.teach(label_);
    enter(Scene::watching);
}

void Visit::conclude(Message outcome) {
    outcome_ = std::move(outcome);
    enter(Scene::outcome);
}

void Visit::advance(RealTime time) {
    in_scene_ += time;
    machine_.advance(time);
    if (machine_.busy() || in_scene_ < 2s) {
        return;
    }
    if (scene_ == Scene::watching) {
        taught_ = taught_ || cards_taught_ == cards_to_teach;
        enter(cards_taught_ < cards_to_teach ? Scene::teaching : Scene::drawing);
    } else if (scene_ == Scene::relearning) {
        conclude(machine_.response().answer() == label_
                     ? message("Now it says “{1}”. You changed its dials.",
                               named(machine_.learner().classes[label_]))
                     : message("Its dials can do no more for this drawing."));
    }
}

KioskKey Visit::thing_key(const std::string& thing) const {
    return {"thing " + thing, verbatim(named(thing)), nullptr, false,
            &std::ranges::find(classes_->things, thing, &KioskThing::name)->icon};
}

std::vector<KioskKey> Visit::known_things() const {
    std::vector<KioskKey> keys;
    for (const std::string& thing : machine_.learner().classes) {
        keys.push_back(thing_key(thing));
    }
    return keys;
}

std::vector<KioskKey> Visit::pad_keys() {
    // Judged by the strokes, since exposing the card at every touch of the finger would be slow.
    const bool inked = machine_.inked();
    return {{"done", message("Done"), inked ? std::function([this] { finish_drawing(); }) : nullptr,
             inked},
            {"undo", message("Undo"),
             machine_.can_undo() ? std::function([this] { machine_.undo_stroke(); }) : nullptr}};
}

Prompt Visit::menu() {
    const auto test = [this] { start_with(classes_->trained, Scene::drawing); };
    const auto teach = [this] {
        own_machine_ = true;
        start_with(Learner::fresh(Session::usual_classes(), {}), Scene::choosing);
    };
    return {.caption = message("This machine learns to tell drawings apart. What will you do?"),
            .keys = {{"test it", message("Test it"), test, true, &classes_->things.front().icon,
                      message("It already knows some things")},
                     {"teach it", message("Teach it"), teach, true, &classes_->things.back().icon,
                      message("Start with its dials at zero")}},
            .shows_pad = false};
}

Prompt Visit::choosing() {
    Prompt prompt{.caption = chosen_.empty()
                                 ? message("Its dials are at zero. Choose two things to teach it.")
                                 : message("And one more."),
                  .shows_pad = false};
    for (const KioskThing& offered : classes_->things) {
        const std::string& thing = offered.name;
        KioskKey& key = prompt.keys.emplace_back(thing_key(thing));
        key.press = [this, thing] { choose(thing); };
        key.lit = find_class(chosen_, thing).has_value();
    }
    return prompt;
}

Prompt Visit::teaching() {
    const int label = scene_ == Scene::teaching ? cards_taught_ % 2 : label_;
    Prompt prompt{.caption = motors_caption(), .pictured = known_things()};
    prompt.pictured[label].lit = true;
    if (scene_ == Scene::teaching) {
        prompt.caption = message("Draw: {1} ({2} of {3})", named(machine_.learner().classes[label]),
                                 cards_taught_ / 2 + 1, cards_to_teach / 2);
        prompt.keys = pad_keys();
        prompt.last_key_small = true;
    }
    return prompt;
}

Message Visit::motors_caption() const {
    const Argument name = named(machine_.learner().classes[label_]);
    if (machine_.learner().corrections > corrections_before_) {
        return message("Motors turn the lit dials towards “{1}”. That is how it learns.", name);
    }
    return machine_.busy() ? message("It looks at your drawing…")
                           : message("It already says “{1}”, so no dial needs to move.", name);
}

Prompt Visit::verdict_prompt() {
    const Response response = machine_.response();
    const Argument name = named(machine_.learner().classes[response.strongest]);
    return {
        .caption = machine_.learner().weak(response)
                       ? message("It is not sure, but it guesses “{1}”. Is that right?", name)
                       : message("It says “{1}”. Is that right?", name),
        .keys = {{"yes", message("Yes"),
                  [this] { conclude(message("It had never seen your drawing. Its dials knew.")); }},
                 {"no", message("No"), [this] { enter(Scene::correcting); }}},
        .pictured = known_things()};
}

Prompt Visit::correcting() {
    Prompt prompt{message("Interesting! It only adds up dials, and yours is unlike the drawings "
                          "that it learned from. What did you draw?"),
                  known_things()};
    for (int label = 0; label < size_of(prompt.keys); ++label) {
        prompt.keys[label].press = [this, label] {
            label_ = label;
            corrections_before_ = machine_.learner().corrections;
            machine_.teach(label);
            enter(Scene::relearning);
        };
    }
    prompt.keys.push_back(
        {"other", message("Something else"),
         [this] { conclude(message("It can only choose among the things that it was taught.")); }});
    return prompt;
}

Prompt Visit::outcome() {
    Prompt prompt{
        .caption = outcome_,
        .keys = {{"again", message("Draw another"), [this] { enter(Scene::drawing); }, true},
                 {"menu", message("Start again"), [this] { back_to_menu(); }}},
        .shows_pad = false};
    prompt.story = own_machine_ ? message("You have just trained a neural network. You gave it "
                                          "examples, and motors turned its 512 dials. "
                                          "Today's AI also learns from examples by turning dials, "
                                          "but it has billions of them.")
                                : message("Nobody told this machine what the shapes look like. It "
                                          "learned from other people's drawings, "
                                          "by turning 512 dials. Today's AI also learns from "
                                          "examples, with billions of dials.");
    return prompt;
}

Prompt Visit::prompt() {
    switch (scene_) {
    case Scene::menu:
        return menu();
    case Scene::choosing:
        return choosing();
    case Scene::drawing:
        return {.caption = own_machine_ ? message("Now test it. Draw either one.")
                                        : message("Draw one of these things."),
                .keys = pad_keys(),
                .pictured = known_things(),
                .last_key_small = true};
    case Scene::verdict:
        return verdict_prompt();
    case Scene::correcting:
        return correcting();
    case Scene::outcome:
        return outcome();
    default:
        return teaching();
    }
}

} // namespace mark1
