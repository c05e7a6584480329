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
    [[nodiscard]] Button train_button();
    /// It has trained, and gets all its cards right.
    [[nodiscard]] bool learned() const;
    /// "Right on 40 of 40 training cards."
    [[nodiscard]] Message training_score() const;

    [[nodiscard]] Console& console() { return *console_; }
    [[nodiscard]] const Console& console() const { return *console_; }

private:
    std::unique_ptr<Console> console_;
};

/// A card whose pixels are these photocells.
Card card_of(const Retina& retina, int label);
void light_block(Retina& retina, int left, int top, int width, int height);

} // namespace mark1
