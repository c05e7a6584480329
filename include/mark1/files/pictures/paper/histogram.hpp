#pragma once

#include "mark1/machine/picture.hpp"

#include <array>
#include <numeric>

namespace mark1::paper {

class Histogram {
public:
    Histogram() = default;
    explicit Histogram(const Picture& picture) {
        for (const std::uint8_t value : picture.ink()) {
            add(value);
        }
    }

    void add(int value, int weight = 1) {
        counts_[value] += weight;
        total_ += weight;
    }

    [[nodiscard]] std::int64_t total() const { return total_; }
    [[nodiscard]] std::int64_t count_from(int value) const {
        return std::reduce(counts_.begin() + value, counts_.end());
    }
    /// The highest value that more than `count` of those added reach.
    [[nodiscard]] int reached_by(std::int64_t count) const {
        int value = Picture::full_ink;
        for (std::int64_t reached = counts_[value]; reached <= count && value > 0;) {
            reached += counts_[--value];
        }
        return value;
    }
    [[nodiscard]] int percentile(int percent) const {
        return reached_by((total_ - 1) * (100 - percent) / 100);
    }
    [[nodiscard]] int median() const { return percentile(50); }

private:
    std::array<std::int64_t, Picture::full_ink + 1> counts_{};
    std::int64_t total_ = 0;
};

} // namespace mark1::paper
