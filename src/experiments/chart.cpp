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

constexpr std::array<CurveStyle, 4> curve_styles{{{{182, 58, 24}, 16, 0, 5.5F},
                                                  {{28, 104, 178}, 4, 0.5F, 6.6F},
                                                  {{22, 120, 72}, 3, 0, 7.4F},
                                                  {{128, 66, 168}, 4, 0, 7.2F}}};

Chart::Rgb paled(Chart::Rgb colour) {
    for (std::size_t part = 0; part < colour.size(); ++part) {
        colour[part] = static_cast<std::uint8_t>((2 * colour[part] + 3 * Chart::paper[part]) / 5);
    }
    return colour;
}

class ChartLayout {
public:
    ChartLayout(const Results& results, Chart::Area room, const WidthOf& width_of,
                std::optional<Condition> chosen)
        : plan_(*results.plan), rows_(results.rows), room_(room), width_of_(width_of) {
        const float legend_top = add_legend();
        const float beside = width_of(message("{1}%", 100)) + 10;
        constexpr float above = text_height + 16;
        const float below = place_label_height() + text_height + 20;
        chart.plot = {room.x + beside, room.y + above, room.width - beside,
                      legend_top - room.y - above - below};
        add_shares_axis();
        add_places_axis();
        add_pick_points(chosen);
        for (const auto add_layer :
             {&ChartLayout::add_spread, &ChartLayout::add_join, &ChartLayout::add_point}) {
            for (int row = 0; row < size_of(rows_); ++row) {
                for (int measure = 0; measure < measures(); ++measure) {
                    (this->*add_layer)(row, measure);
                }
            }
        }
        if (const Row* row = chosen ? results.row_at(*chosen) : nullptr) {
            add_reading(*row);
        }
    }

    Chart chart;

private:
    static constexpr float text_height = 22;
    static constexpr float ring_radius = 11;
    static constexpr Chart::Rgb highlight{255, 194, 106};

    struct LegendEntry {
        Message name;
        std::function<void(Chart::Spot)> add_sign;
    };

    [[nodiscard]] int measures() const { return size_of(plan_.measures); }
    [[nodiscard]] bool has_one_series() const { return plan_.series.size() == 1; }
    /// Colour tells the series apart, and dashes the measures. One series has colours to spare.
    [[nodiscard]] const CurveStyle& style_of(int series, int measure) const {
        return curve_styles[(has_one_series() ? measure : series) % curve_styles.size()];
    }
    /// A few choices may have long names, which are never left out.
    [[nodiscard]] bool has_few_places() const { return plan_.places.size() <= 3; }
    [[nodiscard]] float place_label_height() const { return has_few_places() ? 40 : text_height; }
    [[nodiscard]] float pitch() const {
        return chart.plot.width / static_cast<float>(plan_.places.size());
    }
    [[nodiscard]] Chart::Spot spot_of(int place, double share) const {
        return {chart.plot.x + (static_cast<float>(place) + 0.5F) * pitch(),
                chart.plot.y +
                    static_cast<float>(1 - std::clamp(share, 0.0, 1.0)) * chart.plot.height};
    }
    /// The series stand a little apart, so that none hides another.
    [[nodiscard]] Chart::Spot spot_of(Condition condition, double share) const {
        const float from_middle =
            static_cast<float>(2 * condition.series + 1 - size_of(plan_.series)) / 2;
        const Chart::Spot spot = spot_of(condition.place, share);
        return {spot.x + from_middle * std::min(8.F, pitch() / 7), spot.y};
    }
    [[nodiscard]] Chart::Spot mean_of(const Row& row, int measure) const {
        return spot_of(row.condition, row.estimates[measure].mean);
    }

    void add(Chart::Shape shape) { chart.shapes.push_back(std::move(shape)); }
    void add_text(float left, float middle, float width, Message words, Align align,
                  bool strong = false) {
        add(Chart::Text{
            {left, middle - text_height / 2, width, text_height}, std::move(words), align, strong});
    }

