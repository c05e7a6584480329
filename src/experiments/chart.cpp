#include "mark1/experiments/chart.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mark1 {
namespace {

using Align = Chart::Text::Align;

/// A curve's colour, and the regular polygon that marks its points.
struct CurveStyle {
    Chart::Rgb colour;
    int corners;
    float turned; ///< In steps from one corner to the next.
    float radius;
};

constexpr std::array<CurveStyle, 6> curve_styles{{{{182, 58, 24}, 16, 0, 5.5F},
                                                  {{28, 104, 178}, 4, 0.5F, 6.6F},
                                                  {{22, 120, 72}, 3, 0, 7.4F},
                                                  {{128, 66, 168}, 4, 0, 7.2F},
                                                  {{160, 104, 0}, 3, 0.5F, 7.4F},
                                                  {{60, 64, 70}, 5, 0, 6.3F}}};

class ChartLayout {
public:
    ChartLayout(const Results& results, Chart::Area room, const Translate& translate,
                std::optional<Condition> chosen)
        : plan_(*results.plan), rows_(results.rows), room_(room) {
        const float legend_top = add_legend(translate);
        constexpr float beside = 58;
        constexpr float above = text_height + 12;
        constexpr float below = 2 * text_height + 12;
        chart.plot = {room.x + beside, room.y + above, room.width - beside,
                      legend_top - room.y - above - below};
        add_shares_axis();
        add_places_axis();
        add_pick_points(chosen);
        for (int row = 0; row < size_of(rows_); ++row) {
            for (int measure = 0; measure < measures(); ++measure) {
                add_estimate(row, measure);
            }
        }
        for (const Row& row : rows_) {
            for (int measure = 0; measure < measures(); ++measure) {
                add_marker(mean_of(row, measure), curve_of(row, measure));
            }
        }
    }

    Chart chart;

private:
    static constexpr float text_height = 22;
    static constexpr float ring_radius = 11;

    [[nodiscard]] int measures() const { return size_of(plan_.measures); }
    [[nodiscard]] int curve_of(const Row& row, int measure) const {
        return row.condition.series * measures() + measure;
    }
    [[nodiscard]] static const CurveStyle& style_of(int curve) {
        return curve_styles[curve % curve_styles.size()];
    }
    [[nodiscard]] float pitch() const {
        return chart.plot.width / static_cast<float>(plan_.places.size());
    }
    [[nodiscard]] Chart::Spot spot_of(int place, double share) const {
        return {chart.plot.x + (static_cast<float>(place) + 0.5F) * pitch(),
                chart.plot.y +
                    static_cast<float>(1 - std::clamp(share, 0.0, 1.0)) * chart.plot.height};
    }
    [[nodiscard]] Chart::Spot mean_of(const Row& row, int measure) const {
        return spot_of(row.condition.place, row.estimates[measure].mean);
    }

    void add(Chart::Shape shape) { chart.shapes.push_back(std::move(shape)); }
    void add_text(float left, float middle, float width, Message words, Align align,
                  bool strong = false) {
        add(Chart::Text{
            {left, middle - text_height / 2, width, text_height}, std::move(words), align, strong});
    }

    void add_marker(Chart::Spot centre, int curve) {
        const CurveStyle& style = style_of(curve);
        Chart::Marker marker{centre, {}, style.colour};
        for (int corner = 0; corner < style.corners; ++corner) {
            const float angle = 2 * std::numbers::pi_v<float> *
                                (static_cast<float>(corner) + style.turned) /
                                static_cast<float>(style.corners);
            marker.corners.push_back({centre.x + style.radius * std::sin(angle),
                                      centre.y - style.radius * std::cos(angle)});
        }
        add(std::move(marker));
    }

    [[nodiscard]] Message name_of(int curve, const Translate& translate) const {
        const Message& series = plan_.series[curve / measures()].label;
        const Message& measure = plan_.measures[curve % measures()].name;
        if (plan_.series.size() == 1) {
            return measures() == 1 ? message("Ours") : measure;
        }
        return measures() == 1 ? series
                               : formula("{1}: {2}", translate(series), translate(measure));
    }

