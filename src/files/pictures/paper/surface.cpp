#include "mark1/files/pictures/paper/surface.hpp"

#include "mark1/files/pictures/paper/histogram.hpp"
#include "mark1/files/pictures/paper/image_operations.hpp"

#include <cstdlib>
#include <numeric>

namespace mark1::paper {
namespace {

/// Below this, a share of the light says more of the noise than of the picture.
constexpr int dimmest_judged = 60;

/// An edge this sharp is no crease or stain.
constexpr int plain_edge = 20;

Picture gentler_than(int edge, Picture sharpness) {
    for (std::uint8_t& step : sharpness.ink()) {
        step = step <= edge ? Picture::full_ink : 0;
    }
    return sharpness;
}

std::uint8_t share_of(int part, int light) {
    const float share = static_cast<float>(part * Picture::full_ink) /
                        static_cast<float>(std::max(light, dimmest_judged));
    return static_cast<std::uint8_t>(std::clamp(static_cast<int>(share), 0, Picture::full_ink));
}

/// Raises `steps` to those between the pixels that are 3 and 1 before, and 1 and 3 after. A slope
/// changes three times as much over six pixels as over two, and a step no more.
void add_steps(std::span<std::uint8_t> steps,
               const std::array<std::span<const std::uint8_t>, 4>& round) {
    const auto [far_before, before, after, far_after] = round;
    const auto less = [](std::uint8_t one, std::uint8_t other) {
        return static_cast<std::uint8_t>(std::max(one, other) - other);
    };
    for (std::size_t x = 0; x < steps.size(); ++x) {
        const std::uint8_t near = less(after[x], before[x]) | less(before[x], after[x]);
        const std::uint8_t far =
            less(far_after[x], far_before[x]) | less(far_before[x], far_after[x]);
        const std::uint8_t step = less(near, less(far, near) / 2);
        steps[x] = std::max(std::max(steps[x], step), static_cast<std::uint8_t>(near / 5));
    }
}

Picture sharpness_of(const Channels& channels, const Picture& grey) {
    Picture steps(grey.width(), grey.height());
    for (const Picture& channel : channels) {
        const Picture wider = continued(channel, 3);
        for (int y = 0; y < grey.height(); ++y) {
            const auto from = [&](int across, int down) {
                return wider.row(y + 3 + down).subspan(3 + across);
            };
            add_steps(steps.row(y), {from(-3, 0), from(-1, 0), from(1, 0), from(3, 0)});
            add_steps(steps.row(y), {from(0, -3), from(0, -1), from(0, 1), from(0, 3)});
        }
    }
    combine(steps.ink(), grey.ink(), [](int step, int light) { return share_of(step, light); });
    return steps;
}

/// A stretch of the picture with no edge in it.
struct Region {
    Picture mask;
    Polygon hull;
    int area = 0;
    double centrality = 0; ///< Its area, with the middle of the picture counting most.
    std::array<double, 3> colour{};
    int grain = 0; ///< The usual level of `Overview::strokes`.
    int pen = 0;   ///< And nearly the highest.