    void add_stroke(Chart::Spot from, Chart::Spot to, Chart::Rgb colour, bool dashed) {
        const int pieces =
            dashed ? 2 * static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / 12) + 1 : 1;
        const auto after = [&](int piece) {
            const float share = static_cast<float>(piece) / static_cast<float>(pieces);
            return Chart::Spot{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
        };
        for (int piece = 0; piece < pieces; piece += 2) {
            add(Chart::Line{after(piece), after(piece + 1), dashed ? 2 : 3.F, colour});
        }
    }

    void add_upright(Chart::Spot top, float height, Chart::Rgb colour) {
        add(Chart::Box{{top.x - 2, top.y, 4, height}, paled(colour), 2});
    }

    void add_marker(Chart::Spot centre, const CurveStyle& style) {
        if (style.corners == 0) {
            return;
        }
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

    std::vector<LegendEntry> legend_entries() {
        std::vector<LegendEntry> entries;
        const auto list_curve = [&](const Message& name, const CurveStyle& style, bool dashed) {
            entries.push_back(
                {name, [this, style, dashed](Chart::Spot at) {
                     add_stroke({at.x - 13, at.y}, {at.x + 13, at.y}, style.colour, dashed);
                     add_marker(at, style);
                 }});
        };
        for (int series = 0; series < size_of(plan_.series) && !has_one_series(); ++series) {
            list_curve(plan_.series[series].label, style_of(series, 0), false);
        }
        for (int measure = 0; measure < measures() && measures() > 1; ++measure) {
            list_curve(plan_.measures[measure].name,
                       has_one_series() ? style_of(0, measure) : CurveStyle{Chart::ink, 0, 0, 0},
                       measure > 0);
        }
        if (entries.empty()) {
            list_curve(message("Our machines"), style_of(0, 0), false);
        }
        if (plan_.reference_name) {
            entries.push_back({*plan_.reference_name, [this](Chart::Spot at) {
                                   add(Chart::Ring{at, ring_radius - 1});
                               }});
        }
        if (!plan_.measures.front().yes_or_no) {
            entries.push_back({message("How much our machines vary"), [this](Chart::Spot at) {
                                   add_upright({at.x, at.y - 9}, 18, style_of(0, 0).colour);
                               }});
        }
        return entries;
    }

    /// At the foot of the room, in as many columns as fit. Returns its top.
    float add_legend() {
        constexpr float sign_width = 34;
        const std::vector<LegendEntry> entries = legend_entries();
        float widest = 0;
        for (const LegendEntry& entry : entries) {
            widest = std::max(widest, sign_width + width_of_(entry.name) + 10);
        }
        const int columns = std::clamp(static_cast<int>(room_.width / widest), 1, size_of(entries));
        const int rows = (size_of(entries) + columns - 1) / columns;
        const float top = room_.y + room_.height - static_cast<float>(rows) * text_height;
        const float width = room_.width / static_cast<float>(columns);
        for (int entry = 0; entry < size_of(entries); ++entry) {
            const int column = entry / rows;
            const float left = room_.x + static_cast<float>(column) * width;
            const float middle = top + (static_cast<float>(entry % rows) + 0.5F) * text_height;
            entries[entry].add_sign({left + 14, middle});
            add_text(left + sign_width, middle, width - sign_width, entries[entry].name,
                     Align::left);
        }
        return top;
    }

    void add_shares_axis() {
        constexpr Chart::Rgb base_line{72, 77, 76};
        constexpr Chart::Rgb rule{208, 203, 184};
        add_text(room_.x, room_.y + text_height / 2, room_.width, plan_.up, Align::left, true);
        for (const int percent : {0, 25, 50, 75, 100}) {
            const float y = spot_of(0, percent / 100.0).y;
            add(Chart::Box{{chart.plot.x, y - 0.4F, chart.plot.width, 0.8F},
                           percent == 0 ? base_line : rule});
            add_text(room_.x, y, chart.plot.x - room_.x - 6, message("{1}%", percent),
                     Align::right);
        }
    }

    void add_places_axis() {
        float widest = 0;
        for (const Level& place : plan_.places) {
            widest = std::max(widest, width_of_(place.label));
        }
        const float stride = has_few_places() ? 1 : std::ceil((widest + 5) / pitch());
        const float width = stride * pitch();
        const float top = spot_of(0, 0).y + 10;
        const int step = static_cast<int>(stride);
        for (int place = plan_.featured.place % step; place < size_of(plan_.places);
             place += step) {
            add(Chart::Text{{spot_of(place, 0).x - width / 2, top, width, place_label_height()},
                            plan_.places[place].label,
                            Align::centre});
        }
        add_text(chart.plot.x, top + place_label_height() + text_height / 2, chart.plot.width,
                 plan_.across, Align::centre, true);
    }

    void add_pick_points(std::optional<Condition> chosen) {
        for (const Row& row : rows_) {
            for (int measure = 0; measure < measures(); ++measure) {
                const Chart::Spot at = mean_of(row, measure);
                chart.points.push_back({at, row.condition});
                if (row.condition == chosen) {
                    add(Chart::Box{{at.x - 15, at.y - 15, 30, 30}, highlight, 15});
                }
            }
        }
    }

    void add_spread(int row, int measure) {
        const auto [series, place] = rows_[row].condition;
        const Estimate& found = rows_[row].estimates[measure];
        const Chart::Spot highest = spot_of({series, place}, found.mean + found.spread);
        if (!plan_.measures[measure].yes_or_no) {
            add_upright(highest, spot_of({series, place}, found.mean - found.spread).y - highest.y,
                        style_of(series, measure).colour);
        }
    }

    /// The line from the place before.
    void add_join(int row, int measure) {
        if (const auto [series, place] = rows_[row].condition; place > 0) {
            add_stroke(mean_of(rows_[row - 1], measure), mean_of(rows_[row], measure),
                       style_of(series, measure).colour, measure > 0);
        }
    }

    /// With the figure to compare it with.
    void add_point(int row, int measure) {
        const auto [series, place] = rows_[row].condition;
        add_marker(mean_of(rows_[row], measure), style_of(series, measure));
        if (const auto reference = rows_[row].estimates[measure].reference;
            reference && plan_.reference_name) {
            add(Chart::Ring{spot_of({series, place}, *reference), ring_radius});
        }
    }

    /// The first measure in figures, on a tag under its point, or over it if there is more room.
    void add_reading(const Row& row) {
        const double mean = row.estimates.front().mean;
        const Message reading = message("{1}%", decimal(100 * mean, 1));
        const float width = width_of_(reading) + 16;
        const Chart::Spot point = mean_of(row, 0);
        const float left = std::max(
            chart.plot.x, std::min(point.x - width / 2, chart.plot.x + chart.plot.width - width));
        const bool over = mean < 0.3 || (mean < 0.85 && row.estimates.back().mean < mean);
        const float middle = point.y + (over ? -30.F : 30.F);
        add(Chart::Box{{left, middle - text_height / 2, width, text_height}, highlight, 6});
        add_text(left, middle, width, reading, Align::centre, true);
    }

    const Plan& plan_;
    const std::vector<Row>& rows_;
    Chart::Area room_;
    const WidthOf& width_of_;
};

} // namespace

Condition Chart::nearest(Spot spot) const {
    return std::ranges::min(points, {},
                            [&](const PickPoint& point) {
                                return std::hypot(point.at.x - spot.x, point.at.y - spot.y);
                            })
        .condition;
}

Chart lay_out_chart(const Results& results, Chart::Area room, const WidthOf& width_of,
                    std::optional<Condition> chosen) {
    return ChartLayout(results, room, width_of, chosen).chart;
}

} // namespace mark1
