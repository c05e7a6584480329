#include "mark1/files/pictures/paper/geometry.hpp"

#include "mark1/support/size_of.hpp"

#include <limits>

namespace mark1::paper {

PhotoBox box_round(const PhotoBox& one, const PhotoBox& other) {
    const int left = std::min(one.left, other.left);
    const int top = std::min(one.top, other.top);
    return {left, top, std::max(one.left + one.width, other.left + other.width) - left,
            std::max(one.top + one.height, other.top + other.height) - top};
}

PhotoBox box_round(std::span<const Spot> spots) {
    const auto [left, right] = std::ranges::minmax(spots, {}, &Spot::x);
    const auto [top, bottom] = std::ranges::minmax(spots, {}, &Spot::y);
    return {rounded(left.x), rounded(top.y), std::max(1, rounded(right.x) - rounded(left.x)),
            std::max(1, rounded(bottom.y) - rounded(top.y))};
}

Corners corners_of(const PhotoBox& box) {
    const double left = box.left;
    const double top = box.top;
    return {{{left, top},
             {left + box.width, top},
             {left + box.width, top + box.height},
             {left, top + box.height}}};
}

int gap_across(const PhotoBox& one, const PhotoBox& other) {
    return box_round(one, other).width - one.width - other.width;
}

int gap_down(const PhotoBox& one, const PhotoBox& other) {
    return box_round(one, other).height - one.height - other.height;
}

Polygon hull_of(const Picture& picture, Spot origin) {
    const auto extend = [](Polygon& chain, Spot next, double turn) {
        while (chain.size() > 1 &&
               turn * (chain.back() - chain[chain.size() - 2]).cross(next - chain.back()) <= 0) {
            chain.pop_back();
        }
        chain.push_back(next);
    };
    const auto inked = [](std::uint8_t ink) { return ink > 0; };
    Polygon right;
    Polygon left;
    for (int y = 0; y < picture.height(); ++y) {
        const auto row = picture.row(y);
        const auto first = std::find_if(row.begin(), row.end(), inked) - row.begin();
        if (first == picture.width()) {
            continue;
        }
        const auto end = row.rend() - std::find_if(row.rbegin(), row.rend(), inked);
        // A hair short of the next row, so that no two spots of a chain are level.
        for (const double down : {y + 0.0, y + 0.999}) {
            extend(right, origin + Spot{static_cast<double>(end), down}, 1);
            extend(left, origin + Spot{static_cast<double>(first), down}, -1);
        }
    }
    right.insert(right.end(), left.rbegin(), left.rend());
    return right;
}

double area_of(std::span<const Spot> polygon) {
    double twice = 0;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        twice += polygon[at].cross(polygon[(at + 1) % polygon.size()]);
    }
    return twice / 2;
}

Picture filled(std::span<const Spot> polygon, int width, int height) {
    Picture picture(width, height);
    for (int y = 0; y < height; ++y) {
        int first = width;
        int end = 0;
        for (std::size_t at = 0; at < polygon.size(); ++at) {
            const Spot from = polygon[at];
            const Spot to = polygon[(at + 1) % polygon.size()];
            if ((from.y < y + 0.5) != (to.y < y + 0.5)) {
                const int x =
                    rounded(from.x + (to.x - from.x) * (y + 0.5 - from.y) / (to.y - from.y));
                first = std::clamp(x, 0, first);
                end = std::clamp(x, end, width);
            }
        }
        if (first < end) {
            std::ranges::fill(picture.row(y).subspan(first, end - first), Picture::full_ink);
        }
    }
    return picture;
}

std::vector<Side> straight_sides(Polygon polygon) {
    const double size = std::sqrt(area_of(polygon));
    const double tolerance = 1 + size / 80;
    while (polygon.size() > 3) {
        int flattest = 0;
        double least = std::numeric_limits<double>::max();
        for (int at = 0; at < size_of(polygon); ++at) {
            const Spot before = polygon[(at + polygon.size() - 1) % polygon.size()];
            const Spot chord = polygon[(at + 1) % polygon.size()] - before;
            const double bulge = (polygon[at] - before).cross(chord) / chord.length();
            if (bulge < least) {
                least = bulge;
                flattest = at;
            }
        }
        if (least > tolerance) {
            break;
        }
        polygon.erase(polygon.begin() + flattest);
    }
    std::vector<Side> sides;
    for (std::size_t at = 0; at < polygon.size(); ++at) {
        const Side side{polygon[at], polygon[(at + 1) % polygon.size()]};
        if (side.length() > size / 4) {
            sides.push_back(side);
        }
    }
    return sides;
}

std::optional<Corners> quadrilateral(std::vector<Side> sides) {
    Corners corners;
    while (sides.size() > corners.size()) {
        sides.erase(std::ranges::min_element(sides, {}, &Side::length));
    }
    if (sides.size() < corners.size()) {
        return std::nullopt;
    }
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const Side& one = sides[at];
        const Side& next = sides[(at + 1) % sides.size()];
        const double turn = one.along().cross(next.along());
        if (constexpr double least_sine = 0.7; turn < least_sine * one.length() * next.length()) {
            return std::nullopt;
        }
        corners[at] = one.from + one.along() * ((next.from - one.from).cross(next.along()) / turn);
    }
    return corners;
}

} // namespace mark1::paper