    /// At the foot of the room. Returns its top.
    float add_legend(const Translate& translate) {
        constexpr float row_height = 24;
        const int curves = size_of(plan_.series) * measures();
        const int entries = curves + (plan_.reference ? 1 : 0);
        const int columns = entries == 4 || room_.width < 450 ? 2 : std::clamp(entries, 3, 4);
        const int rows = (entries + columns - 1) / columns;
        const float top = room_.y + room_.height - static_cast<float>(rows) * row_height;
        const float width = room_.width / static_cast<float>(columns);
        for (int entry = 0; entry < entries; ++entry) {
            const int row = entry / columns;
            const Chart::Spot sample{room_.x + static_cast<float>(entry % columns) * width + 13,
                                     top + (static_cast<float>(row) + 0.5F) * row_height};
            if (entry < curves) {
                add_marker(sample, entry);
            } else {
                add(Chart::Ring{sample, ring_radius});
            }
            add_text(sample.x + 17, sample.y, width - 30,
                     entry < curves ? name_of(entry, translate) : plan_.reference_name,
                     Align::left);
        }
        return top;
    }

    void add_shares_axis() {
        constexpr Chart::Rgb base_line{72, 77, 76};
        constexpr Chart::Rgb rule{208, 203, 184};
        if (measures() == 1) {
            add_text(room_.x, room_.y + text_height / 2, room_.width, plan_.measures.front().name,
                     Align::left, true);
        }
        for (const int percent : {0, 25, 50, 75, 100}) {
            const float y = spot_of(0, percent / 100.0).y;
            add(Chart::Box{{chart.plot.x, y - 0.5F, chart.plot.width, 1},
                           percent == 0 ? base_line : rule});
            add_text(room_.x, y, chart.plot.x - room_.x - 6, message("{1}%", percent),
                     Align::right);
        }
    }

    void add_places_axis() {
        constexpr float narrowest_label = 48;
        const float stride = std::ceil(narrowest_label / pitch());
        const float middle = spot_of(0, 0).y + 10 + text_height / 2;
        for (int place = 0; place < size_of(plan_.places); place += static_cast<int>(stride)) {
            add_text(spot_of(place, 0).x - stride * pitch() / 2, middle, stride * pitch(),
                     plan_.places[place].label, Align::centre);
        }
        add_text(room_.x, middle + text_height, room_.width, plan_.across, Align::right, true);
    }

    void add_pick_points(std::optional<Condition> chosen) {
        constexpr Chart::Rgb highlight{255, 194, 106};
        for (const Row& row : rows_) {
            for (int measure = 0; measure < measures(); ++measure) {
                const Chart::Spot at = mean_of(row, measure);
                chart.points.push_back({at, row.condition});
                if (row.condition == chosen) {
                    add(Chart::Box{{at.x - 15, at.y - 15, 30, 30}, highlight, 7});
                }
            }
        }
    }

    /// The line from the place before, the spread, and the figure to compare with.
    void add_estimate(int row_number, int measure) {
        const Row& row = rows_[row_number];
        const int place = row.condition.place;
        const Estimate& found = row.estimates[measure];
        const Chart::Rgb colour = style_of(curve_of(row, measure)).colour;
        if (place > 0) {
            add(Chart::Line{mean_of(rows_[row_number - 1], measure), mean_of(row, measure), 2.6F,
                            colour});
        }
        const Chart::Spot highest = spot_of(place, found.mean + found.spread);
        const Chart::Spot lowest = spot_of(place, found.mean - found.spread);
        add(Chart::Box{{highest.x - 0.75F, highest.y, 1.5F, lowest.y - highest.y}, colour});
        if (found.reference) {
            add(Chart::Ring{spot_of(place, *found.reference), ring_radius});
        }
    }

    const Plan& plan_;
    const std::vector<Row>& rows_;
    Chart::Area room_;
};

} // namespace

Condition Chart::nearest(Spot spot) const {
    return std::ranges::min(points, {},
                            [&](const PickPoint& point) {
                                return std::hypot(point.at.x - spot.x, point.at.y - spot.y);
                            })
        .condition;
}

Chart lay_out_chart(const Results& results, Chart::Area room, const Translate& translate,
                    std::optional<Condition> chosen) {
    return ChartLayout(results, room, translate, chosen).chart;
}

} // namespace mark1
