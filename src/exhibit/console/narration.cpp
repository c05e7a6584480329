#include "mark1/exhibit/console/narration.hpp"

namespace mark1 {
namespace {

Message correction(const Console& console, const Machine& machine) {
    const Trainer& trainer = console.queue().training()->trainer;
    const Trial& trial = trainer.trial();
    const Argument name = named(console.session().learner.classes[trial.label]);
    const auto answer = trainer.trial().response.answer();
    const Learner& learner = console.session().learner;
    if (learner.settings.training == Training::spontaneous) {
        return message(
            "Nobody tells it what is right, so the lit dials turn towards its own answer, “{1}”.",
            named(learner.classes[trainer.trial().response.strongest]));
    }
    if (trial.told != trial.label) {
        return message("The trainer makes a mistake and calls this “{1}”, so the lit dials turn "
                       "the wrong way.",
                       named(learner.classes[trial.told]));
    }
    if (learner.settings.training == Training::forced) {
        return message(
            "In forced training, the lit dials turn towards “{1}” even if the answer was right.",
            name);
    }
    if (trial.purpose == Trial::Purpose::rehearsal) {
        return message(
            "It was still unsure of this card, so the motors turn the lit dials towards “{1}”.",
            name);
    }
    if (answer == trial.label) {
        return message(
            "It was right, but only just, so the lit dials turn a little further towards “{1}”.",
            name);
    }
    const int rival = trainer.trial().response.rival(trial.label);
    if (machine.r_units().size() > 1 && machine.r_units().binary()) {
        return message("The meters should spell “{1}” in ones and zeros. Where a meter is wrong, "
                       "its lit dials turn.",
                       name);
    }
    if (machine.r_units().size() > 1) {
        return answer ? message("It was wrong, so the motors turn the lit dials up for “{1}” and "
                                "down for “{2}”.",
                                name, named(console.session().learner.classes[rival]))
                      : message("It did not know, so the motors turn the lit dials up for “{1}”.",
                                name);
    }
    const int lit = firing_count(machine.activity());
    return answer
               ? plural("It was wrong, so a motor is turning the {1} lit dial towards “{2}”.",
                        "It was wrong, so the motors are turning the {1} lit dials towards “{2}”.",
                        lit, name)
               : plural(
                     "It did not know, so a motor is turning the {1} lit dial towards “{2}”.",
                     "It did not know, so the motors are turning the {1} lit dials towards “{2}”.",
                     lit, name);
}

Message replugging_sentence(const Replugging& done, int pass) {
    if (done.moves.empty()) {
        return plural("For round {2}, it gives new wires to {1} lamp. This idea came after 1960.",
                      "For round {2}, it gives new wires to {1} lamps. This idea came after 1960.",
                      size_of(done.units), pass);
    }
    const auto plugged_in = std::ranges::count(done.moves, true, &WireMove::plugged_in);
    return plural("For round {2}, it plugs in {1} wire (white) and pulls out {3} (red). This idea "
                  "came after 1960.",
                  "For round {2}, it plugs in {1} wires (white) and pulls out {3} (red). This idea "
                  "came after 1960.",
                  static_cast<int>(plugged_in), pass, size_of(done.moves) - plugged_in);
}

Message training_sentence(const Console& console, const Machine& machine,
                          const TrainingState& training) {
    const Trial& trial = training.trainer.trial();
    const Argument name = named(training.learner.classes[trial.label]);
    const Pace& pace = console.queue().pace();
    if (pace.paused()) {
        return pace.hurrying()
                   ? message("The teaching is paused. Choose a speed to go on.")
                   : message("It has paused at a card that shows “{1}”. Choose a speed to go on.",
                             name);
    }
    if (pace.hurrying()) {
        const int cards = console.queue().waiting(Change::Kind::teach) + 1;
        return plural(
            "The motors are hurrying, so that you can go on. They have {1} card left to learn.",
            "The motors are hurrying, so that you can go on. They have {1} cards left to learn.",
            cards);
    }
    const bool looking = training.trainer.phase() == Trainer::Phase::looking;
    if (!training.replugged.units.empty() &&
        (pace.speed() != Speed::normal || (looking && trial.after_replugging))) {
        return replugging_sentence(training.replugged, training.passes);
    }
    if (training.kind == TrainingState::Kind::practising &&
        (looking || pace.speed() != Speed::normal)) {
        // TRANSLATORS: A round is one time through all the cards.
        return plural("It is training itself by going through its {1} card again and again. This "
                      "is round {2}.",
                      "It is training itself by going through its {1} cards again and again. This "
                      "is round {2}.",
                      console.session().deck->size(), training.passes);
    }
    if (!looking) {
        return correction(console, machine);
    }
    if (trial.mirrored) {
        return message(
            "It also looks at the card in a mirror, where it still shows “{1}”. We added this aid.",
            name);
    }
    return trial.purpose == Trial::Purpose::rehearsal
               ? message(
                     "It goes back to an earlier card that it is unsure of. This one shows “{1}”.",
                     name)
               : message("It looks at a card that shows “{1}”…", name);
}

Message verdict(const Console& console, const Machine& machine) {
    const Session& session = console.session();
    const auto& classes = session.learner.classes;
    if (machine.retina().blank() && console.pad().live()) {
        return message(
            "Hold a drawing up to the camera, close enough to fill much of the picture.");
    }
    if (machine.retina().blank() && console.pad().photo()) {
        return message(
            "No drawing was found in this picture. Try a dark pen on plain paper, in good light.");
    }
    if (machine.retina().blank()) {
        return session.untaught()
                   ? message("Draw a shape on the black card, then tell the machine what it is.")
                   : message("Draw something, and see what it answers.");
    }
    if (session.untaught()) {
        return message("All its dials are at zero, so it cannot know yet. Tell it what you drew.");
    }
    const Response response = machine.response();
    if (!response.answer()) {
        return message(
            "It does not know. When it adds up the lit dials, no answer comes out ahead.");
    }
    const Argument name = named(classes[response.strongest]);
    if (session.deck->classes_present() == 1 && session.learner.passes == 0) {
        return message(
            "So far it has only been taught “{1}”. Draw something else, and teach it that too.",
            named(classes[session.deck->label(0)]));
    }
    if (!session.learner.weak(response)) {
        return message("It says “{1}”. If that is wrong, tell it what you drew.", name);
    }
    return classes.size() == 2
               ? message("It only knows “{1}” and “{2}”. This is a little more like “{3}”.",
                         named(classes[0]), named(classes[1]), name)
               : message(
                     "It only knows these {1} things. This is a little more like “{2}” than “{3}”.",
                     classes.size(), name, named(classes[response.runner_up]));
}

} // namespace

Message narrate(const Console& console, const Machine& machine) {
    const TrainingQueue& queue = console.queue();
    const TrainingState* training = queue.training();
    const bool relearning =
        training != nullptr && training->kind == TrainingState::Kind::relearning;
    // For a small machine these two are over before they could be read.
    if (queue.waiting(Change::Kind::slow) > 0 && !console.session().quick_to_change()) {
        return message("Please wait a moment while the machine is being changed.");
    }
    if (relearning && !console.session().quick_to_change()) {
        return plural("It is learning its {1} card all over again. This is round {2}.",
                      "It is learning its {1} cards all over again. This is round {2}.",
                      console.session().deck->size(), training->passes);
    }
    // What training has to report at its start stays up for the first few cards.
    constexpr int trials_to_read = 3;
    const bool in_training = training != nullptr && !relearning;
    if (const Notice& notice = console.notice();
        notice && (!in_training || (training->trainer.trials() <= trials_to_read &&
                                    training->replugged.units.empty()))) {
        return *notice;
    }
    return in_training ? training_sentence(console, machine, *training) : verdict(console, machine);
}

} // namespace mark1
