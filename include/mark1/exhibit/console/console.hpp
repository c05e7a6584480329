#pragma once

#include "mark1/exhibit/console/clock.hpp"
#include "mark1/exhibit/console/pad.hpp"
#include "mark1/exhibit/console/training_run.hpp"
#include "mark1/learning/knobs.hpp"

#include <deque>

namespace mark1 {

/// Everything that the console does, with no window: actions go in, time is passed in, and state
/// comes out. Each action is safe at any moment.
///
/// While the motors run: a hand on the card makes them wait, presses of Teach queue up, and a
/// change to the machine first finishes the teaching that was asked for. "Train itself" gives way
/// to all three.
class Console {
public:
    static constexpr int most_named_classes = ResponseUnits::historical_count;
    static constexpr int longest_name = 24;

    explicit Console(Session session) : session_(std::move(session)) {}

    // The card; see console_card.cpp.
    void press_pen(Point place);
    void drag_pen(Point place);
    void lift_pen();
    void toggle_eraser() { erasing_ = !erasing_; }
    void clear_pad();
    void next_card();
    void lay_card(const Card& card);
    void lay_picture(const Card& card, const std::string& caption);
    void invert_card();
    void flip_cell(int cell);
    void shift_card(int right, int down);
    void turn_card(int turns);
    void speckle_card();
    void distort_card(const Distortion& distortion);

    // Training and time; see console_training.cpp.
    void teach(int label);
    /// Starts the machine training itself, or stops it.
    void toggle_practice();
    void toggle_pause();
    /// Pauses, once the card now shown has had its turn.
    void step();
    void set_speed(Speed speed);
    void advance(RealTime time);

    // Changes to the machine; see console_changes.cpp.
    void forget_all();
    void rewire();
    void set_wiring(Wiring wiring);
    /// New wiring and aids have the cards learned again. New rules and faults keep the dials.
    void adjust(const Knob& knob, int value);
    void toggle(const Knob& knob) { adjust(knob, 1 - knob.access.get(session_.learner.settings)); }
    void repair();
    /// Takes a name from the set if it can, and otherwise `spare_name`.
    void add_class(const std::string& spare_name);
    /// False if the name is empty or taken.
    bool rename_class(int label, const std::string& name);
    void remove_class(int label);
    void remove_card(int card);
    void choose_set(CardSource card_source);
    void add_set_cards();
    /// Begins one undoable turn of a dial by hand.
    void grasp_dial();
    void turn_dial(int unit, int position);
    void replace_session(Session session, Message why, bool must_relearn);
    void undo();
    void announce(Message news) { notice_ = std::move(news); }

    /// A copy that another thread may use. It has no history.
    [[nodiscard]] Console detached() const;
    /// The work as it will be when the teaching that was asked for is done.
    [[nodiscard]] Session settled_session() const;
    /// Goes up whenever the session may have changed.
    [[nodiscard]] std::int64_t revision() const { return revision_; }

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Pad& pad() const { return dealt_ ? *dealt_ : pad_; }
    /// The machine as it is to be shown: with the job's card before it, or else the pad's.
    [[nodiscard]] Machine machine_in_view() const;
    [[nodiscard]] const TestCards& test_cards() const;

    [[nodiscard]] const TrainingRun* job() const { return job_ ? &*job_ : nullptr; }
    /// The trial that the retina shows, if it shows one.
    [[nodiscard]] std::optional<Trial> trial_in_view() const;
    /// The units that got new wires as the pass now in view began.
    [[nodiscard]] std::span<const int> replugged() const {
        return job_ ? job_->practice().replugged() : std::span<const int>{};
    }
    [[nodiscard]] bool practising() const;
    [[nodiscard]] int presses_waiting() const { return size_of(waiting_); }
    [[nodiscard]] bool hand_on_card() const {
        return pad_.pen_down() || hand_lingers_ > RealTime{0};
    }
    [[nodiscard]] bool paused() const { return paused_ && !stepping_; }
    [[nodiscard]] bool motors_running() const {
        return busy() && !hand_on_card() && session_.learner.machine.motors_running();
    }
    [[nodiscard]] Speed speed() const { return speed_; }
    [[nodiscard]] bool erasing() const { return erasing_; }
    [[nodiscard]] bool can_undo() const { return !history_.empty(); }
    /// What the last action or job has to report.
    [[nodiscard]] const std::optional<Message>& notice() const { return notice_; }
    /// Whether passing time would change anything.
    [[nodiscard]] bool busy() const;

private:
    /// The session as a press found it, filled in when the press gets its turn.
    using Before = std::shared_ptr<std::optional<Session>>;

    /// A press of Teach, or with no card, of "Train itself".
    struct Press {
        std::optional<Card> card;
        Before before;
    };

    /// What Undo goes back to. A step that only touched the card has no `before`.
    struct Step {
        Pad pad;
        Before before;
    };

    void remember(Before before = nullptr);
    /// Called first by every action on the card.
    Pad& touch_pad();
    /// Called first by every change to the machine.
    void begin_change();
    void settle();
    Settings settled_settings();
    void relearn(Message why);
    /// Starts again from zero, unless no such machine can be built.
    void rebuild(std::vector<std::string> classes, const Settings& settings, Message why);
    void adopt(const Settings& settings, Message why);

    void enqueue(std::optional<Card> card);
    void start_next_press();
    void start_teaching(Card card);
    void start_practice();
    void start(TrainingRun::Kind kind);
    void run(Ticks time);
    void finish_job();
    void drop_job();
    void stop_practice();
    void take_over_from_practice();

    Session session_;
    std::int64_t revision_ = 0;
    Pad pad_{Pad::side};
    std::optional<Pad> dealt_; ///< Covers the pad while the machine trains itself.
    bool erasing_ = false;
    int cards_dealt_ = 0;
    int speckles_ = 0;

    std::optional<TrainingRun> job_;
    std::deque<Press> waiting_;
    std::deque<Step> history_;
    std::optional<Message> notice_;
    mutable std::optional<TestCards> test_cards_;

    Clock clock_;
    Speed speed_ = Speed::normal;
    bool paused_ = false;
    bool stepping_ = false;
    RealTime hand_lingers_{0};
};

} // namespace mark1
