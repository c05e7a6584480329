#include "mark1/files/pictures/paper/flattening.hpp"

namespace mark1::paper {
namespace {

/// The rectangle's true width over its height, for a lens like a phone's or a webcam's.
double true_shape(const Corners& corners, int width, int height) {
    const Spot first = corners[0];
    const Spot second = corners[1];
    const Spot third = corners[2];
    const Spot last = corners[3];
    // The diagonals of a rectangle halve each other, which gives each corner's relative depth.
    const double turn = (third - first).cross(last - second);
    const double along_one = (second - first).cross(last - second) / turn;
    const double along_other = (second - first).cross(third - first) / turn;
    const Spot middle{width / 2.0, height / 2.0};
    const double focal_length = 0.85 * std::max(width, height);
    const auto distance_to = [&](Spot corner, double depth) {
        return std::hypot(((corner - middle) * depth - (first - middle) * (1 - along_one)).length(),
                          focal_length * (depth - (1 - along_one)));
    };
    return distance_to(second, 1 - along_other) / distance_to(last, along_other);
}

} // namespace

Flattening::Flattening(Corners corners, int width, int height) {
    // The top is the side that, with its opposite, runs most nearly to the right.
    const auto rightwards = [&] {
        const Spot along = corners[1] - corners[0] + corners[2] - corners[3];
        return along.x / along.length();
    };
    Corners best = corners;
    double most = -1;
    for (std::size_t turn = 0; turn < corners.size(); ++turn) {
        if (rightwards() > most) {
            most = rightwards();
            best = corners;
        }
        std::rotate(corners.begin(), corners.begin() + 1, corners.end());
    }
    const double shape = true_shape(best, width, height);
    const double flat_height = std::sqrt(area_of(best) / shape);
    lay_flat(best, flat_height * shape, flat_height);
}

Flattening::Flattening(const std::vector<Side>& lines, int width, int height)
    : size_{0, 0, width, height} {
    // Four times the angle is the same for all four sides of a rectangle.
    Spot sum;
    double total = 0;
    for (const Side& line : lines) {
        const double angle = 4 * std::atan2(line.along().y, line.along().x);
        sum = sum + Spot{std::cos(angle), std::sin(angle)} * line.length();
        total += line.length();
    }
    const double angle = std::atan2(sum.y, sum.x) / 4;
    constexpr double least_angle = 0.04;
    if (lines.size() < 2 || sum.length() < 0.7 * total || std::abs(angle) < least_angle) {
        return;
    }
    const Spot across{std::cos(angle), std::sin(angle)};
    const Spot down{-across.y, across.x};
    const double flat_width = width * across.x + height * std::abs(across.y);
    const double flat_height = height * across.x + width * std::abs(across.y);
    const Spot first =
        Spot{width / 2.0, height / 2.0} - across * (flat_width / 2) - down * (flat_height / 2);
    lay_flat({first, first + across * flat_width, first + across * flat_width + down * flat_height,
              first + down * flat_height},
             flat_width, flat_height);
}

void Flattening::lay_flat(const Corners& corners, double width, double height) {
    size_ = {0, 0, std::max(1, rounded(width)), std::max(1, rounded(height))};
    maps_ = Maps{{corners, corners_of(size_)}, {corners_of(size_), corners}};
}

PhotoBox Flattening::box_on_paper(const Mark& mark) const {
    if (!maps_) {
        return mark.box;
    }
    Polygon hull = hull_of(mark.ink, corners_of(mark.box)[0]);
    std::ranges::transform(hull, hull.begin(), maps_->to_paper);
    return box_round(hull);
}

Picture Flattening::ink_of(const std::vector<const Mark*>& marks, const PhotoBox& part) const {
    const auto gathered = [&](const PhotoBox& box) {
        Picture ink(box.width, box.height);
        for (const Mark* mark : marks) {
            lay_on(ink, mark->ink, mark->box.left - box.left, mark->box.top - box.top);
        }
        return ink;
    };
    if (!maps_ || marks.empty()) {
        return gathered(part);
    }
    PhotoBox source = marks[0]->box;
    PhotoBox inked = box_on_paper(*marks[0]);
    for (const Mark* mark : marks) {
        source = box_round(source, mark->box);
        inked = box_round(inked, box_on_paper(*mark));
    }
    source = {source.left - 2, source.top - 2, source.width + 4, source.height + 4};
    inked = {inked.left - 1, inked.top - 1, inked.width + 2, inked.height + 2};
    Corners corners = corners_of(inked);
    for (Spot& corner : corners) {
        corner = maps_->to_photo(corner) - corners_of(source)[0];
    }
    return cropped(straightened(gathered(source), corners, inked.width, inked.height),
                   {part.left - inked.left, part.top - inked.top, part.width, part.height});
}

} // namespace mark1::paper
