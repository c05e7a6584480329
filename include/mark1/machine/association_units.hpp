#pragma once

#include "mark1/machine/plugboard.hpp"
#include "mark1/machine/retina.hpp"
#include "mark1/support/parallel.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace mark1 {

/// Which A-units fire for one card: a bit each, 64 to a word.
using Activity = std::span<const std::uint64_t>;

constexpr int units_per_word = 64;

constexpr int words_for(int units) {
    return (units + units_per_word - 1) / units_per_word;
}

inline bool fires(Activity activity, int unit) {
    return ((activity[unit / units_per_word] >> unit % units_per_word) & 1U) != 0;
}

int firing_count(Activity activity);

/// The A-units' relays: their activity for each card of a batch.
class Activities {
public:
    Activities() = default;
    Activities(const Plugboard& plugboard, std::span<const Retina> retinas, Threads threads = {});

    /// How many cards to take at once: enough to share between threads, few enough for the cache.
    static int batch_size(const Plugboard& plugboard);

    Activity operator[](int card) const { return Activity(bits_).subspan(card * words_, words_); }

private:
    std::size_t words_ = 0;
    std::vector<std::uint64_t> bits_;
};

} // namespace mark1
