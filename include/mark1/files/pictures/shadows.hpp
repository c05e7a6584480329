#pragma once

#include "mark1/machine/picture.hpp"

#include <array>

namespace mark1 {

/// The brightness of red, green and blue.
using Channels = std::array<Picture, 3>;

/// The ink in a photo: what stands out from the paper right beside it, and from that paper's noise.
Picture ink_under_uneven_light(Channels channels);

class Histogram {
public:
    void add(std::uint8_t value, int weight = 1) {
        counts_[value] += weight;
        total_ += weight;
    }

    /// The highest value that more than `count` of those added reach.
    [[nodiscard]] int reached_by(std::int64_t count) const {
        int value = Picture::full_ink;
        for (std::int64_t reached = counts_[value]; reached <= count && value > 0;) {
            reached += counts_[--value];
        }
        return value;
    }
    [[nodiscard]] int median() const { return reached_by((total_ - 1) / 2); }

private:
    std::array<std::int64_t, Picture::full_ink + 1> counts_{};
    std::int64_t total_ = 0;
};

} // namespace mark1
