#include "mark1/app/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mark1 {
namespace {

double tone(double hertz, double time) {
    return std::sin(2 * std::numbers::pi * hertz * time);
}

/// Mains hum under a little gear whine. Whole cycles fit in a second, so it loops with no seam.
double motor_wave(double time) {
    return 0.06 * tone(120, time) + 0.035 * tone(240, time) + 0.02 * tone(360, time) +
           0.008 * tone(870, time) * (1 + 0.6 * tone(13, time));
}

/// A few contacts close, not quite together.
double relay_wave(double time, double noise) {
    double sum = 0;
    for (const double strike : {0.0, 0.007, 0.018}) {
        const double since = time - strike;
        sum += since < 0
                   ? 0
                   : std::exp(-since * 420 - strike * 45) * (0.5 * noise + 0.5 * tone(1900, since));
    }
    return 0.22 * sum;
}

} // namespace

void Mixer::follow(ui::SoundState state, int volume) {
    const bool relays_moved = !relays_.empty() && !state.relays.empty() && state.relays != relays_;
    relays_ = std::move(state.relays);
    volume_ = volume;
    motors_ = state.motors && volume > 0;
    if (relays_moved || volume == 0) {
        click_wanted_ = volume > 0;
    }
}

void Mixer::fill(std::span<std::int16_t> samples) {
    // The hum fades in and out, since a sudden edge would be heard as a pop.
    const double fade = (motors_ ? 1 : -1) / (0.01 * sample_rate);
    const double loudness = 32'000 * volume_ / 100.0;
    if (click_wanted_.exchange(false) && click_place_ == click_spacing) {
        click_place_ = 0;
    }
    for (std::int16_t& sample : samples) {
        double wave = 0;
        hum_level_ = std::clamp(hum_level_ + fade, 0.0, 1.0);
        if (hum_level_ > 0) {
            hum_place_ = (hum_place_ + 1) % sample_rate;
            wave += hum_level_ * motor_wave(double{1} * hum_place_ / sample_rate);
        }
        if (click_place_ < click_spacing) {
            wave += relay_wave(double{1} * click_place_++ / sample_rate,
                               noise_.between(-100, 100) / 100.0);
        }
        sample = static_cast<std::int16_t>(std::clamp(wave, -1.0, 1.0) * loudness);
    }
    ringing_ = hum_level_ > 0 || click_place_ < click_spacing;
}

} // namespace mark1
