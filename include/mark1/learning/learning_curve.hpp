#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace mark1 {

/// The share of right answers among the last 20 cards, over a run of any length.
/// When the points grow too many, neighbours are averaged. Once a point covers 20 cards or more, it
/// is the plain share of those cards.
struct LearningCurve {
    static constexpr int window = 20;
    static constexpr int most_points = 128;
    static constexpr int all_right = 10'000;

    std::vector<int> points; ///< From 0 to `all_right`.
    std::int64_t cards = 0;
    std::int64_t cards_per_point = 1;
    std::uint32_t recent = 0; ///< A bit for each of the last cards; 1 is right.
    std::int64_t gathered = 0;

    void record(bool right) {
        recent = (recent << 1U | static_cast<std::uint32_t>(right)) & ((1U << window) - 1);
        gathered += right ? all_right : 0;
        if ((++cards & (cards_per_point - 1)) == 0) [[unlikely]] {
            add_point();
        }
    }

    /// The same for so many right answers in a row.
    void record_right(std::int64_t count) {
        while (count > 0) {
            const std::int64_t some =
                std::min(count, cards_per_point - (cards & (cards_per_point - 1)));
            const auto shift = static_cast<unsigned>(std::min<std::int64_t>(some - 1, window));
            recent = ~(~recent << shift);
            gathered += (some - 1) * all_right;
            cards += some - 1;
            record(true);
            count -= some;
        }
    }

    bool operator==(const LearningCurve&) const = default;

private:
    void add_point();
};

} // namespace mark1
