#include "mark1/exhibit/console/console.hpp"

#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>

namespace mark1 {
namespace {

std::string tidied(std::string_view name) {
    return composed(trimmed(name));
}

} // namespace

void Console::take_card_in_view() {
    if (machines_card_) {
        history_.remember(editor_.pad());
        machines_card_->pad.spend();
        editor_.lay(std::move(machines_card_->pad));
        machines_card_.reset();
    }
}

CardEditor& Console::edit_card() {
    const bool took_over = machines_card_.has_value();
    take_card_in_view();
    if (!took_over) {
        history_.remember(editor_.pad());
    }
    queue_.stop_practising();
    queue_.hurry();
    follow_queue();
    notice_.reset();
    return editor_;
}

void Console::show_live_card(Pad pad) {
    editor_.lay(std::move(pad));
    queue_.hurry();
    follow_queue();
}

void Console::end_live_card() {
    if (editor_.pad().live()) {
        editor_.lay(editor_.pad().copy_to_keep());
    }
}

void Console::teach(int label) {
    editor_.lift_pen();
    if (pad().retina(session().deck->camera()).blank()) {
        notice_ =
            pad().live()
                ? message("The camera sees nothing to teach yet.")
                : message("The card is blank. Draw something first, then tell it what you drew.");
        return;
    }
    take_card_in_view();
    editor_.finish_card();
    change(changes::teach(editor_.pad().card(), session().learner.classes.at(label)));
}

void Console::toggle_practice() {
    if (!trains_itself()) {
        editor_.lift_pen();
        return change(changes::practise());
    }
    queue_.stop_practising();
    queue_.stop_relearning();
    notice_.reset();
    advance(RealTime{0});
}

void Console::step() {
    const bool under_way = queue_.teaching() || trains_itself();
    queue_.pace().pause(under_way);
    if (!under_way) {
        toggle_practice();
    }
}

void Console::advance(RealTime time) {
    queue_.advance(time);
    follow_queue();
}

void Console::follow_queue() {
    for (auto& [request, before, notice] : queue_.take_outcomes()) {
        if (request) {
            history_.complete(*request, std::move(before));
        }
        if (notice) {
            notice_ = std::move(notice);
        }
    }
    const auto trial = trial_in_view();
    const Card* card = trial ? &session().deck->cards()[trial->card] : nullptr;
    const bool own_card =
        card == nullptr || (queue_.teaching() && trial->purpose != Trial::Purpose::rehearsal &&
                            !trial->mirrored && card->is_copy_of(editor_.pad().card()));
    if (own_card) {
        machines_card_.reset();
    } else if (!machines_card_ || !card->is_copy_of(machines_card_->original) ||
               machines_card_->original.label != card->label ||
               machines_card_->mirrored != trial->mirrored) {
        Card shown = *card;
        if (trial->mirrored) {
            shown.picture = std::make_shared<const Picture>(mirrored(*card->picture));
        }
        machines_card_ = {*card, trial->mirrored,
                          Pad(shown, session().learner.classes[card->label])};
    }
}

void Console::change(Change change) {
    queue_.stop_practising();
    history_.remember(editor_.pad(), queue_.submit(std::move(change)));
    notice_.reset();
    advance(RealTime{0});
}

void Console::change_and_go_on(Change change) {
    const bool go_on = queue_.practising() && change.kind == Change::Kind::quick;
    this->change(std::move(change));
    if (go_on) {
        queue_.submit(changes::practise());
        advance(RealTime{0});
    }
}

void Console::turn_knob(const Knob& knob, int direction) {
    change_and_go_on(changes::adjust(knob, [&knob, direction](int present) {
        return knob.kind == Knob::Kind::on_off ? 1 - present : knob.notch_from(present, direction);
    }));
}

void Console::turn_dial(int unit, std::function<int(int)> choose, bool continues_step) {
    queue_.stop_relearning();
    if (!continues_step) {
        return change(changes::turn_dial(unit, std::move(choose)));
    }
    queue_.stop_practising();
    queue_.submit(changes::turn_dial(unit, std::move(choose)));
    advance(RealTime{0});
}

void Console::add_class(std::string_view name) {
    change(changes::add_class(tidied(name)));
}

std::string Console::unused_name(const std::string& spare) const {
    const auto is_free = [&](const std::string& name) {
        return !find_name(session().learner.classes, name);
    };
    const auto& offered = session().card_source->training.classes;
    const auto unused = std::ranges::find_if(offered, is_free);
    std::string name = unused != offered.end() ? *unused : spare;
    for (int number = 2; !is_free(name); ++number) {
        name = spare + ' ' + std::to_string(number);
    }
    return name;
}

void Console::rename_class(const std::string& name, std::string_view new_name) {
    const auto& classes = session().learner.classes;
    const std::string wanted = tidied(new_name);
    const Deck& deck = *session().deck;
    const auto label = find_name(classes, name);
    std::vector<Card> samples;
    for (int card = deck.size() - 1; card >= 0 && size_of(samples) < Renaming::most_samples;
         --card) {
        if (deck.label(card) == label) {
            samples.push_back(deck.cards()[card]);
        }
    }
    const bool has_cards = !samples.empty() || queue_.waiting(Change::Kind::teach) > 0;
    // A name that is empty or taken is refused, and one that is only respelt needs no question.
    if (has_cards && !wanted.empty() && !find_name(classes, wanted)) {
        renaming_ = {name, wanted, samples};
    } else if (wanted != name) {
        change(changes::rename_class(name, wanted, true));
    }
}

void Console::finish_renaming(std::optional<bool> keep_cards) {
    if (const auto asked = std::exchange(renaming_, std::nullopt); asked && keep_cards) {
        change(changes::rename_class(asked->name, asked->new_name, *keep_cards));
    }
}

bool Console::teach_own_things(std::string_view first, std::string_view second) {
    const std::vector names{tidied(first), tidied(second)};
    if (names[0].empty() || names[1].empty()) {
        notice_ = message("Give each of the two things a name.");
        return false;
    }
    if (find_name({names[0]}, names[1])) {
        notice_ = message("The two things need different names.");
        return false;
    }
    change(changes::start_with_classes(names));
    if (!editor_.pad().live()) {
        editor_.clear();
    }
    return true;
}

void Console::undo() {
    auto step = history_.take_last();
    if (!step) {
        return;
    }
    if (!editor_.pad().live()) {
        editor_.lay(std::move(step->pad));
    }
    notice_.reset();
    if (step->before) {
        queue_.abandon();
        queue_.submit(changes::restore(std::move(*step->before)));
    } else if (step->request) {
        queue_.withdraw(*step->request);
    }
    queue_.stop_practising();
    queue_.hurry();
    advance(RealTime{0});
}

Console Console::snapshot() const {
    Console copy(queue_.copy_for(TaskRunner::at_once()));
    copy.editor_ = editor_;
    copy.machines_card_ = machines_card_;
    return copy;
}

bool Console::motors_running() const {
    return busy() && !queue_.relearning() && session().learner.machine.motors_running();
}

std::optional<int> Console::card_being_learned() const {
    const TrainingState* training = queue_.training();
    if (training == nullptr || training->kind == TrainingState::Kind::relearning) {
        return std::nullopt;
    }
    return training->trainer.trial().card;
}

std::optional<Trial> Console::trial_in_view() const {
    // Cards that fly by could not be followed, and would hide the one that the user is drawing.
    if (!card_being_learned() || queue_.pace().hurrying()) {
        return std::nullopt;
    }
    return queue_.training()->trainer.trial();
}

Machine Console::machine_in_view() const {
    Machine machine = session().learner.machine;
    if (trial_in_view()) {
        return machine;
    }
    machine.stop_motors();
    const Retina card = pad().retina(session().deck->camera());
    if (last_shown_ && last_shown_->first == card &&
        last_shown_->second.faults() == machine.faults() &&
        last_shown_->second.plugboard().identity() == machine.plugboard().identity()) {
        machine.show(last_shown_->second.retina(), last_shown_->second.activity());
    } else {
        machine.show(card);
        last_shown_.emplace(card, machine);
    }
    return machine;
}

const Replugging& Console::replugged() const {
    static const Replugging none;
    const TrainingState* training = queue_.training();
    return training != nullptr ? training->replugged : none;
}

} // namespace mark1
