#pragma once

#include "mark1/app/mixer.hpp"

#include <future>
#include <memory>

namespace mark1::desktop {

/// Plays the mixer's samples. The device is opened at the first sound, and rests in a silence.
/// With no device, the program is simply silent.
class Speaker {
public:
    explicit Speaker(Mixer& mixer);
    ~Speaker();

    /// Call it each frame.
    void keep_playing();

private:
    class Stream;

    Mixer& mixer_;
    bool asked_ = false;
    std::future<std::unique_ptr<Stream>> opening_;
    std::unique_ptr<Stream> stream_;
};

} // namespace mark1::desktop
