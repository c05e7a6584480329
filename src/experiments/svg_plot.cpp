#include "mark1/experiments/chart.hpp"
#include "mark1/experiments/reports.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <iomanip>
#include <sstream>

namespace mark1 {
namespace {

std::string svg_colour(Chart::Rgb colour) {
    return formula("rgb({1},{2},{3})", +colour[0], +colour[1], +colour[2]).english();
}

void write_svg(std::ostream& out, const Chart::Box& box) {
    out << "<rect x='" << box.area.x << "' y='" << box.area.y << "' width='" << box.area.width
        << "' height='" << box.area.height << "' rx='" << box.corner << "' fill='"
        << svg_colour(box.colour) << "'/>\n";
}

void write_svg(std::ostream& out, const Chart::Line& line) {
    out << "<path d='M" << line.from.x << ' ' << line.from.y << 'L' << line.to.x << ' ' << line.to.y
        << "' stroke='" << svg_colour(line.colour) << "' stroke-width='" << line.width << "'/>\n";
}

void write_svg(std::ostream& out, const Chart::Marker& marker) {
    out << "<polygon fill='" << svg_colour(marker.colour) << "' points='";
    for (const auto& [x, y] : marker.corners) {
        out << x << ',' << y << ' ';
    }
    out << "'/>\n";
}

void write_svg(std::ostream& out, const Chart::Ring& ring) {
    constexpr float pen = 1.5F;
    out << "<circle cx='" << ring.centre.x << "' cy='" << ring.centre.y << "' r='"
        << ring.radius - pen / 2 << "' fill='none' stroke='" << svg_colour(Chart::ink)
        << "' stroke-width='" << pen << "'/>\n";
}

void write_svg(std::ostream& out, const Chart::Text& text, float size = 15) {
    constexpr std::array anchors{"start", "middle", "end"};
    const int align = static_cast<int>(text.align);
    std::string words = text.words.english();
    boost::replace_all(words, "&", "&amp;");
    boost::replace_all(words, "<", "&lt;");
    out << "<text x='" << text.area.x + text.area.width * static_cast<float>(align) / 2 << "' y='"
        << text.area.y + text.area.height / 2 + size / 3 << "' text-anchor='" << anchors[align]
        << "' font-size='" << size << (text.strong ? "' font-weight='bold'>" : "'>") << words
        << "</text>\n";
}

} // namespace

std::string results_svg(const Experiment& experiment, const Results& results) {
    constexpr Chart::Area sheet{0, 0, 900, 620};
    constexpr Chart::Area heading{24, 16, 852, 32};
    constexpr Chart::Area room{24, 56, 852, 520};
    constexpr Chart::Area footnote{24, 584, 852, 22};

    std::ostringstream out;
    out << "<svg xmlns='http://www.w3.org/2000/svg' width='" << sheet.width << "' height='"
        << sheet.height << "' font-family='Inter, sans-serif' fill='" << svg_colour(Chart::ink)
        << "'>\n"
        << std::fixed << std::setprecision(1);
    write_svg(out, Chart::Box{sheet, Chart::paper});
    write_svg(out, Chart::Text{heading, experiment.title, Chart::Text::Align::left, true}, 24);
    if (const Finding finding = results.plan->conclude(results);
        finding.fit != Finding::Fit::nothing_to_compare) {
        write_svg(out, Chart::Text{heading, finding.headline(), Chart::Text::Align::right, true});
    }
    const Chart chart = lay_out_chart(results, room, &Message::english);
    for (const Chart::Shape& shape : chart.shapes) {
        std::visit([&](const auto& kind) { write_svg(out, kind); }, shape);
    }
    write_svg(out, Chart::Text{footnote, spread_note(*results.plan)}, 13);
    out << "</svg>\n";
    return out.str();
}

} // namespace mark1
