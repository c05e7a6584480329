#include "mark1/hosts/desktop/sound.hpp"

#include "mark1/hosts/desktop/display.hpp"
#include "mark1/support/random.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <AL/alc.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mark1::ui {
namespace {

using namespace std::chrono_literals;

constexpr int sample_rate = 44'100;

double tone(double hertz, double time) {
    return std::sin(2 * std::numbers::pi * hertz * time);
}

void synthesise(sf::SoundBuffer& buffer, double seconds,
                const std::function<double(double)>& wave) {
    std::vector<sf::Int16> samples(static_cast<std::size_t>(seconds * sample_rate));
    for (int sample = 0; sample < size_of(samples); ++sample) {
        samples[sample] = static_cast<sf::Int16>(
            std::clamp(wave(double{1} * sample / sample_rate), -1.0, 1.0) * 32'000);
    }
    buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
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

struct Sound::Voices {
    sf::SoundBuffer hum_samples;
    sf::SoundBuffer click_samples;
    sf::Sound hum;
    sf::Sound click;
};

std::unique_ptr<Sound::Voices> Sound::open_device() {
    // SFML cannot be asked whether there is a device; it just prints errors for ever after.
    bool present = false;
    silently([&] {
        ALCdevice* device = alcOpenDevice(nullptr);
        present = device != nullptr && alcCloseDevice(device) == ALC_TRUE;
    });
    if (!present) {
        return nullptr;
    }
    auto voices = std::make_unique<Voices>();
    Random random(0, Stream::sound);
    synthesise(voices->hum_samples, 1, motor_wave);
    synthesise(voices->click_samples, 0.05,
               [&](double time) { return relay_wave(time, random.between(-100, 100) / 100.0); });
    voices->hum.setBuffer(voices->hum_samples);
    voices->hum.setLoop(true);
    voices->click.setBuffer(voices->click_samples);
    return voices;
}

Sound::Sound() = default;
Sound::~Sound() = default;

void Sound::follow(SoundState noise, bool muted, int volume) {
    const bool motors_running = noise.motors;
    const bool relays_moved =
        !last_activity_.empty() && !noise.relays.empty() && noise.relays != last_activity_;
    last_activity_ = std::move(noise.relays);
    if (!muted && (relays_moved || motors_running) && !std::exchange(asked_, true)) {
        opening_ = std::async(std::launch::async, open_device);
    }
    if (opening_.valid() && opening_.wait_for(0s) == std::future_status::ready) {
        voices_ = opening_.get();
    }
    if (!voices_) {
        return;
    }
    voices_->hum.setVolume(static_cast<float>(volume));
    voices_->click.setVolume(static_cast<float>(volume));
    const bool humming = voices_->hum.getStatus() == sf::Sound::Playing;
    if (motors_running && !muted && !humming) {
        voices_->hum.play();
    } else if ((!motors_running || muted) && humming) {
        voices_->hum.pause();
    }
    if (const auto now = std::chrono::steady_clock::now();
        relays_moved && !muted && now >= next_click_) {
        voices_->click.play();
        next_click_ = now + 90ms;
    }
}

} // namespace mark1::ui
