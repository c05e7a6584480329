#include "mark1/files/pictures/paper/lighting.hpp"

#include "mark1/files/pictures/paper/histogram.hpp"
#include "mark1/files/pictures/paper/image_operations.hpp"

#include <cstdlib>

namespace mark1::paper {
namespace {

/// The edge of a filled shape is sharper than this.
constexpr int least_sharp = 20;

/// Where `higher` is brighter than `lower` by more than `percent` of itself.
Picture darker_by(int percent, const Picture& lower, Picture higher) {
    combine(higher.ink(), lower.ink(), [=](int high, int low) {
        return static_cast<std::uint8_t>((high - low - 2) * 100 > percent * high ? 255 : 0);
    });
    return higher;
}

/// The patches of the surface that are darker than `level`: by `percent` along a sharp edge, which
/// is long for their size. Only those that reach into `part` count.
Picture sharp_patches(const Overview& overview, const Surface& surface, const Picture& bare,
                      const Picture& level, int percent, const PhotoBox& part) {
    const Picture deep = darker_by(percent, bare, level);
    Picture found(bare.width(), bare.height());
    for (const auto& [box, mask] :
         patches_of(both(darker_by(percent / 3, bare, level), surface.mask), 1, 3)) {
        int sharp = 0;
        for (int y = 0; y < box.height; ++y) {
            for (int x = 0; x < box.width; ++x) {
                sharp += static_cast<int>(
                    (mask.row(y)[x] & deep.row(box.top + y)[box.left + x]) > 0 &&
                    overview.sharpness.row(box.top + y)[box.left + x] > least_sharp);
            }
        }
        if (sharp > longest_of(box) && gap_between(box, part) < 0) {
            lay_on(found, mask, box.left, box.top);
        }
    }
    return found;
}

Picture least_of(const Channels& channels) {
    Picture least = channels[0];
    for (const Picture& channel : channels) {
        combine(least.ink(), channel.ink(),
                [](auto one, auto other) { return std::min(one, other); });
    }
    return least;
}

/// Brightens filled shapes and broad strokes to the paper round them.
void wipe_out_shapes(Channels& light, const Surface& surface, const Overview& overview) {
    const Picture bare = least_of(light);
    const auto brighten = [&](int percent, const PhotoBox& part, const auto& level_of) {
        const Picture patches =
            sharp_patches(overview, surface, bare, level_of(bare), percent, part);
        if (count_of(patches) == 0) {
            return;
        }
        const Picture wider = dilated(patches, 3);
        for (std::size_t channel = 0; channel < light.size(); ++channel) {
            lay_on(light[channel], both(level_of(overview.bare[channel]), wider), 0, 0);
        }
    };
    const int width = bare.width();
    const int height = bare.height();
    // A filled shape has paper all round it, while a shadow comes from outside or is soft.
    brighten(12, {0, 0, width, height},
             [&](const Picture& picture) { return with_hollows_filled(picture, surface.mask); });
    // A broad stroke may reach the rim of a picture that was cut close. It is darker than a shadow.
    if (surface.edges.size() < 2) {
        brighten(55, {width / 3, height / 3, width / 3, height / 3}, [](const Picture& picture) {
            return closed(picture, longest_of(picture) / 8 * 2 + 1, BeyondRim::nothing);
        });
    }
}

/// Gains are in these parts.
constexpr int gain_unit = 256;

void take_from_light(std::span<Raster::Pixel> pixels, std::span<const Raster::Pixel> light,
                     std::span<const std::array<std::uint16_t, 4>> gains, std::uint8_t flip) {
    for (std::size_t x = 0; x < pixels.size(); ++x) {
        for (std::size_t channel = 0; channel < 4; ++channel) {
            const std::uint8_t full = light[x][channel];
            const auto lack = static_cast<std::uint8_t>(
                full - std::min<std::uint8_t>(full, pixels[x][channel] ^ flip));
            pixels[x][channel] = static_cast<std::uint8_t>(
                static_cast<std::uint16_t>(lack * gains[x][channel]) / gain_unit);
        }
    }
}

} // namespace

bool strokes_are_light(const Channels& reduced) {
    const Picture grey = grey_of(reduced);
    const Picture half = halved(grey);
    const Picture ground = median_filtered(half, 5);
    // Thin marks lie beyond all the ground near them, which an edge or a corner does not.
    const auto weight_at = [](const Picture& picture, int x, int y) {
        return std::min(x + 1, picture.width() - x) * std::min(y + 1, picture.height() - y);
    };
    Histogram middle;
    Histogram rim;
    for (int y = 0; y < half.height(); ++y) {
        for (int x = 0; x < half.width(); ++x) {
            middle.add(ground.row(y)[x], 16 * weight_at(half, x, y));
            rim.add(half.row(y)[x],
                    static_cast<int>(x % (half.width() - 1) == 0 || y % (half.height() - 1) == 0));
        }
    }
    // The gap between two broad strokes is thin too, but no lighter than the paper.
    const int usual = middle.percentile(67);
    const Picture lightest = dilated(ground, 3);
    const Picture darkest = eroded(ground, 3);
    std::int64_t above = 0;
    std::int64_t beneath = 0;
    for (int y = 0; y < 2 * half.height(); ++y) {
        for (int x = 0; x < 2 * half.width(); ++x) {
            constexpr int grain = 4;
            const int level = grey.row(y)[x];
            const bool gap = level < usual * 5 / 4;
            const std::int64_t over =
                gap ? 0 : std::max(0, level - lightest.row(y / 2)[x / 2] - grain);
            const std::int64_t under = std::max(0, darkest.row(y / 2)[x / 2] - level - grain);
            above += over * over * weight_at(grey, x, y);
            beneath += under * under * weight_at(grey, x, y);
        }
    }
    // On a light ground it takes strong evidence to believe in lighter ink.
    const bool light_ground = usual > Picture::full_ink * 2 / 5;
    if (above > (light_ground ? 8 : 2) * beneath + middle.total() / 20) {
        return true;
    }
    // Broad strokes are no thin marks. They leave the rim and most of the picture dark, and have no
    // room for a large square, as paper has.
    const Histogram levels(half);
    const int bright = levels.percentile(98);
    if (std::max(levels.median(), rim.percentile(85)) * 2 > bright) {
        return false;
    }
    const int square = std::min(half.width(), half.height()) / 6 * 2 + 1;
    // On a page that is full of drawings, there is room for it only once those are smoothed away.
    constexpr int least_square_on_a_page = 15;
    const Picture& bare = square >= least_square_on_a_page ? ground : half;
    return std::ranges::max(eroded(bare, square).ink()) * 2 < bright;
}

Channels light_on(const Surface& surface, const Overview& overview) {
    Channels light = overview.bare;
    if (highest_of(both(overview.sharpness, surface.mask).ink()) > least_sharp) {
        wipe_out_shapes(light, surface, overview);
    }
    // The overview blurs a shadow's edge. Taking its darker side leaves no line of false ink.
    for (Picture& channel : light) {
        channel = eroded(channel, 3);
    }
    return light;
}

int Lighting::dimmest() const {
    int brightest = 0;
    for (const Picture& channel : light) {
        Histogram levels;
        for (std::size_t at = 0; at < mask.ink().size(); at += 7) {
            levels.add(channel.ink()[at], mask.ink()[at]);
        }
        brightest = std::max(brightest, levels.median());
    }
    return std::max(brightest * 2 / 3, 24);
}

void Lighting::darkness_of(const Raster& photo, int block_row, int dimmest,
                           Picture& darkness) const {
    // The light and its reciprocal, for each byte of a row, so that the work becomes vector code.
    std::vector<Raster::Pixel> full(photo.width);
    std::vector<std::array<std::uint16_t, 4>> gains(photo.width);
    for (int column = 0; column < mask.width(); ++column) {
        if (mask.row(block_row)[column] == 0) {
            continue;
        }
        Raster::Pixel level{};
        std::array<std::uint16_t, 4> gain{};
        for (std::size_t channel = 0; channel < light.size(); ++channel) {
            level[channel] = light[channel].row(block_row)[column];
            gain[channel] = static_cast<std::uint16_t>(gain_unit * Picture::full_ink /
                                                       std::max<int>(level[channel], dimmest));
        }
        const int left = column * block;
        const int width = std::min(block, photo.width - left);
        std::fill_n(full.begin() + left, width, level);
        std::fill_n(gains.begin() + left, width, gain);
    }
    const std::uint8_t flip = negative ? Picture::full_ink : 0;
    std::vector<Raster::Pixel> lacks(photo.width);
    for (int y = block_row * block; y < std::min(photo.height, (block_row + 1) * block); ++y) {
        std::ranges::copy(photo.row(y), lacks.begin());
        make_opaque(lacks, backdrop);
        take_from_light(lacks, full, gains, flip);
        std::ranges::transform(lacks, darkness.row(y).begin(), [](const Raster::Pixel& lack) {
            // The mean has the least noise, but a yellow pen takes only the blue.
            const auto sum = static_cast<std::uint16_t>(lack[0] + lack[1] + lack[2]);
            const auto most =
                static_cast<std::uint16_t>(2 * std::max(lack[0], std::max(lack[1], lack[2])));
            return static_cast<std::uint8_t>(std::max(sum, most) / 3);
        });
    }
}

} // namespace mark1::paper
