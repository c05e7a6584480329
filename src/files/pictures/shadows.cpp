#include "mark1/files/pictures/shadows.hpp"

#include <algorithm>

namespace mark1 {
namespace {

constexpr auto brighter = [](std::uint8_t one, std::uint8_t other) { return std::max(one, other); };
constexpr auto darker = [](std::uint8_t one, std::uint8_t other) { return std::min(one, other); };

/// Gives each pixel the pick of all within `reach`, in steps that double.
Picture spread(Picture picture, int reach, auto pick) {
    const auto pick_with = [&](std::span<std::uint8_t> out, std::span<const std::uint8_t> in,
                               std::size_t offset) {
        for (std::size_t at = offset; at < out.size(); ++at) {
            out[at] = pick(out[at], in[at - offset]);
        }
        for (std::size_t at = offset; at < out.size(); ++at) {
            out[at - offset] = pick(out[at - offset], in[at]);
        }
    };
    Picture before = picture;
    for (int done = 0; done < reach;) {
        const int step = std::min(done + 1, reach - done);
        before = picture;
        for (int y = 0; y < picture.height(); ++y) {
            pick_with(picture.row(y), before.row(y), step);
        }
        before = picture;
        pick_with(picture.ink(), before.ink(), static_cast<std::size_t>(step) * picture.width());
        done += step;
    }
    return picture;
}

/// The mean of each pixel and its neighbours along the row and the column.
Picture softened(const Picture& picture) {
    Picture soft = picture;
    const auto in = picture.ink();
    const auto out = soft.ink();
    const std::size_t below = picture.width();
    for (std::size_t row = below; row + below < in.size(); row += below) {
        for (std::size_t at = row + 1; at + 1 < row + below; ++at) {
            out[at] = static_cast<std::uint8_t>(
                (in[at - 1] + in[at + 1] + in[at - below] + in[at + below] + in[at] + 2) / 5);
        }
    }
    return soft;
}

/// Brightens each dark patch that a sharp edge closes in, up to the level at which it would leak
/// out to the picture's rim. That is a filled shape: a shadow comes from outside, or is soft.
Picture with_hollows_filled(const Picture& picture) {
    Picture level = picture;
    for (int y = 1; y + 1 < level.height(); ++y) {
        std::ranges::fill(level.row(y).subspan(1, level.width() - 2), Picture::full_ink);
    }
    const auto ground = picture.ink();
    const auto water = level.ink();
    const std::size_t below = picture.width();
    const auto drain = [&](std::size_t at, std::size_t one, std::size_t other) {
        constexpr int gentle_slope = 3;
        const auto leak = [&](std::size_t to) {
            return water[to] == ground[to] && ground[to] - ground[at] <= gentle_slope ? ground[at]
                                                                                      : water[to];
        };
        water[at] = std::max(ground[at], std::min({water[at], leak(one), leak(other)}));
    };
    for (int round = 0; round < 2; ++round) {
        for (std::size_t at = below; at < water.size(); ++at) {
            drain(at, at - 1, at - below);
        }
        for (std::size_t at = water.size() - below; at-- > 0;) {
            drain(at, at + 1, at + below);
        }
    }
    return level;
}

/// Thin marks lie far to one side of the local median, while noise and a shadow's edge lie to both.
/// On a light ground it takes strong evidence to believe in lighter ink.
bool ink_is_light(const Channels& channels, bool light_ground) {
    constexpr int blocks = 8;
    std::int64_t above = 0;
    std::int64_t beneath = 0;
    for (const Picture& channel : channels) {
        for (int block = 0; block < blocks * blocks; ++block) {
            const int left = block % blocks * channel.width() / blocks;
            const int top = block / blocks * channel.height() / blocks;
            const auto each_pixel = [&](auto visit) {
                for (int y = top; y < top + channel.height() / blocks; y += 2) {
                    std::ranges::for_each(channel.row(y).subspan(left, channel.width() / blocks),
                                          visit);
                }
            };
            Histogram histogram;
            each_pixel([&](std::uint8_t value) { histogram.add(value); });
            const int ground = histogram.median();
            each_pixel([&](int value) {
                (value > ground ? above : beneath) +=
                    std::int64_t{value - ground} * (value - ground);
            });
        }
    }
    return above > (light_ground ? 8 * beneath : beneath);
}

/// Raises `ink` to the share of the paper's light that `channel` lacks.
void add_shortfall(Picture& ink, const Picture& channel, const Picture& paper, int dimmest) {
    std::array<int, Picture::full_ink + 1> gain{};
    for (int light = 0; light <= Picture::full_ink; ++light) {
        gain[light] = 256 * Picture::full_ink / std::max({light, dimmest, 1});
    }
    const auto out = ink.ink();
    for (std::size_t at = 0; at < out.size(); ++at) {
        const int lacking = std::max(0, paper.ink()[at] - channel.ink()[at]);
        out[at] =
            brighter(out[at], static_cast<std::uint8_t>(lacking * gain[paper.ink()[at]] / 256));
    }
}

Histogram histogram_of(const Picture& picture) {
    Histogram histogram;
    for (const std::uint8_t value : picture.ink()) {
        histogram.add(value);
    }
    return histogram;
}

} // namespace

Picture ink_under_uneven_light(Channels channels) {
    const int longest = std::max(channels[0].width(), channels[0].height());
    const bool chalk = ink_is_light(
        channels, histogram_of(channels[1]).reached_by(std::ssize(channels[1].ink()) / 3) >
                      Picture::full_ink * 2 / 5);
    int brightest = 0;
    for (Picture& channel : channels) {
        if (chalk) {
            channel = inverted(std::move(channel));
        }
        brightest = std::max(brightest, histogram_of(channel).median());
    }
    Picture strokes(channels[0].width(), channels[0].height());
    Picture fills = strokes;
    for (const Picture& channel : channels) {
        // Brightening and then darkening by as much wipes out what is narrow, and keeps a shadow's
        // edge.
        const int reach = longest / 40 + 2;
        const Picture paper = spread(spread(softened(channel), reach, brighter), reach, darker);
        add_shortfall(strokes, channel, paper, brightest / 2);
        add_shortfall(fills, paper, with_hollows_filled(paper), brightest / 2);
    }

    const Histogram levels = histogram_of(strokes);
    const int typical = levels.median();
    const int noise =
        typical + 4 * (typical - levels.reached_by(std::ssize(strokes.ink()) * 84 / 100));
    // The darkest few pixels may be dirt, so the pen's strength is that of a short line's worth.
    const int pen = std::max({levels.reached_by(longest / 2), levels.reached_by(0) / 3,
                              histogram_of(fills).reached_by(longest)});
    constexpr int least_contrast = 12;
    const int faintest = std::max({noise, typical + (pen - typical) / 4, least_contrast});
    std::ranges::transform(
        strokes.ink(), fills.ink(), strokes.ink().begin(), [&](int stroke, int fill) {
            const int ink = stroke + fill;
            const bool shows = ink > faintest && pen > noise + least_contrast;
            // Two thirds of the pen's strength is full ink, so that a line in shadow counts as
            // much.
            return static_cast<std::uint8_t>(
                shows ? std::min(Picture::full_ink,
                                 (ink - typical) * Picture::full_ink * 3 / 2 / (pen - typical))
                      : 0);
        });
    return strokes;
}

} // namespace mark1
