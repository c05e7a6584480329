#include "mark1/files/pictures/paper/darkness.hpp"

#include "mark1/files/pictures/paper/histogram.hpp"

namespace mark1::paper {

int Darkness::noise(int side) const {
    Histogram highest;
    const int stride = std::max(side, longest_of(levels) / 24);
    for (int top = 0; top + side <= levels.height(); top += stride) {
        for (int left = 0; left + side <= levels.width(); left += stride) {
            if (on_paper(left, top) && on_paper(left + side - 1, top + side - 1)) {
                std::uint8_t most = 0;
                for (int y = top; y < top + side; ++y) {
                    most = std::max(most, highest_of(levels.row(y).subspan(left, side)));
                }
                highest.add(most);
            }
        }
    }
    // More than half of the squares may have ink in them.
    return highest.total() == 0 ? 0
                                : std::min(highest.median(), highest.percentile(20) * 3 / 2 + 2);
}

int Darkness::pen() const {
    // Only the darkest of each run counts, which is quick to find.
    constexpr int run = 16;
    const int stride = 1 + longest_of(levels) / 1500;
    Histogram darkest;
    for (int y = 0; y < levels.height(); y += stride) {
        for (int x = 0; x < levels.width(); x += run) {
            darkest.add(highest_of(levels.row(y).subspan(x, std::min(run, levels.width() - x))),
                        stride);
        }
    }
    return darkest.reached_by(longest_of(levels) / 14);
}

} // namespace mark1::paper
