#include "mark1/machine/framing.hpp"

#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <vector>

namespace mark1 {
namespace {

struct Spread {
    std::int64_t centre;
    std::int64_t length;
};

std::int64_t square_root(std::int64_t square) {
    std::int64_t root = 0;
    for (std::int64_t bit = 1 << 15; bit > 0; bit /= 2) {
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    }
    return root;
}

/// How much, in hundredths, two compromises lean one way.
struct Leanings {
    /// The ink's outer bounds follow one stray tail, and its mean and deviation follow where the
    /// pen lingered. Some of each does better than either.
    std::int64_t to_mean;
    /// The shorter side is stretched only part of the way, so that an oval is still not a circle.
    std::int64_t to_stretching;
};
constexpr std::int64_t wholly = 100;

std::int64_t blend(std::int64_t one, std::int64_t other, std::int64_t to_other) {
    return one * (wholly - to_other) + other * to_other;
}

Spread spread_of(const std::vector<std::uint32_t>& profile, std::int64_t to_mean) {
    const auto inked = [](std::uint32_t ink) { return ink > 0; };
    const auto first = std::find_if(profile.begin(), profile.end(), inked) - profile.begin();
    const auto end = profile.rend() - std::find_if(profile.rbegin(), profile.rend(), inked);
    const std::int64_t pixels = end - first;

    // Places are counted in parts of the bounds, so that no size of card overflows the sums.
    constexpr std::int64_t parts = 4096;
    std::int64_t total = 0;
    std::int64_t moment = 0;
    std::int64_t inertia = 0;
    for (std::int64_t pixel = 0; pixel < pixels; ++pixel) {
        const std::int64_t place =
            static_cast<int>((2 * pixel + 1) * parts) / static_cast<int>(2 * pixels);
        const std::int64_t ink = profile[static_cast<std::size_t>(first + pixel)];
        total += ink;
        moment += ink * place;
        inertia += ink * place * place;
    }
    total = std::max<std::int64_t>(total, 1);
    const std::int64_t mean = moment / total;
    const std::int64_t deviation = square_root(inertia / total - mean * mean);

    const std::int64_t bounds = pixels * Extent::per_pixel;
    const std::int64_t by_bounds = parts * 10 / 9;
    const std::int64_t by_deviation = deviation * 21 / 5;
    return {first * Extent::per_pixel + bounds * blend(parts / 2, mean, to_mean) / (wholly * parts),
            bounds * blend(by_bounds, by_deviation, to_mean) / (wholly * parts)};
}

Extent extent_of(Spread spread, std::int64_t longest, std::int64_t to_stretching) {
    const std::int64_t length = blend(longest, spread.length, to_stretching) / wholly;
    const std::int64_t cell = std::max<std::int64_t>(1, length / Retina::side);
    return {spread.centre - cell * Retina::side / 2, cell};
}

} // namespace

Frame whole_card(const Picture& picture) {
    constexpr std::int64_t share = Extent::per_pixel / Retina::side;
    return {{0, picture.width() * share}, {0, picture.height() * share}};
}

Frame frame_ink(const Picture& picture, std::uint8_t faint, bool close_up) {
    std::vector<std::uint32_t> columns(picture.width());
    std::vector<std::uint32_t> rows(picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        const auto pixels = picture.row(y);
        std::uint32_t in_row = 0;
        for (int x = 0; x < size_of(pixels); ++x) {
            const std::uint32_t ink = pixels[x] > faint ? pixels[x] : 0;
            columns[x] += ink;
            in_row += ink;
        }
        rows[y] = in_row;
    }
    const Leanings leanings = close_up ? Leanings{65, 65} : Leanings{50, 40};
    const Spread across = spread_of(columns, leanings.to_mean);
    const Spread down = spread_of(rows, leanings.to_mean);
    const std::int64_t longest = std::max(across.length, down.length);
    return {extent_of(across, longest, leanings.to_stretching),
            extent_of(down, longest, leanings.to_stretching)};
}

FrameOnCard on_card(const Frame& frame, const Picture& picture) {
    const auto share = [](std::int64_t length, int pixels) {
        return static_cast<float>(length) / static_cast<float>(pixels * Extent::per_pixel);
    };
    return {share(frame.across.start, picture.width()), share(frame.down.start, picture.height()),
            share(frame.across.length(), picture.width()),
            share(frame.down.length(), picture.height())};
}

} // namespace mark1
