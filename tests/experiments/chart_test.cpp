#include "mark1/experiments/chart.hpp"
#include "mark1/experiments/period_setup.hpp"
#include "mark1/experiments/results_table.hpp"
#include "mark1/experiments/svg_plot.hpp"

#include "catch.hpp"

#include <numeric>

using namespace mark1;

namespace {

/// Two series, of which the first rises from none to all, and the second stays at a half.
Results rising_and_level(int places) {
    std::vector<int> values(places);
    std::iota(values.begin(), values.end(), 1);
    Results results{std::make_shared<const Plan>(
        Plan{.across = verbatim("a < b & c"),
             .up = right_in_test(),
             .places = count_levels("cards", values),
             .series = training_series(),
             .run = nullptr,
             .conclude = [](const Results&) {
                 return Finding{verbatim("Yes."), verbatim("Half."), Finding::Fit::agrees};
             }})};
    for (const int series : {0, 1}) {
        for (int place = 0; place < places; ++place) {
            results.rows.push_back(
                {{series, place}, {{series == 0 ? place / (places - 1.0) : 0.5, 0.25}}});
        }
    }
    return results;
}

template <typename Kind>
std::vector<Kind> shapes_of_kind(const Chart& chart) {
    std::vector<Kind> found;
    for (const Chart::Shape& shape : chart.shapes) {
        if (const auto* kind = std::get_if<Kind>(&shape)) {
            found.push_back(*kind);
        }
    }
    return found;
}

float ten_a_letter(const Message& words) {
    return 10 * static_cast<float>(words.english().size());
}

constexpr Chart::Area chart_room{10, 20, 658, 400};

} // namespace

TEST_CASE("A chart puts each mean at its share of the height, and picks the nearest",
          "[experiments]") {
    const Chart chart = lay_out_chart(rising_and_level(3), chart_room, ten_a_letter);
    const auto [left, top, width, height] = chart.plot;
    REQUIRE(chart.points.size() == 6);
    CHECK(chart.points[0].at.x < chart.points[3].at.x);
    CHECK((chart.points[0].at.x + chart.points[3].at.x) / 2 == Approx(left + width / 6));
    CHECK(chart.points[0].at.y == Approx(top + height));
    CHECK(chart.points[2].at.y == Approx(top));
    CHECK(chart.points[5].at.y == Approx(top + height / 2));
    CHECK(chart.nearest({left + width, top}) == Condition{0, 2});
    CHECK(chart.nearest({left, top}) == Condition{1, 0});
    // No line joins the end of one series to the start of the next. Two are in the legend.
    CHECK(shapes_of_kind<Chart::Line>(chart).size() == 4 + 2);
    for (const auto& box : shapes_of_kind<Chart::Box>(chart)) {
        CHECK(box.area.y >= top - 1);
        const bool in_legend = box.area.y > top + height + 50;
        CHECK((in_legend || box.area.y + box.area.height <= top + height + 1));
    }
}

TEST_CASE("A chart of many places labels only as many as have room", "[experiments]") {
    const auto labels = [](int places) {
        const Chart chart = lay_out_chart(rising_and_level(places), chart_room, ten_a_letter);
        return std::ranges::count_if(shapes_of_kind<Chart::Text>(chart), [](const auto& text) {
            return text.align == Chart::Text::Align::centre && !text.strong;
        });
    };
    CHECK(labels(12) == 12);
    CHECK(labels(60) == 20);
}

TEST_CASE("The SVG file has every point, its titles and legend in words, and escapes its text",
          "[experiments]") {
    const std::string svg = results_svg(experiment_list().front(), rising_and_level(3));
    int markers = 0;
    for (auto at = svg.find("<polygon"); at != std::string::npos;
         at = svg.find("<polygon", at + 1)) {
        ++markers;
    }
    CHECK(markers == 6 + 2);
    CHECK_THAT(svg, Contains(">Forced training: dials turn for every card<") &&
                        Contains(">a &lt; b &amp; c<") &&
                        Contains(">Correct answers in the test<") &&
                        Contains("left from right?<") && Contains(">Yes.<") &&
                        Contains(">Our result agrees<"));
}

TEST_CASE("The plot of an experiment that was stopped has no finding", "[experiments]") {
    Results results = rising_and_level(3);
    results.rows.resize(2);
    CHECK_THAT(results_svg(experiment_list().front(), results),
               Contains("<polygon") && !Contains("Our result"));
}
