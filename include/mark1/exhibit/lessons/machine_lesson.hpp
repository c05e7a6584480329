#pragma once

#include "mark1/exhibit/lessons/lesson.hpp"

namespace mark1 {

/// A machine that corrects errors only. It always has the same wiring, so that a whole class sees
/// the same dials.
Settings lesson_settings(Wiring wiring, Camera camera);

/// A lesson on the emulated machine.
class MachineLesson : public Lesson {
public:
    /// Training begins slowly enough to be followed, and then goes ever faster.
    bool advance(RealTime time) override;

protected:
    /// An untaught machine that holds these cards.
    void build_machine(CardSet set, const Settings& settings);
    /// Lets it train itself to the end, with no waiting.
    void train_at_once();
    void lay_card(const Card& card) {
        console_->lay_card(card, console_->session().learner.classes[card.label]);
    }
    [[nodiscard]] Button train_button();
    /// It has trained, and has stopped because it gets all its cards right or has given up.
    [[nodiscard]] bool training_over() const;
    /// It has trained, and gets all its cards right.
    [[nodiscard]] bool gets_all_right() const;
    [[nodiscard]] Message training_score() const;
    /// Its cards, each marked right or wrong once it has begun to train.
    [[nodiscard]] Gallery marked_cards(Message title, bool with_names) const;
    [[nodiscard]] DialPicture dial_picture() const;

    [[nodiscard]] bool is_training() const;
    [[nodiscard]] const Learner& learner() const;
    [[nodiscard]] const Deck& deck() const;
    [[nodiscard]] Machine machine_in_view() const;
    /// For what a pupil could do at it.
    [[nodiscard]] Console& console() { return *console_; }

private:
    std::unique_ptr<Console> console_;
    RealTime trained_for_{0};
};

/// What so many steps of a dial read on the meter.
Argument volts(std::int64_t steps);

/// The unit whose dial is turned furthest up.
int highest_dial(const Machine& machine);

} // namespace mark1
