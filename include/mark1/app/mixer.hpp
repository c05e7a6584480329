#pragma once

#include "mark1/support/random.hpp"
#include "mark1/ui/screens/screen.hpp"

#include <atomic>

namespace mark1 {

/// Makes the sound: relays that click when the lamps change, and motors that hum while they run.
class Mixer {
public:
    static constexpr int sample_rate = 44'100;

    /// `volume` is in percent.
    void follow(ui::SoundState state, int volume);

    /// Whether `fill` would give only zeros, so that a host can rest its device.
    [[nodiscard]] bool silent() const { return !motors_ && !click_wanted_ && !ringing_; }
    /// The next samples of the one channel. One other thread than that of `follow` may call it.
    void fill(std::span<std::int16_t> samples);

private:
    /// In samples. Relays that moved more often than this would only buzz.
    static constexpr int click_spacing = sample_rate * 90 / 1000;

    std::vector<std::uint64_t> relays_;

    std::atomic<int> volume_ = 0;
    std::atomic<bool> motors_ = false;
    std::atomic<bool> click_wanted_ = false;
    std::atomic<bool> ringing_ = false;

    // Only `fill` touches these.
    double hum_level_ = 0;
    int hum_place_ = 0;
    int click_place_ = click_spacing;
    Random noise_{0, Stream::sound};
};

} // namespace mark1