    [[nodiscard]] bool inked() const { return pen > 10 + 3 * grain; }
    [[nodiscard]] double light() const { return (colour[0] + colour[1] + colour[2]) / 3; }
};

Region measured(const Patch& patch, const Overview& overview) {
    const int width = overview.strokes.width();
    const int height = overview.strokes.height();
    Region region{cropped(patch.mask, {-patch.box.left, -patch.box.top, width, height}), {}};
    region.hull = hull_of(region.mask);
    Histogram strokes;
    for (int y = patch.box.top; y < patch.box.top + patch.box.height; ++y) {
        const double down = 1 - std::abs(2 * (y + 0.5) / height - 1);
        for (int x = patch.box.left; x < patch.box.left + patch.box.width; ++x) {
            if (region.mask.row(y)[x] > 0) {
                ++region.area;
                region.centrality += 0.05 + down * (1 - std::abs(2 * (x + 0.5) / width - 1));
                strokes.add(overview.strokes.row(y)[x]);
                for (std::size_t channel = 0; channel < region.colour.size(); ++channel) {
                    region.colour[channel] += overview.bare[channel].row(y)[x];
                }
            }
        }
    }
    for (double& channel : region.colour) {
        channel /= region.area;
    }
    region.grain = strokes.median();
    region.pen = strokes.reached_by(5);
    return region;
}

std::vector<Region> regions_of(const Overview& overview, const Picture& sharpness, int least_edge) {
    std::vector<Region> regions;
    for (const Patch& patch :
         patches_of(gentler_than(least_edge, sharpness), 1, longest_of(sharpness) / 8)) {
        if (count_of(patch.mask) * 100L > std::ssize(sharpness.ink())) {
            regions.push_back(measured(patch, overview));
        }
    }
    return regions;
}

/// The straight sides of a hull, less those that the picture's rim has cut.
std::vector<Side> edges_of(const Polygon& hull, const Picture& picture) {
    const auto on_rim = [](double one, double other, int length) {
        constexpr double near = 3.5;
        return std::max(one, other) < near || std::min(one, other) > length - near;
    };
    std::vector<Side> sides = straight_sides(hull);
    std::erase_if(sides, [&](const Side& side) {
        return on_rim(side.from.x, side.to.x, picture.width()) ||
               on_rim(side.from.y, side.to.y, picture.height());
    });
    return sides;
}

std::optional<Corners> corners_within(const Polygon& hull, const std::vector<Side>& edges) {
    const auto corners = quadrilateral(edges);
    if (!corners) {
        return std::nullopt;
    }
    // A thumb or the picture's rim may hide a corner, but a round shape has little of any side.
    std::vector<double> lengths(edges.size());
    std::ranges::transform(edges, lengths.begin(), &Side::length);
    std::ranges::sort(lengths, std::greater{});
    const double shown = std::reduce(lengths.begin(), lengths.begin() + 4);
    const double share = area_of(hull) / area_of(*corners);
    const bool fits = share > 0.8 && share < 1.06 && shown > 2 * std::sqrt(area_of(*corners)) &&
                      shown > 0.75 * std::reduce(lengths.begin(), lengths.end());
    return fits ? corners : std::nullopt;
}

double likeness_to_paper(const Region& region) {
    const double solidity = region.area / area_of(region.hull);
    const bool cornered =
        corners_within(region.hull, edges_of(region.hull, region.mask)).has_value();
    const double light = region.light() + std::ranges::min(region.colour) + 20;
    return std::sqrt(region.centrality) * light * light * solidity * (region.inked() ? 2.5 : 1) *
           (cornered ? 2 : 1);
}

/// Whether `other` is more of the same paper, beyond a fold or the edge of a hard shadow. A desk
/// goes round the paper, has another colour, or has nothing drawn on it.
bool continues(const Region& paper, const Region& other) {
    const double shade = (other.light() + 1) / (paper.light() + 1);
    for (std::size_t channel = 0; channel < paper.colour.size(); ++channel) {
        if (std::abs(other.colour[channel] - shade * paper.colour[channel]) >
            4 + other.light() / 8) {
            return false;
        }
    }
    const Picture round_other = filled(other.hull, other.mask.width(), other.mask.height());
    return other.inked() && other.pen * 2 > paper.pen && other.grain <= 2 * paper.grain + 3 &&
           shade > 0.35 && count_of(both(round_other, paper.mask)) * 5 < paper.area &&
           count_of(both(dilated(paper.mask, 15), other.mask)) > longest_of(paper.mask) / 8;
}

/// Whether two long edges meet at a corner or face each other. One alone may be a shadow's.
bool two_sides_show(const Surface& surface) {
    constexpr std::size_t round_shape = 7;
    const double least = longest_of(surface.mask) / 6.0;
    return surface.edges.size() < round_shape &&
           std::ranges::any_of(surface.edges, [&](const Side& one) {
               return std::ranges::any_of(surface.edges, [&](const Side& other) {
                   return std::min(one.length(), other.length()) > least &&
                          one.along().dot(other.along()) < 0.6 * one.length() * other.length();
               });
           });
}

Surface surface_from(const Region& paper, const std::vector<Region>& regions,
                     const Overview& overview, const Picture& sharpness) {
    Picture mask = paper.mask;
    bool joined = false;
    for (const Region& other : regions) {
        if (&other != &paper && continues(paper, other)) {
            lay_on(mask, other.mask, 0, 0);
            joined = true;
        }
    }
    if (joined) {
        mask = closed(mask, 11, BeyondRim::continued);
    }
    const Polygon hull = hull_of(mask);
    Surface surface{{0, 0}, edges_of(hull, mask), std::nullopt, paper.inked()};
    surface.corners = corners_within(hull, surface.edges);
    Picture within = filled(hull, mask.width(), mask.height());
    if (surface.corners) {
        within = both(std::move(within), filled(*surface.corners, mask.width(), mask.height()));
    }
    // A filled shape is a hole in the paper, but a finger reaches in from outside.
    const Picture bare = reached_from(mask, both(gentler_than(plain_edge, sharpness), within));
    lay_on(mask, bare, 0, 0);
    const Picture outside =
        reached_from(inverted(dilated(within, 3)), inverted(both(std::move(mask), within)));
    surface.mask = inverted(outside);
    Histogram inside;
    Histogram round_it;
    for (std::size_t at = 0; at < outside.ink().size(); at += 3) {
        (within.ink()[at] > 0 ? inside : round_it).add(overview.colours[1].ink()[at]);
    }
    surface.stands_out =
        round_it.median() < paper.colour[1] &&
        inside.percentile(25) > std::max(0.55 * paper.colour[1], 0.8 * round_it.median());
    return surface;
}

} // namespace

Overview::Overview(Channels reduced)
    : colours(std::move(reduced)), bare(colours), strokes(grey_of(colours)), sharpness(0, 0) {
    for (Picture& channel : bare) {
        channel = closed(channel, longest_of(channel) / 32 * 2 + 3, BeyondRim::continued);
    }
    const Picture grey = grey_of(bare);
    combine(strokes.ink(), grey.ink(),
            [](int seen, int light) { return share_of(light - seen, light); });
    sharpness = sharpness_of(bare, grey);
    // The paper's edge casts a thin shadow.
    strokes = both(std::move(strokes), gentler_than(12, dilated(sharpness, 7)));
}

std::optional<Surface> find_surface(const Overview& overview) {
    // Widening the edges closes small gaps in them.
    const Picture sharpness = dilated(overview.sharpness, 3);
    std::vector<Region> regions;
    std::size_t best = 0;
    double best_likeness = 0;
    // A pale desk needs a keen eye for edges, and creased paper a dull one.
    for (const int least_edge : {plain_edge, 9, 4}) {
        std::vector<Region> tried = regions_of(overview, sharpness, least_edge);
        bool better = false;
        for (std::size_t at = 0; at < tried.size(); ++at) {
            if (const double likeness = likeness_to_paper(tried[at]); likeness > best_likeness) {
                best_likeness = likeness * 1.05;
                best = at;
                better = true;
            }
        }
        if (better) {
            regions = std::move(tried);
        }
    }
    if (regions.empty()) {
        return std::nullopt;
    }
    Surface surface = surface_from(regions[best], regions, overview, sharpness);
    const double share = count_of(surface.mask) / static_cast<double>(sharpness.ink().size());
    const bool solid = regions[best].area > 0.6 * area_of(regions[best].hull);
    // The less it looks like a sheet, the larger it must be.
    const double least_uncornered = surface.inked ? 0.12 : 0.25;
    const double least_sheet = surface.corners ? 0.03 : least_uncornered;
    // An overview so small is of a drawing that was cut out, with no room for a desk.
    const bool cut_out =
        std::min(sharpness.width(), sharpness.height()) < 32 || longest_of(sharpness) < 64;
    if ((!cut_out && solid && two_sides_show(surface) && share > least_sheet) ||
        (surface.inked && share > (cut_out ? 0.75 : 0.5))) {
        return surface;
    }
    // Bold shapes and hard shadows may cut up paper that fills the picture.
    const int smooth = count_of(gentler_than(plain_edge, sharpness));
    if (smooth * 10L > 7 * std::ssize(sharpness.ink())) {
        return Surface{inverted({sharpness.width(), sharpness.height()}), {}, std::nullopt};
    }
    return std::nullopt;
}

} // namespace mark1::paper
