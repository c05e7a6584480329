#pragma once

#include "mark1/ui/screens/screen.hpp"

#include <chrono>
#include <future>
#include <memory>

namespace mark1::ui {

/// Relays that click when the lamps change, and motors that hum while they run.
/// The device is opened at the first sound; with none, the console is simply silent.
class Sound {
public:
    Sound();
    ~Sound();

    void follow(SoundState noise, bool muted, int volume);

private:
    struct Voices;
    static std::unique_ptr<Voices> open_device();

    std::future<std::unique_ptr<Voices>> opening_;
    bool asked_ = false;
    std::unique_ptr<Voices> voices_;
    std::vector<std::uint64_t> last_activity_;
    std::chrono::steady_clock::time_point next_click_;
};

} // namespace mark1::ui
