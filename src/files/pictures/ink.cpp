#include "mark1/files/pictures/ink.hpp"

#include "mark1/files/pictures/shadows.hpp"
#include "mark1/files/pictures/specks.hpp"
#include "mark1/machine/camera.hpp"

#include <algorithm>
#include <cstdlib>

namespace mark1 {
namespace {

constexpr int full = Picture::full_ink;
/// In anything smaller, every pixel was meant.
constexpr int smallest_photo = 64;

/// Red, green and blue, with what is transparent laid on white; or on black if the rest is all
/// pale.
Channels flattened(const Raster& raster) {
    std::int64_t opaque = 0;
    std::int64_t dark = 0;
    for (const auto& [red, green, blue, opacity] : raster.pixels) {
        opaque += opacity;
        dark += red + green + blue < 2 * full ? opacity : 0;
    }
    const int backdrop = dark * 50 < opaque ? 0 : full;
    const Picture blank(raster.width, raster.height);
    Channels channels{blank, blank, blank};
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        std::ranges::transform(
            raster.pixels, channels[channel].ink().begin(), [&](const Raster::Pixel& pixel) {
                return static_cast<std::uint8_t>(
                    (pixel[channel] * pixel[3] + backdrop * (full - pixel[3]) + full / 2) / full);
            });
    }
    return channels;
}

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

Picture distance_from_ground(const Channels& channels) {
    Picture distance(channels[0].width(), channels[0].height());
    for (const Picture& channel : channels) {
        const int ground = ground_of(channel);
        std::ranges::transform(
            channel.ink(), distance.ink(), distance.ink().begin(), [&](int value, int so_far) {
                return static_cast<std::uint8_t>(std::max(so_far, std::abs(value - ground)));
            });
    }
    return distance;
}

/// Whether nearly every pixel is plain ground or plain ink, as in a drawing made on a computer.
bool two_toned(const Picture& distance) {
    const int strongest = std::ranges::max(distance.ink());
    const auto between = std::ranges::count_if(
        distance.ink(), [&](int ink) { return ink > 6 && ink < strongest * 7 / 8; });
    const auto inked =
        std::ranges::count_if(distance.ink(), [&](int ink) { return ink >= strongest * 7 / 8; });
    return between * 2 < inked;
}

} // namespace

Picture find_ink(const Raster& raster, Tidying tidying) {
    Channels channels = flattened(raster);
    Picture ink = distance_from_ground(channels);
    if (tidying == Tidying::off || std::min(raster.width, raster.height) < smallest_photo) {
        return ink;
    }
    if (!two_toned(ink)) {
        ink = ink_under_uneven_light(std::move(channels));
    }
    remove_specks(ink);
    return ink;
}

InkFound examine_picture(const Raster& raster, Tidying tidying) {
    Picture ink = find_ink(raster, tidying);
    const int drawings = Camera{}.expose(ink).retina.blank() ? 0 : 1;
    return {std::move(ink), drawings};
}

} // namespace mark1
