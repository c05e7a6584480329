#pragma once

#include "mark1/exhibit/lessons/lesson.hpp"

namespace mark1 {

/// A lesson on the emulated machine. It corrects errors only, and always has the same wiring, so
/// that a whole class sees the same dials.
class MachineLesson : public Lesson {
public:
    bool advance(RealTime time) override;

protected:
    /// An untaught machine that holds these cards.
    void set_up(CardSet set, Wiring wiring, Camera camera);
    /// Lets it train itself to the end, with no waiting.
    void train_at_once();
    void lay_card(const Card& card) {
        console_->lay_card(card, console_->session().learner.classes[card.label]);
    }
    [[nodiscard]] bool has_machine() const { return console_ != nullptr; }
    [[nodiscard]] Button train_button();
    /// It has trained, and gets all its cards right.
    [[nodiscard]] bool learned() const;
    /// "Right on 40 of 40 training cards."
    [[nodiscard]] Message training_score() const;

    [[nodiscard]] bool training() const;
    [[nodiscard]] bool card_shifted() const;
    [[nodiscard]] const Learner& learner() const;
    [[nodiscard]] const Deck& deck() const;
    [[nodiscard]] Machine machine_in_view() const;
    /// For what a pupil could do at it.
    [[nodiscard]] Console& console() { return *console_; }

private:
    std::unique_ptr<Console> console_;
};

/// What so many steps of a dial read on the meter.
Argument volts(std::int64_t steps);
/// A card whose pixels are these photocells.
Card card_of(const Retina& retina, int label);
void light_block(Retina& retina, int left, int top, int width, int height);

} // namespace mark1
