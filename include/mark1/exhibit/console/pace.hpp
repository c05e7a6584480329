#pragma once

#include "mark1/exhibit/console/clock.hpp"

#include <optional>

namespace mark1 {

enum class Speed : std::uint8_t { normal, tenfold, max };

/// How fast machine time passes. It changes only how long one waits, and never the dials.
class Pace {
public:
    void set_speed(Speed speed);
    void toggle_pause();
    /// Pauses. With `after_this_card`, time goes on until `card_changed`.
    void pause(bool after_this_card);
    void card_changed() { stepping_ = false; }
    /// From now on it goes ever faster, so that any amount of teaching ends within a few seconds.
    void hurry() { hurried_for_ = hurried_for_.value_or(RealTime{0}); }
    void stop_hurrying() { hurried_for_.reset(); }

    /// The machine time that passes in this real time, unless it is `unlimited`.
    Ticks elapse(RealTime time);

    [[nodiscard]] Speed speed() const { return speed_; }
    [[nodiscard]] bool paused() const { return paused_ && !stepping_; }
    [[nodiscard]] bool stepping() const { return stepping_; }
    [[nodiscard]] bool hurrying() const { return hurried_for_.has_value(); }
    /// Whether it goes as fast as the computer can.
    [[nodiscard]] bool unlimited() const;

private:
    Clock clock_;
    Speed speed_ = Speed::normal;
    bool paused_ = false;
    bool stepping_ = false;
    std::optional<RealTime> hurried_for_;
};

} // namespace mark1
