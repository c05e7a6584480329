#include "mark1/exhibit/lessons/figures/monster_faces.hpp"

#include "mark1/exhibit/console/brush.hpp"

#include <cmath>
#include <numbers>

namespace mark1 {
namespace {

/// Draws on a card of 100 by 100, and mirrors each stroke.
struct FacePainter {
    static constexpr float fineness = 1.6F;

    Picture picture{160, 160};

    void stroke(const std::vector<Point>& points, float radius = 2.9F) {
        const Brush brush{radius * fineness};
        const auto mirrored = [](Point point) { return Point{100 - point.x, point.y}; };
        for (std::size_t next = 1; next < points.size(); ++next) {
            brush.stroke(picture, points[next - 1] * fineness, points[next] * fineness);
            brush.stroke(picture, mirrored(points[next - 1]) * fineness,
                         mirrored(points[next]) * fineness);
        }
    }

    /// Angles are in turns, clockwise from the right.
    void bow(Point centre, Point radii, float from = 0, float to = 1) {
        constexpr int pieces = 24;
        std::vector<Point> points;
        for (int piece = 0; piece <= pieces; ++piece) {
            const float angle = 2 * std::numbers::pi_v<float> *
                                std::lerp(from, to, static_cast<float>(piece) / pieces);
            points.push_back(centre + Point{radii.x * std::cos(angle), radii.y * std::sin(angle)});
        }
        stroke(points);
    }

    void dot(Point centre, float radius) { stroke({centre, centre}, radius); }
};

} // namespace

Card MonsterFace::card() const {
    FacePainter face;
    face.bow({50, 59}, {40, 36});
    if (top == Top::horns) {
        face.stroke({{17, 37}, {8, 22}, {10, 5}, {19, 19}, {31, 26}});
    } else if (top == Top::round_ears) {
        face.dot({19, 22}, 12);
    } else {
        face.stroke({{36, 24}, {31, 8}});
        face.stroke({{50, 23}, {50, 5}});
    }
    if (eyes == Eyes::round) {
        face.dot({35, 49}, 6.5F);
    } else if (eyes == Eyes::slanted) {
        face.stroke({{25, 41}, {43, 51}});
        face.dot({31, 53}, 4);
    } else {
        face.bow({50, 46}, {14, 11});
        face.dot({50, 46}, 4);
    }
    if (mouth == Mouth::smile) {
        face.bow({50, 66}, {20, 14}, 0.03F, 0.25F);
    } else if (mouth == Mouth::teeth) {
        face.stroke({{50, 68}, {28, 68}, {37, 83}, {43, 68}});
    } else {
        face.bow({50, 83}, {16, 11}, 0.53F, 0.75F);
    }
    return {std::make_shared<const Picture>(std::move(face.picture))};
}

} // namespace mark1
