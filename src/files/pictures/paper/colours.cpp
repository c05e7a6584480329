#include "mark1/files/pictures/paper/colours.hpp"

#include "mark1/files/pictures/paper/histogram.hpp"
#include "mark1/files/pictures/paper/image_operations.hpp"

#include <cstdlib>

namespace mark1::paper {
namespace {

/// The median. The rim counts more, since a bold shape may fill most of the middle.
int ground_of(const Picture& channel) {
    constexpr int rim_weight = 4;
    const auto on_rim = [](int place, int length) {
        return std::min(place, length - 1 - place) * 10 < length;
    };
    Histogram histogram;
    for (int y = 0; y < channel.height(); ++y) {
        const auto row = channel.row(y);
        for (int x = 0; x < channel.width(); ++x) {
            histogram.add(
                row[x], on_rim(x, channel.width()) || on_rim(y, channel.height()) ? rim_weight : 1);
        }
    }
    return histogram.median();
}

std::uint8_t laid_on(int backdrop, const Raster::Pixel& pixel, std::size_t channel) {
    constexpr int full = Picture::full_ink;
    return static_cast<std::uint8_t>(
        (pixel[channel] * pixel[3] + backdrop * (full - pixel[3]) + full / 2) / full);
}

} // namespace

int backdrop_for(const Raster& raster) {
    std::int64_t opaque = 0;
    std::int64_t dark = 0;
    for (const auto& [red, green, blue, opacity] : raster.pixels) {
        opaque += opacity;
        dark += red + green + blue < 2 * Picture::full_ink ? opacity : 0;
    }
    return dark * 50 < opaque ? 0 : Picture::full_ink;
}

void make_opaque(std::span<Raster::Pixel> pixels, int backdrop) {
    if (all_opaque(pixels)) {
        return;
    }
    for (Raster::Pixel& pixel : pixels) {
        pixel = {laid_on(backdrop, pixel, 0), laid_on(backdrop, pixel, 1),
                 laid_on(backdrop, pixel, 2), Picture::full_ink};
    }
}

Channels channels_of(const Raster& raster, int backdrop) {
    const Picture blank(raster.width, raster.height);
    Channels channels{blank, blank, blank};
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        std::ranges::transform(
            raster.pixels, channels[channel].ink().begin(),
            [=](const Raster::Pixel& pixel) { return laid_on(backdrop, pixel, channel); });
    }
    return channels;
}

Picture grey_of(const Channels& channels) {
    Picture grey = channels[0];
    const std::array in{channels[0].ink(), channels[1].ink(), channels[2].ink()};
    const auto out = grey.ink();
    for (std::size_t at = 0; at < out.size(); ++at) {
        out[at] = static_cast<std::uint8_t>((in[0][at] + in[1][at] + in[2][at]) / 3);
    }
    return grey;
}

Picture distance_from_ground(const Channels& channels) {
    Picture distance(channels[0].width(), channels[0].height());
    for (const Picture& channel : channels) {
        const int ground = ground_of(channel);
        combine(distance.ink(), channel.ink(), [=](int so_far, int value) {
            return static_cast<std::uint8_t>(std::max(so_far, std::abs(value - ground)));
        });
    }
    return distance;
}

} // namespace mark1::paper
