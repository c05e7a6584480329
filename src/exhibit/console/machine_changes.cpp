#include "mark1/exhibit/console/changes.hpp"

#include "mark1/files/sets/spellings.hpp"

#include <algorithm>

// The changes to the classes, the wiring, the settings and the dials.

namespace mark1::changes {
namespace {

int label_of(const Session& session, const std::string& name) {
    if (const auto label = find_name(session.learner.classes, name)) {
        return *label;
    }
    throw InputError(message("There is no class called “{1}” any more.", named(name)));
}

Steps<Notice> switch_aid(Session& session, Settings settings, bool on) {
    if (session.deck->size() == 0) {
        // A machine that was opened without its cards could not learn them again.
        session.learner.adopt(settings);
        co_await session.update_deck();
        co_return std::nullopt;
    }
    co_await session.zero_dials(settings);
    if (on) {
        co_return message("That aid is now on. The machine learns its cards all over again.");
    }
    co_return message("That aid is now off. The machine learns its cards all over again.");
}

void check_name(const std::vector<std::string>& classes, const std::string& name,
                std::optional<int> own_label = std::nullopt) {
    if (name.empty()) {
        throw InputError(message("A class needs a name."));
    }
    if (const auto holder = find_name(classes, name); holder && holder != own_label) {
        throw InputError(
            message("There is already a class called “{1}”.", named(classes[*holder])));
    }
}

} // namespace

Change add_class(std::string name) {
    return {Change::Kind::slow, [name = std::move(name)](Session& session) -> Steps<Notice> {
                std::vector<std::string> classes = session.learner.classes;
                if (size_of(classes) >= most_named_classes) {
                    throw InputError(
                        message("You can name up to {1} classes.", most_named_classes));
                }
                check_name(classes, name);
                classes.push_back(name);
                co_await session.rebuild(classes, session.learner.settings);
                co_return message("The dials are now shared among {1} classes. The machine learns "
                                  "its cards all over again.",
                                  classes.size());
            }};
}

Change rename_class(std::string name, std::string new_name, bool keep_cards) {
    return {keep_cards ? Change::Kind::quick : Change::Kind::slow,
            [name = std::move(name), new_name = std::move(new_name),
             keep_cards](Session& session) -> Steps<Notice> {
                const int label = label_of(session, name);
                std::vector<std::string> classes = session.learner.classes;
                check_name(classes, new_name, label);
                classes[label] = new_name;
                if (keep_cards) {
                    session.learner.classes = classes;
                    co_return std::nullopt;
                }
                co_await session.rebuild(classes, session.learner.settings);
                co_return message(
                    "“{1}” has no cards yet. Draw one, and tell the machine what it is.",
                    named(new_name));
            }};
}

Change remove_class(std::string name) {
    return {
        Change::Kind::slow, [name = std::move(name)](Session& session) -> Steps<Notice> {
            std::vector<std::string> classes = session.learner.classes;
            classes.erase(classes.begin() + label_of(session, name));
            co_await session.rebuild(classes, session.learner.settings);
            co_return message(
                "“{1}” and its cards are gone. The machine learns the other cards all over again.",
                named(name));
        }};
}

Change join_classes(std::string given_up, std::string kept) {
    return {
        Change::Kind::slow,
        [given_up = std::move(given_up),
         kept = std::move(kept)](Session& session) -> Steps<Notice> {
            CardSet set{session.learner.classes, session.cards.list()};
            if (set.classes.size() <= 2) {
                throw InputError(message("The machine needs at least two classes to tell apart."));
            }
            set.join_classes(label_of(session, given_up), label_of(session, kept));
            session.cards = {};
            session.cards.append(
                co_await TaughtCards::entries_for(std::move(set.cards), session.deck->camera()));
            session.learner.classes = set.classes;
            co_await session.rebuild(set.classes, session.learner.settings);
            co_return message("The cards of “{1}” now count as “{2}”. Undo takes them apart again.",
                              named(given_up), named(kept));
        }};
}

Change start_with_classes(std::vector<std::string> names) {
    return {Change::Kind::slow, [names = std::move(names)](Session& session) -> Steps<Notice> {
                const bool had_work = session.deck->size() > 0 || !session.untaught();
                session.cards = {};
                co_await session.rebuild(names, session.learner.settings.as_chosen());
                if (had_work) {
                    co_return message("Draw “{1}”, and press the key with that name. Undo brings "
                                      "your earlier work back.",
                                      named(names.front()));
                }
                co_return message(
                    "Now draw “{1}” on the black card, and press the key with that name.",
                    named(names.front()));
            }};
}

Change rewire() {
    return {Change::Kind::slow, [](Session& session) -> Steps<Notice> {
                Settings settings = session.learner.settings;
                settings.wiring.kind =
                    settings.wiring.kind == Wiring::direct ? Wiring::random : settings.wiring.kind;
                settings.seed = Random(settings.seed, Stream::wiring).below(1'000'000);
                co_await session.rebuild(session.learner.classes, settings);
                co_return message("The wires have been plugged in afresh, at random. The machine "
                                  "learns its cards all over again.");
            }};
}

Change set_wiring(Wiring wiring) {
    return {Change::Kind::slow, [wiring](Session& session) -> Steps<Notice> {
                Settings settings = session.learner.settings;
                settings.wiring.kind = wiring;
                co_await session.rebuild(session.learner.classes, settings);
                if (wiring == Wiring::direct) {
                    co_return message("Each light sensor now has a dial of its own. The machine "
                                      "learns its cards all over again.");
                }
                co_return message(
                    "The random wiring is back. The machine learns its cards all over again.");
            }};
}

Change adjust(const Knob& knob, std::function<int(int)> choose) {
    const bool keeps_dials = !knob.rewires && knob.group != Knob::Group::aids;
    return {keeps_dials ? Change::Kind::quick : Change::Kind::slow,
            [&knob, keeps_dials, choose = std::move(choose)](Session& session) -> Steps<Notice> {
                Settings settings = session.learner.settings;
                const int value = choose(knob.access.get(settings));
                knob.access.set(settings, value);
                if (keeps_dials) {
                    session.learner.adopt(settings);
                    co_return knob.explanation;
                }
                if (!knob.rewires) {
                    co_return co_await switch_aid(session, settings, value != 0);
                }
                co_await session.rebuild(session.learner.classes, settings);
                co_return message("{1} It learns its cards all over again.", knob.explanation);
            }};
}

Change repair() {
    return {Change::Kind::quick, [](Session& session) -> Steps<Notice> {
                Settings settings = session.learner.settings;
                settings.faults = {};
                settings.wrong_trainer = {};
                session.learner.adopt(settings);
                co_return message("Every part works again, and the trainer is always right.");
            }};
}

Change turn_dial(int unit, std::function<int(int)> choose) {
    return {Change::Kind::quick,
            [unit, choose = std::move(choose)](Session& session) -> Steps<Notice> {
                Machine& machine = session.learner.machine;
                if (unit >= machine.plugboard().size()) {
                    throw InputError(message("The machine no longer has that dial."));
                }
                machine.turn_by_hand(unit, Dial::at(choose(machine.dials().dial(unit).position())));
                // Learning again would sweep the dial away from where the hand left it.
                session.must_relearn = false;
                co_return std::nullopt;
            }};
}

} // namespace mark1::changes
