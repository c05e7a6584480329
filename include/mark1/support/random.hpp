#pragma once

#include "mark1/support/size_of.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace mark1 {

/// Each use of chance has its own stream, so that one never disturbs another.
enum class Stream : std::uint8_t {
    wiring,
    order,
    shifts,
    speckle,
    dealing,
    sound,
    faults,
    noise,
    trainer,
    survey,
    replugging,
    stimuli
};

/// SplitMix64 with its own ranges and shuffle: the standard ones differ between libraries.
class Random {
public:
    Random(std::uint64_t seed, Stream stream, std::uint64_t round = 0) : state_(seed) {
        state_ = next() + static_cast<std::uint64_t>(stream);
        state_ = next() + round;
    }

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    int below(int limit) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(limit)) >> 32U);
    }

    /// Both ends are included.
    int between(int low, int high) { return low + below(high - low + 1); }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (int left = size_of(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace mark1
