#pragma once

#include "mark1/experiments/experiment.hpp"

namespace mark1 {

/// Results laid out as curves, with their axes and legend. The window and the SVG file only draw
/// its shapes, in order. The places are evenly spaced across, and all values are shares.
struct Chart {
    using Rgb = std::array<std::uint8_t, 3>;
    static constexpr Rgb paper{244, 240, 226};
    static constexpr Rgb ink{31, 34, 37};

    struct Spot {
        float x = 0;
        float y = 0; ///< Downwards.
    };
    struct Area {
        float x = 0;
        float y = 0;
        float width = 0;
        float height = 0;
    };

    struct Box {
        Area area;
        Rgb colour;
        float corner = 0;
    };
    struct Line {
        Spot from;
        Spot to;
        float width;
        Rgb colour;
    };
    /// A filled polygon. Each curve has a shape of its own, as well as a colour.
    struct Marker {
        Spot centre;
        std::vector<Spot> corners;
        Rgb colour;
    };
    /// In ink, round a figure to compare with.
    struct Ring {
        Spot centre;
        float radius;
    };
    /// One line in ink, midway between the top and the bottom of its area.
    struct Text {
        enum class Align : std::uint8_t { left, centre, right };

        Area area;
        Message words;
        Align align = Align::left;
        bool strong = false;
    };
    using Shape = std::variant<Box, Line, Marker, Ring, Text>;

    struct PickPoint {
        Spot at;
        Condition condition;
    };

    /// There must be a point.
    [[nodiscard]] Condition nearest(Spot spot) const;

    std::vector<Shape> shapes;
    Area plot; ///< The part that the curves lie in.
    std::vector<PickPoint> points;
};

/// How wide some words are in the chart's plain type.
using WidthOf = std::function<float(const Message&)>;

/// Fills `room`, and marks the points of the `chosen` condition.
Chart lay_out_chart(const Results& results, Chart::Area room, const WidthOf& width_of,
                    std::optional<Condition> chosen = std::nullopt);

} // namespace mark1
