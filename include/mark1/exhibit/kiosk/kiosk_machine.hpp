#pragma once

#include "mark1/exhibit/console/pad.hpp"
#include "mark1/exhibit/room/room_focus.hpp"
#include "mark1/learning/teach_one_card.hpp"
#include "mark1/learning/trainer.hpp"

namespace mark1 {

/// The kiosk's machine and pad, for one finger and with no way to grow without bound, and the part
/// of its room that is in view.
class KioskMachine {
public:
    KioskMachine(Learner learner, int pad_side);

    void press(Point place);
    /// A sudden leap is a second finger, and draws nothing.
    void drag(Point place);
    void lift();
    void undo_stroke();
    void clear();
    /// A whole drawing, in place of what is on the pad.
    void lay(Pad pad);

    /// With a clean pad. The lamps keep their pace across the change.
    void replace_machine(Learner learner);
    /// Starts the motors on the drawing.
    void teach(int label);
    /// The dials go at once to where the motors would leave them.
    void finish_teaching();
    void advance(RealTime time);

    [[nodiscard]] const Learner& learner() const { return learner_; }
    [[nodiscard]] const Pad& pad() const { return pad_; }
    [[nodiscard]] RoomFocus& focus() { return focus_; }
    [[nodiscard]] const RoomFocus& focus() const { return focus_; }
    [[nodiscard]] bool blank() const { return retina().blank(); }
    [[nodiscard]] bool inked() const { return strokes_ > 0; }
    /// More than a dot or a dash.
    [[nodiscard]] bool has_drawing() const;
    [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }
    [[nodiscard]] bool busy() const { return teaching_.has_value(); }
    [[nodiscard]] bool motors_running() const { return learner().machine.motors_running(); }
    [[nodiscard]] Response response() const;
    /// Its lamps follow the pen, but change fewer than three times a second.
    [[nodiscard]] Machine machine_in_view() const;
    /// Whether passing time would change what is seen.
    [[nodiscard]] bool moving() const { return busy() || lamps_lag_ || focus_.gliding(); }

private:
    [[nodiscard]] Retina retina() const { return pad_.retina(learner_.settings.aids.camera()); }
    void run_motors(Ticks time);

    struct Teaching {
        Deck deck;
        TeachOneCard procedure{};
        Trainer trainer{};
    };

    Learner learner_;
    int pad_side_;
    Pad pad_;
    std::optional<Point> finger_;
    std::vector<std::pair<Pad, float>> earlier_; ///< Each with its `drawn_`.
    int strokes_ = 0;
    float drawn_ = 0; ///< The length of all strokes, in widths of the pad.
    std::optional<Teaching> teaching_;
    Clock clock_;
    RoomFocus focus_;

    Retina shown_;
    bool lamps_lag_ = false;
    RealTime lamps_held_{0};
};

} // namespace mark1
