#include "mark1/experiments/chart.hpp"
#include "mark1/experiments/reports.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <iomanip>
#include <sstream>

namespace mark1 {
namespace {

constexpr double sheet_width = 900;
constexpr double left = 70;
constexpr double right = 870;
constexpr double top = 84;
constexpr double bottom = 444;
constexpr double legend_top = 520;
constexpr double line_height = 24;
constexpr int legend_columns = 3;

class Drawing {
public:
    Drawing() { out_ << std::fixed << std::setprecision(1); }

    void text(double x, double y, std::string words, const char* style = "") {
        boost::replace_all(words, "&", "&amp;");
        boost::replace_all(words, "<", "&lt;");
        out_ << "<text x='" << x << "' y='" << y << "' " << style << '>' << words << "</text>\n";
    }
    void line(double x1, double y1, double x2, double y2, const std::string& colour, double width) {
        out_ << "<path d='M" << x1 << ' ' << y1 << 'L' << x2 << ' ' << y2 << "' stroke='" << colour
             << "' stroke-width='" << width << "'/>\n";
    }
    void marker(double x, double y, int curve) {
        out_ << "<polygon fill='" << pen(curve) << "' points='";
        for (const auto& [across, down] : Chart::marker(curve)) {
            out_ << x + 5 * across << ',' << y + 5 * down << ' ';
        }
        out_ << "'/>\n";
    }
    void ring(double x, double y) {
        out_ << "<circle cx='" << x << "' cy='" << y
             << "' r='10' fill='none' stroke='#1f2225' stroke-width='1.5'/>\n";
    }

    static std::string pen(int curve) {
        const auto [red, green, blue] = Chart::pens[curve];
        return (std::ostringstream() << "rgb(" << +red << ',' << +green << ',' << +blue << ')')
            .str();
    }
    static double x_of(double share) { return left + share * (right - left); }
    static double y_of(double share) { return bottom - share * (bottom - top); }

    [[nodiscard]] std::string elements() const { return out_.str(); }

private:
    std::ostringstream out_;
};

void draw_axes(Drawing& drawing, const Chart& chart) {
    for (const int percent : {0, 25, 50, 75, 100}) {
        const double y = Drawing::y_of(percent / 100.0);
        drawing.line(left, y, right, y, "#d0cbb8", 1);
        drawing.text(left - 8, y + 5, message("{1}%", percent).english(), "text-anchor='end'");
    }
    const int places = size_of(chart.plan->places);
    for (int place = 0; place < places; place += (places + 13) / 14) {
        drawing.text(Drawing::x_of(chart.across(place)), bottom + 28,
                     chart.plan->places[place].label.english(), "text-anchor='middle'");
    }
    drawing.text(right, bottom + 52, chart.plan->across.english(), "text-anchor='end'");
    drawing.text(left, top - 18, chart.up.english());
}

void draw_curve(Drawing& drawing, const std::vector<Chart::Mark>& marks, int curve) {
    for (int place = 0; place < size_of(marks); ++place) {
        const Chart::Mark& mark = marks[place];
        const Chart::Mark& before = marks[std::max(0, place - 1)];
        const double x = Drawing::x_of(mark.across);
        const double y = Drawing::y_of(mark.estimate.mean);
        drawing.line(Drawing::x_of(before.across), Drawing::y_of(before.estimate.mean), x, y,
                     Drawing::pen(curve), 2.5);
        drawing.line(x, Drawing::y_of(mark.lowest()), x, Drawing::y_of(mark.highest()),
                     Drawing::pen(curve), 1.2);
        drawing.marker(x, y, curve);
        if (const auto& reference = mark.estimate.reference) {
            drawing.ring(x, Drawing::y_of(*reference));
        }
    }
}

/// Returns how far down it reaches.
double draw_legend(Drawing& drawing, const Chart& chart) {
    const int entries = size_of(chart.curves) + (chart.plan->reference ? 1 : 0);
    double y = legend_top;
    for (int entry = 0; entry < entries; ++entry) {
        const int row = entry / legend_columns;
        const double x = Drawing::x_of(double{1} * (entry % legend_columns) / legend_columns) + 10;
        y = legend_top + row * line_height;
        const bool is_curve = entry < size_of(chart.curves);
        is_curve ? drawing.marker(x, y, entry) : drawing.ring(x, y);
        std::string name;
        for (const Message& part :
             is_curve ? chart.curves[entry].name : std::vector{chart.plan->reference_name}) {
            name.append(name.empty() ? "" : ": ").append(part.english());
        }
        drawing.text(x + 18, y + 5, name);
    }
    return y + line_height;
}

} // namespace

std::string results_svg(const Experiment& experiment, const Results& results) {
    const Chart chart(results);
    const Finding finding = results.plan->conclude(results);
    Drawing drawing;
    drawing.text(left, 38, experiment.title.english(), "font-size='24' font-weight='bold'");
    drawing.text(right, 38,
                 finding.fit == Finding::Fit::nothing_to_compare ? ""
                                                                 : finding.headline().english(),
                 "text-anchor='end' font-weight='bold'");
    draw_axes(drawing, chart);
    for (int curve = 0; curve < size_of(chart.curves); ++curve) {
        draw_curve(drawing, chart.curves[curve].marks, curve);
    }
    const double y = draw_legend(drawing, chart) + 10;
    drawing.text(left, y, spread_note(*results.plan).english(), "font-size='13'");
    std::ostringstream out;
    out << "<svg xmlns='http://www.w3.org/2000/svg' width='" << sheet_width << "' height='"
        << y + line_height << "' font-family='Inter, sans-serif' font-size='15' fill='#1f2225'>\n"
        << "<rect width='100%' height='100%' fill='#f4f0e2'/>\n"
        << drawing.elements() << "</svg>\n";
    return out.str();
}

} // namespace mark1
