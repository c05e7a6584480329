#pragma once

#include "mark1/support/random.hpp"

namespace mark1 {

/// A share, in hundredths of a percent, so that no computer rounds it differently.
struct Percent {
    static constexpr int whole = 10'000;

    int hundredths = 0;

    /// To the nearest whole number.
    [[nodiscard]] int of(int count) const {
        return static_cast<int>((std::int64_t{count} * hundredths + whole / 2) / whole);
    }
    [[nodiscard]] bool befalls(Random& random) const { return random.below(whole) < hundredths; }
    explicit operator bool() const { return hundredths > 0; }

    bool operator==(const Percent&) const = default;
};

constexpr Percent percent(int whole_percent) {
    return {whole_percent * Percent::whole / 100};
}

} // namespace mark1
