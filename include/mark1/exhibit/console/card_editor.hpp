#pragma once

#include "mark1/exhibit/console/card_source.hpp"
#include "mark1/exhibit/console/pad.hpp"

namespace mark1 {

/// The user's own card, and all that can be done to it.
class CardEditor {
public:
    void press_pen(Point place) { pad_.press(place, erasing_); }
    void drag_pen(Point place) { pad_.drag(place); }
    void lift_pen() { pad_.lift(); }
    void toggle_eraser() { erasing_ = !erasing_; }
    void clear();
    void lay(Pad pad) { pad_ = std::move(pad); }
    void lay_next_of(const CardSource& source, const std::vector<std::string>& classes);
    /// The card has been taught, so the next stroke starts a new one.
    void finish_card();

    void invert();
    void flip_cell(int cell);
    void shift(int right, int down);
    void turn(int turns);
    void speckle();
    void distort(const Distortion& distortion) { pad_.distort(distortion); }

    [[nodiscard]] const Pad& pad() const { return pad_; }
    [[nodiscard]] bool erasing() const { return erasing_; }

private:
    void alter(const std::function<void(Distortion&)>& change);

    Pad pad_;
    bool erasing_ = false;
    int cards_dealt_ = 0;
    int speckles_ = 0;
};

} // namespace mark1
