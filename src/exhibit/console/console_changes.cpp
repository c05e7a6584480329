#include "mark1/exhibit/console/console.hpp"

#include "mark1/files/text.hpp"

#include <algorithm>

namespace mark1 {

void Console::remember(Before before) {
    constexpr std::size_t most_steps = 64;
    history_.push_back({pad_, std::move(before)});
    history_.back().pad.lift();
    if (history_.size() > most_steps) {
        history_.pop_front();
    }
}

void Console::undo() {
    if (history_.empty()) {
        return;
    }
    Step step = std::move(history_.back());
    history_.pop_back();
    pad_ = std::move(step.pad);
    notice_.reset();
    if (!step.before) {
        return;
    }
    ++revision_;
    if (std::optional<Session>& earlier = *step.before) {
        session_ = std::move(*earlier);
        drop_job();
        test_cards_.reset();
        notice_ = message("Undone. The machine is as it was before.");
    } else {
        waiting_.pop_back();
    }
}

Console Console::detached() const {
    Console copy(session_);
    copy.pad_ = pad_;
    copy.dealt_ = dealt_;
    copy.job_ = job_;
    copy.speed_ = speed_;
    copy.paused_ = paused_;
    for (const Press& press : waiting_) {
        copy.waiting_.push_back({press.card, std::make_shared<std::optional<Session>>()});
    }
    return copy;
}

Session Console::settled_session() const {
    Console copy = detached();
    copy.settle();
    return std::move(copy.session_);
}

void Console::replace_session(Session session, Message why, bool must_relearn) {
    begin_change();
    session_ = std::move(session);
    must_relearn ? relearn(std::move(why)) : announce(std::move(why));
}

void Console::settle() {
    stop_practice();
    stepping_ = false;
    while (job_) {
        run(Ticks::max());
        start_next_press();
    }
}

Settings Console::settled_settings() {
    // A press that is waiting may yet turn the framing off.
    if (!job_ || job_->kind() != TrainingRun::Kind::practising) {
        settle();
    }
    return session_.learner.settings;
}

void Console::begin_change() {
    settle();
    ++revision_;
    remember(std::make_shared<std::optional<Session>>(session_));
    notice_.reset();
    test_cards_.reset();
}

void Console::relearn(Message why) {
    notice_ = std::move(why);
    if (session_.deck.size() > 0) {
        start(TrainingRun::Kind::relearning);
    }
}

void Console::forget_all() {
    begin_change();
    session_.forget_cards();
    notice_ = message("All dials are back at zero, and the cards are gone. Undo brings them back.");
}

void Console::rebuild(std::vector<std::string> classes, const Settings& settings, Message why) {
    begin_change();
    try {
        session_.rebuild(std::move(classes), settings);
        relearn(std::move(why));
    } catch (const InputError& error) {
        history_.pop_back();
        notice_ = error.cause();
    }
}

void Console::adopt(const Settings& settings, Message why) {
    const bool was_practising = practising();
    begin_change();
    session_.learner.adopt(settings);
    if (was_practising) {
        start(TrainingRun::Kind::practising);
    }
    notice_ = std::move(why);
}

void Console::rewire() {
    Settings settings = settled_settings();
    settings.wiring.kind =
        settings.wiring.kind == Wiring::direct ? Wiring::random : settings.wiring.kind;
    settings.seed = Random(settings.seed, Stream::wiring).below(1'000'000);
    rebuild(session_.learner.classes, settings,
            message("The plugboard has new random wiring. Any cards are learned again from zero."));
}

void Console::set_wiring(Wiring wiring) {
    Settings settings = settled_settings();
    settings.wiring.kind = wiring;
    rebuild(session_.learner.classes, settings,
            wiring == Wiring::direct
                ? message("Each photocell now has a dial of its own. Any cards are learned again "
                          "from zero.")
                : message("The random wiring is back. Any cards are learned again from zero."));
}

void Console::adjust(const Knob& knob, int value) {
    Settings settings = settled_settings();
    knob.access.set(settings, value);
    if (knob.rewires()) {
        rebuild(session_.learner.classes, settings,
                message("{1} Any cards are learned again from zero.", knob.explanation));
    } else if (knob.group != Knob::Group::aids) {
        adopt(settings, knob.explanation);
    } else if (session_.deck.size() > 0) {
        rebuild(session_.learner.classes, settings,
                value != 0
                    ? message("That aid is now on. The cards are learned again from zero.")
                    : message("That aid is now off. The cards are learned again from zero."));
    } else {
        // A machine that was opened without its cards could not learn them again.
        begin_change();
        session_.learner.settings = settings;
        session_.deck = Deck(settings.aids.camera());
    }
}

void Console::repair() {
    Settings settings = settled_settings();
    settings.faults = {};
    settings.wrong_trainer = {};
    adopt(settings, message("Every part works again, and the trainer is always right."));
}

void Console::add_class(const std::string& spare_name) {
    auto classes = session_.learner.classes;
    if (size_of(classes) >=
        std::min(most_named_classes, session_.learner.machine.plugboard().size())) {
        return;
    }
    const auto& offered = session_.card_source->training.classes;
    const auto unused =
        std::ranges::find_if(offered, [&](const auto& name) { return !find_class(classes, name); });
    std::string name = unused != offered.end() ? *unused : spare_name;
    for (int number = 2; find_class(classes, name); ++number) {
        name = spare_name + ' ' + std::to_string(number);
    }
    classes.push_back(name);
    rebuild(
        classes, settled_settings(),
        message(
            "The dials are now shared among {1} classes. Any cards are learned again from zero.",
            classes.size()));
}

bool Console::rename_class(int label, const std::string& name) {
    const std::string tidy(trimmed(name));
    const auto taken = find_class(session_.learner.classes, tidy);
    if (taken == label) {
        return true;
    }
    if (tidy.empty() || taken) {
        notice_ = taken ? message("There is already a class called “{1}”.", tidy)
                        : message("A class needs a name.");
        return false;
    }
    begin_change();
    session_.learner.classes[label] = tidy;
    return true;
}

void Console::remove_class(int label) {
    if (session_.learner.classes.size() <= 2) {
        return;
    }
    begin_change();
    const std::string name = session_.learner.classes[label];
    session_.remove_class(label);
    relearn(message("“{1}” and its cards are gone. Any other cards are learned again from zero.",
                    named(name)));
}

void Console::remove_card(int card) {
    // Finishing the presses that wait may move the card.
    const Card unwanted = session_.deck.cards()[card];
    begin_change();
    session_.remove_card(unwanted);
    session_.rebuild(session_.learner.classes, session_.learner.settings);
    relearn(message("That card is gone. Any other cards are learned again from zero."));
}

void Console::choose_set(CardSource card_source) {
    const Settings& settings = session_.learner.settings;
    const int r_units =
        ResponseUnits::needed_for(size_of(card_source.training.classes), settings.coding);
    if (r_units > session_.learner.machine.plugboard().size()) {
        notice_ = message("{1} classes need at least {2} A-units, not {3}",
                          card_source.training.classes.size(), r_units,
                          session_.learner.machine.plugboard().size());
        return;
    }
    Session chosen = Session::for_set(std::move(card_source), settings.as_chosen());
    begin_change();
    // Cards of a class that the new set also has are kept.
    for (Card& card : CardSet{session_.learner.classes, session_.deck.cards()}.cards_of(
             chosen.learner.classes)) {
        chosen.deck.add(std::move(card));
    }
    session_ = std::move(chosen);
    relearn(message("It now has this set's {1} classes. Press “Train itself”, or Undo to go back.",
                    session_.learner.classes.size()));
}

void Console::add_set_cards() {
    begin_change();
    const int added = session_.add_source_cards();
    if (auto why = session_.reconsider_framing()) {
        relearn(std::move(*why));
    } else {
        notice_ = added == 0 ? message("The set has no more cards of these classes.")
                             : plural("Added {1} card. Press “Train itself”.",
                                      "Added {1} cards. Press “Train itself”.", added);
    }
}

void Console::grasp_dial() {
    begin_change();
}

void Console::turn_dial(int unit, int position) {
    ++revision_;
    session_.learner.machine.turn_by_hand(unit, Dial::at(position));
}

const TestCards& Console::test_cards() const {
    if (!test_cards_) {
        test_cards_ =
            TestCards::prepare(*session_.card_source, session_.learner.classes, session_.deck);
    }
    return *test_cards_;
}

} // namespace mark1
