#include "mark1/hosts/desktop/speaker.hpp"

#include "mark1/support/platform.hpp"

#include <SFML/Audio/SoundStream.hpp>

#include <AL/alc.h>

namespace mark1::desktop {
namespace {

/// SFML cannot be asked this; with no device it just prints errors for ever after.
bool has_sound_device() {
    bool present = false;
    silently([&] {
        ALCdevice* device = alcOpenDevice(nullptr);
        present = device != nullptr && alcCloseDevice(device) == ALC_TRUE;
    });
    return present;
}

} // namespace

class Speaker::Stream final : public sf::SoundStream {
public:
    explicit Stream(Mixer& mixer) : mixer_(mixer) { initialize(1, Mixer::sample_rate); }
    ~Stream() override { stop(); }

private:
    /// On SFML's thread.
    bool onGetData(Chunk& chunk) override {
        constexpr int chunks_before_rest = 100;
        silent_chunks_ = mixer_.silent() ? silent_chunks_ + 1 : 0;
        mixer_.fill(samples_);
        chunk = {samples_.data(), samples_.size()};
        return silent_chunks_ < chunks_before_rest;
    }
    void onSeek(sf::Time /*place*/) override {}

    Mixer& mixer_;
    /// SFML queues three of these, and looks at them every 10 ms.
    std::array<std::int16_t, 1024> samples_{};
    int silent_chunks_ = 0;
};

Speaker::Speaker(Mixer& mixer) : mixer_(mixer) {}
Speaker::~Speaker() = default;

void Speaker::keep_playing() {
    if (mixer_.silent()) {
        return;
    }
    if (!std::exchange(asked_, true)) {
        opening_ = std::async(std::launch::async, [&mixer = mixer_] {
            return has_sound_device() ? std::make_unique<Stream>(mixer) : nullptr;
        });
    }
    if (opening_.valid() &&
        opening_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        stream_ = opening_.get();
    }
    if (stream_ && stream_->getStatus() == sf::SoundSource::Stopped) {
        stream_->play();
    }
}

} // namespace mark1::desktop
