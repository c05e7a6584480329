#pragma once

#include "mark1/exhibit/console/card_editor.hpp"
#include "mark1/exhibit/console/training_queue.hpp"
#include "mark1/exhibit/console/undo_history.hpp"

namespace mark1 {

/// Everything that the console does, with no window: actions go in, time is passed in, and state
/// comes out. Each action is safe at any moment, and none waits for work.
///
/// It joins the card being edited, the training queue and the undo history, and decides which one
/// card is in view. An action on the card is always about that one.
class Console {
public:
    static constexpr int longest_name = 24;

    /// A new name for a class that has cards, while the user says whether they are to stay.
    struct Renaming {
        static constexpr int most_samples = 6;

        std::string name;
        std::string new_name;
        std::vector<Card> samples; ///< Its newest cards.
    };

    explicit Console(Session session, TaskRunner& runner = TaskRunner::at_once())
        : Console(TrainingQueue(std::move(session), runner)) {
        notice_ = this->session().untaught() ? size_notice(this->session().learner) : std::nullopt;
    }

    // The card.
    void press_pen(Point place) { edit_card().press_pen(place); }
    void drag_pen(Point place) { editor_.drag_pen(place); }
    void lift_pen() { editor_.lift_pen(); }
    void toggle_eraser() { editor_.toggle_eraser(); }
    void next_card() { edit_card().lay_next_of(*session().card_source, session().learner.classes); }
    void lay_card(Card card, std::string caption) {
        edit_card().lay(Pad(std::move(card), std::move(caption)));
    }
    /// The camera's next frame. It is no step of Undo, and waits behind "Train itself".
    void show_live_card(Pad pad);
    void end_live_card();
    /// Begins one step of Undo. "Train itself" gives way to it, and teaching hurries.
    CardEditor& edit_card();

    // Training and time.
    void teach(int label);
    /// Starts the machine training itself, or stops it.
    void toggle_practice();
    void toggle_pause() { queue_.pace().toggle_pause(); }
    /// Pauses, once the card now shown has had its turn.
    void step();
    void set_speed(Speed speed) { queue_.pace().set_speed(speed); }
    void advance(RealTime time);

    // The machine.
    /// One step of Undo. It ends "Train itself".
    void change(Change change);
    /// The same, but "Train itself" goes on under a new rule or fault.
    void change_and_go_on(Change change);
    /// By a notch up (1) or down (-1), from where the changes ahead of it leave the knob.
    void turn_knob(const Knob& knob, int direction);
    void repair() { change_and_go_on(changes::repair()); }
    /// With `continues_step`, Undo takes this turn back together with the one before.
    void turn_dial(int unit, std::function<int(int position)> choose, bool continues_step = false);
    void add_class(std::string_view name);
    /// A name for one more class: from the set if it has one left, and otherwise from `spare`.
    [[nodiscard]] std::string unused_name(const std::string& spare) const;
    /// If the class has cards, it asks first.
    void rename_class(const std::string& name, std::string_view new_name);
    /// With no answer, the class keeps its name.
    void finish_renaming(std::optional<bool> keep_cards);
    /// Starts afresh with two classes. False, with a notice, if the names will not do.
    bool teach_own_things(std::string_view first, std::string_view second);
    void undo();
    void announce(Notice news) { notice_ = std::move(news); }

    /// A copy that another thread may draw. It has no history.
    [[nodiscard]] Console snapshot() const;
    [[nodiscard]] const TrainingQueue& queue() const { return queue_; }
    [[nodiscard]] const Session& session() const { return queue_.session(); }
    [[nodiscard]] bool busy() const { return queue_.busy(); }
    [[nodiscard]] bool trains_itself() const { return queue_.practising() || queue_.relearning(); }
    [[nodiscard]] bool motors_running() const;

    /// The card in view: the user's own, or one that the machine has taken out to go over.
    [[nodiscard]] const Pad& pad() const {
        return machines_card_ ? machines_card_->pad : editor_.pad();
    }
    [[nodiscard]] const Pad& own_pad() const { return editor_.pad(); }
    [[nodiscard]] bool shows_machines_card() const { return machines_card_.has_value(); }
    [[nodiscard]] bool shows_mirror_image() const {
        return machines_card_ && machines_card_->mirrored;
    }
    /// The trial of the card in view, if the motors are at work on that card.
    [[nodiscard]] std::optional<Trial> trial_in_view() const;
    /// Its place in the deck. It need not be the card in view.
    [[nodiscard]] std::optional<int> card_being_learned() const;
    /// The machine, with the card in view before it.
    [[nodiscard]] Machine machine_in_view() const;
    /// What was done to the wires as the pass now in view began.
    [[nodiscard]] const Replugging& replugged() const;

    [[nodiscard]] bool erasing() const { return editor_.erasing(); }
    [[nodiscard]] bool can_undo() const { return !history_.empty(); }
    [[nodiscard]] const std::optional<Renaming>& renaming() const { return renaming_; }
    /// What the last action or training has to report.
    [[nodiscard]] const Notice& notice() const { return notice_; }

private:
    /// A card that the machine has taken out of its deck.
    struct MachinesCard {
        Card original;
        bool mirrored;
        Pad pad;
    };

    explicit Console(TrainingQueue queue) : queue_(std::move(queue)) {}

    void take_card_in_view();
    void follow_queue();

    CardEditor editor_;
    TrainingQueue queue_;
    UndoHistory history_;

    std::optional<MachinesCard> machines_card_;
    std::optional<Renaming> renaming_;
    Notice notice_;
    /// Working out a large machine's lamps takes much of a frame, so the last ones are kept.
    mutable std::optional<std::pair<Retina, Machine>> last_shown_;
};

} // namespace mark1
