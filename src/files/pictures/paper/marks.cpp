#include "mark1/files/pictures/paper/marks.hpp"

#include "mark1/files/pictures/paper/histogram.hpp"
#include "mark1/files/pictures/paper/image_operations.hpp"

namespace mark1::paper {
namespace {

struct Thresholds {
    int faintest_pixel;
    int faintest_mark;
};

int noise_of(const Darkness& darkness) {
    // On a crowded page, only the smallest squares are bare.
    return std::min(darkness.noise(std::clamp(longest_of(darkness.levels) / 20, 3, 12)),
                    3 * darkness.noise(3) + 20);
}

Thresholds thresholds_for(int noise, int pen, int ruling) {
    constexpr int least_contrast = 10;
    // Scraps of the printed lines may be left.
    const int scraps = pen > ruling ? std::min(ruling * 3 / 2, pen * 3 / 5) : ruling * 3 / 2;
    return {std::max({noise * 5 / 4, pen / 8, scraps * 2 / 3, least_contrast}),
            std::max({noise * 7 / 4, pen / 5, scraps, 2 * least_contrast})};
}

Steps<> blur_in_bands(Picture& levels) {
    constexpr int band = 128;
    Picture soft(levels.width(), levels.height());
    for (int top = 0; top < levels.height(); top += band) {
        const int height = std::min(band, levels.height() - top);
        const Picture part = blurred(cropped(levels, {0, top - 1, levels.width(), height + 2}));
        lay_on(soft, cropped(part, {0, 1, levels.width(), height}), 0, top);
        co_yield {};
    }
    levels = std::move(soft);
}

/// `levels` is the part of the photo at `place`, and `gain` is in 256ths.
Mark mark_from(const Patch& patch, const Picture& levels, const PhotoBox& place, int strength,
               int gain) {
    Mark mark{patch.box, cropped(levels, patch.box), strength};
    const Picture mask = cropped(patch.mask, {-1, -1, patch.box.width + 2, patch.box.height + 2});
    for (int y = 0; y < mark.box.height; ++y) {
        const auto ink = mark.ink.row(y);
        const std::array rows{mask.row(y), mask.row(y + 1), mask.row(y + 2)};
        for (int x = 0; x < mark.box.width; ++x) {
            if (rows[1][x + 1] == 0) {
                ink[x] = 0;
                continue;
            }
            ink[x] = static_cast<std::uint8_t>(std::min(Picture::full_ink, ink[x] * gain / 256));
            mark.amount += ink[x];
            ++mark.area;
            const auto solid = [&](const auto& row) {
                return (row[x] & row[x + 1] & row[x + 2]) != 0;
            };
            mark.outline += static_cast<int>(!std::ranges::all_of(rows, solid));
        }
    }
    mark.box.left += place.left;
    mark.box.top += place.top;
    return mark;
}

/// The level of the paper just outside the box, which is high in a smudge or a crease.
int level_round(const Picture& levels, const PhotoBox& box) {
    const PhotoBox wider{box.left - 2, box.top - 2, box.width + 4, box.height + 4};
    Histogram round;
    for (const PhotoBox& side : {PhotoBox{wider.left, wider.top, wider.width, 1},
                                 {wider.left, wider.top + wider.height - 1, wider.width, 1},
                                 {wider.left, wider.top, 1, wider.height},
                                 {wider.left + wider.width - 1, wider.top, 1, wider.height}}) {
        const Picture strip = cropped(levels, side);
        for (const std::uint8_t level : strip.ink()) {
            round.add(level);
        }
    }
    return round.percentile(70);
}

/// Judges a cluster by its own strength, so that pencil and marker can share a page.
void add_marks(std::vector<Mark>& marks, const Picture& all, const Patch& cluster,
               Thresholds thresholds) {
    Picture levels = cropped(all, cluster.box);
    const int block = cluster.box.width / cluster.mask.width();
    Histogram histogram;
    for (int y = 0; y < levels.height(); ++y) {
        const auto row = levels.row(y);
        const auto mask = cluster.mask.row(y / block);
        for (int x = 0; x < levels.width(); ++x) {
            if (row[x] < thresholds.faintest_pixel || mask[x / block] == 0) {
                row[x] = 0;
            } else {
                histogram.add(row[x]);
            }
        }
    }
    const int strength = histogram.reached_by(histogram.total() / 10 + 1);
    if (strength < thresholds.faintest_mark ||
        strength < thresholds.faintest_mark / 2 + 2 * level_round(all, cluster.box)) {
        return;
    }
    // Full ink is less than its strength, so that a line in shadow counts as much. A thin line
    // covers few of its pixels whole, and so its usual level must do.
    const int faintest = strength * 3 / 10;
    const std::int64_t area = histogram.count_from(faintest);
    const bool broad = area > 40L * longest_of(cluster.box);
    const int usual = broad ? strength * 3 / 4 : histogram.reached_by(area * 2 / 3);
    const int gain = 256 * Picture::full_ink / usual;
    for (const Patch& patch : patches_of(levels, faintest, 3)) {
        marks.push_back(mark_from(patch, levels, cluster.box, strength, gain));
    }
}

} // namespace

Steps<std::vector<Mark>> find_marks(Darkness& darkness) {
    std::vector<Mark> marks;
    if (darkness.exact) {
        // The halo that JPEG leaves round a line would join specks to it.
        const int strongest = highest_of(darkness.levels.ink());
        for (const Patch& patch : patches_of(darkness.levels, strongest / 8 + 1)) {
            marks.push_back(mark_from(patch, darkness.levels, {}, strongest, 256));
        }
        co_return marks;
    }
    int noise = noise_of(darkness);
    int pen = darkness.pen();
    if (noise > 12 && pen < 3 * noise) {
        co_await blur_in_bands(darkness.levels);
        noise = noise_of(darkness);
        pen = darkness.pen();
    }
    co_yield {};
    const Thresholds thresholds = thresholds_for(noise, pen, darkness.ruling);
    if (thresholds.faintest_mark > Picture::full_ink) {
        co_return marks;
    }
    const std::vector<Patch> clusters = coarse_patches_of(
        darkness.levels, thresholds.faintest_pixel, longest_of(darkness.levels) > 2100 ? 4 : 2);
    for (const Patch& cluster : clusters) {
        co_yield {};
        add_marks(marks, darkness.levels, cluster, thresholds);
    }
    co_return marks;
}

} // namespace mark1::paper
