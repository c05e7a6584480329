#include "mark1/ui/screens/laboratory/score_bars.hpp"

#include "mark1/ui/widgets/widgets.hpp"

#include <set>

namespace mark1::ui {

void draw_score_bars(Canvas& canvas, Rect sheet, const Results& results) {
    const Plan& plan = *results.plan;
    const auto name_of_place = [&](int place) {
        return formula("{1}: {2}", canvas.translated(plan.across),
                       canvas.translated(plan.places[place].label));
    };
    well(canvas, sheet, theme::paper);
    Rect area = sheet.inset(10, 7);
    canvas.text(area.cut_top(theme::line_height), plan.up, theme::strong_label.left());
    std::vector<std::pair<Message, double>> bars;
    if (plan.series.size() == 1) {
        for (const int place : std::set{0, plan.featured.place, size_of(plan.places) - 1}) {
            bars.emplace_back(name_of_place(place), results.mean(0, place));
        }
    } else {
        canvas.text(area.cut_top(18), name_of_place(plan.featured.place), theme::fine.left());
        for (int series = 0; series < size_of(plan.series); ++series) {
            bars.emplace_back(plan.series[series].label, results.mean(series, plan.featured.place));
        }
    }
    const Grid places{area, 1, size_of(bars)};
    for (int bar = 0; bar < size_of(bars); ++bar) {
        const auto& [name, share] = bars[bar];
        Rect track =
            Rect::around(places[bar].centre(), area.width, std::min(places[bar].height - 3, 46.F));
        canvas.text(track.cut_top(20), name, theme::label.left());
        canvas.text(track.cut_right(56, 4), message("{1}%", decimal(100 * share, 1)),
                    theme::strong_label.right());
        canvas.box(track, 4, theme::paper_rule);
        if (share > 0) {
            canvas.box(track.cut_left(track.width * real(share)), 4, theme::lit_key_top,
                       theme::lit_key_bottom);
        }
    }
}

} // namespace mark1::ui
