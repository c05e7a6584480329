#include "mark1/exhibit/kiosk/visit.hpp"

// What a visit says, and the keys that it offers.

namespace mark1 {
namespace {

Argument name_in(const std::string& language, const KioskThing& thing) {
    const std::string& label = thing.label.in(language);
    return label.empty() ? named(thing.name) : as_argument(label);
}

} // namespace

Argument Visit::name_of(int label, const std::string& language) const {
    if (label < size_of(things_) && things_[label] != nullptr) {
        return name_in(language, *things_[label]);
    }
    return as_argument(label == 0 ? message("thing 1") : message("thing 2"));
}

std::vector<Argument> Visit::names(const std::string& language) const {
    std::vector<Argument> all;
    all.reserve(machine_.learner().classes.size());
    for (int label = 0; label < size_of(machine_.learner().classes); ++label) {
        all.push_back(name_of(label, language));
    }
    return all;
}

std::vector<ThingInView> Visit::things_in_view(const std::string& language) const {
    std::vector<ThingInView> things;
    for (int label = 0; label < size_of(things_); ++label) {
        ThingInView thing{verbatim(name_of(label, language)), std::nullopt};
        std::ranges::copy_if(examples_, std::back_inserter(thing.examples),
                             [&](const Card& card) { return card.label == label; });
        if (things_[label] != nullptr) {
            thing.icon = things_[label]->icon;
        } else if (!thing.examples.empty()) {
            thing.icon = thing.examples.front();
        }
        thing.wanted = scene_ == Scene::example && label == size_of(examples_) % 2;
        things.push_back(std::move(thing));
    }
    return things;
}

Message Visit::drawing_caption(const std::string& language) const {
    if (machine_.inked() && !machine_.has_drawing() && !machine_.pad().pen_down()) {
        return message("That is too little to go on. Draw a bit more.");
    }
    if (scene_ == Scene::drawing) {
        return teaches_
                   ? message("Now test your machine. Draw one of your two things.")
                   : message("Draw one of the things that it knows, and watch its needles move.");
    }
    const int label = size_of(examples_) % 2;
    if (size_of(examples_) >= 2) {
        return message("One example is not much. Draw “{1}” once more.", name_of(label, language));
    }
    if (things_[label] == nullptr) {
        return label == 0 ? message("Draw anything you like. That will be thing 1.")
                          : message("Now draw something quite different. That will be thing 2.");
    }
    return label == 0
               ? message("Show it an example. Draw this: {1}", name_of(label, language))
               : message("Now show it the other thing. Draw this: {1}", name_of(label, language));
}

Message Visit::answer_caption(const std::string& language) const {
    const Argument guess = name_of(first_response_.strongest, language);
    const Argument truth = name_of(label_, language);
    switch (scene_) {
    case Scene::guessing:
        if (!first_response_.answer()) {
            return message("It has learned nothing yet, so it has no idea what that is.");
        }
        if (first_response_.answer() != label_) {
            return message("It guesses “{1}”. That is wrong!", guess);
        }
        return machine_.learner().needs_correction(first_response_, label_)
                   ? message("It guesses “{1}”. That is right, but it is not sure.", guess)
                   : message("It guesses “{1}”. That is right, so no dial needs to turn.", guess);
    case Scene::learning:
        return message("Motors turn the lit dials towards “{1}”. That is how it learns.", truth);
    case Scene::learned:
        return machine_.response().answer() == label_
                   ? message("Now it says “{1}”!", truth)
                   : message("Its dials can do no more for this drawing.");
    case Scene::verdict:
        return machine_.learner().weak(first_response_)
                   ? message("It is not sure. Of the things it knows, “{1}” comes nearest. Is that "
                             "what you drew?",
                             guess)
                   : message(
                         "Of the things it knows, this is most like “{1}”. Is that what you drew?",
                         guess);
    default:
        return message("So what did you draw?");
    }
}

std::vector<KioskKey> Visit::drawing_keys(const std::string& language) {
    if (takes_drawing()) {
        const bool ready = machine_.has_drawing();
        return {
            {"done", message("Done"), Pictogram::tick,
             ready ? std::function([this] { finish_drawing(); }) : nullptr, ready},
            {"undo", message("Undo"), Pictogram::undo,
             machine_.can_undo() ? std::function([this] { machine_.undo_stroke(); }) : nullptr}};
    }
    if (scene_ == Scene::verdict) {
        return {{"yes", message("Yes"), Pictogram::tick, [this] { conclude(Outcome::right); }},
                {"no", message("No"), Pictogram::cross, [this] { enter(Scene::correcting); }}};
    }
    std::vector<KioskKey> keys;
    if (scene_ == Scene::correcting) {
        for (const ThingInView& thing : things_in_view(language)) {
            const int label = size_of(keys);
            const auto correct = [this, label] {
                label_ = label;
                start_motors();
            };
            keys.push_back({"it was " + std::to_string(label), thing.name, Pictogram::none, correct,
                            false, thing.icon});
        }
        keys.push_back({"other", message("Something else"), Pictogram::none,
                        [this] { conclude(Outcome::unknown_thing); }});
    }
    return keys;
}

Prompt Visit::choosing(const std::string& language) {
    Prompt prompt{
        Prompt::Layout::choice,
        things_.empty()
            ? message(
                  "Here is a new machine, which knows nothing yet. Choose two things to teach it.")
            : message("Now choose one more.")};
    for (const KioskThing& thing : classes_->things) {
        prompt.keys.push_back({"thing " + thing.name, verbatim(name_in(language, thing)),
                               Pictogram::none, [this, &thing] { choose(&thing); },
                               std::ranges::count(things_, &thing) > 0, thing.icon});
    }
    prompt.keys.push_back(
        {"own things", message("My own idea"), Pictogram::pencil, [this] { choose(nullptr); }});
    return prompt;
}

Prompt Visit::ending(const std::string& language) {
    Prompt prompt{.layout = Prompt::Layout::page,
                  .caption = {},
                  .things = things_in_view(language),
                  .picture = StoryPicture::chatbot};
    switch (outcome_) {
    case Outcome::right:
        prompt.caption =
            teaches_ ? message("You taught it with four drawings, and it recognised a new one!")
                     : message("It had never seen your drawing, and still it got it right.");
        break;
    case Outcome::corrected:
        prompt.caption = plural("You corrected it. Motors turned {1} dial, and now it says “{2}”.",
                                "You corrected it. Motors turned {1} dials, and now it says “{2}”.",
                                dials_turned_, name_of(label_, language));
        break;
    case Outcome::stuck:
        prompt.caption = message("Its dials can do no more for this drawing.");
        break;
    case Outcome::unknown_thing:
        prompt.caption = message("You fooled it! It can only name the things that it was taught.");
    }
    prompt.text =
        teaches_ ? message("You trained it as Frank Rosenblatt did in 1960. After each mistake, "
                           "motors turned its dials until the right answer won. Today's AI learns "
                           "from mistakes too. Its dials are billions of numbers.")
                 : message("It learned from other people's drawings. After each mistake, motors "
                           "turned its dials until the right answer won. Today's AI learns from "
                           "mistakes too. Its dials are billions of numbers.");
    prompt.keys = {
        teaches_ ? KioskKey{"other activity", message("Try a trained machine"), Pictogram::question,
                            [this] { try_trained_machine(); }, true}
                 : KioskKey{"other activity", message("Teach it yourself"), Pictogram::gear,
                            [this] { teach_it(); }, true},
        {"again", message("Draw another"), Pictogram::pencil, [this] { enter(Scene::drawing); }}};
    return prompt;
}

Prompt Visit::prompt(const std::string& language) {
    if (scene_ == Scene::choosing || scene_ == Scene::ending) {
        return scene_ == Scene::choosing ? choosing(language) : ending(language);
    }
    return {Prompt::Layout::drawing,
            takes_drawing() ? drawing_caption(language) : answer_caption(language),
            drawing_keys(language), things_in_view(language)};
}

} // namespace mark1
