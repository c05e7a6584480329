#include "mark1/experiments/svg_plot.hpp"

#include "mark1/experiments/chart.hpp"
#include "mark1/files/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <cmath>
#include <iomanip>
#include <sstream>
#include <utility>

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

constexpr float chart_type_size = 15;

/// The reader's font is not known, so this is a generous guess.
float guessed_width(std::string_view words, float size) {
    return 0.56F * size * static_cast<float>(to_code_points(words).size());
}

void write_line(std::ostream& out, const Chart::Text& text, std::string words, float size) {
    constexpr std::array anchors{"start", "middle", "end"};
    const int align = static_cast<int>(text.align);
    boost::replace_all(words, "&", "&amp;");
    boost::replace_all(words, "<", "&lt;");
    out << "<text x='" << text.area.x + text.area.width * static_cast<float>(align) / 2 << "' y='"
        << text.area.y + text.area.height / 2 + size / 3 << "' text-anchor='" << anchors[align]
        << "' font-size='" << size << (text.strong ? "' font-weight='bold'>" : "'>") << words
        << "</text>\n";
}

/// A sheet that is filled from the top down.
class SvgSheet {
public:
    explicit SvgSheet(const Catalogue& catalogue) : catalogue_(catalogue) {
        body_ << std::fixed << std::setprecision(1);
    }

    void add_paragraph(const Message& words, float size = chart_type_size, bool strong = false) {
        std::vector<std::string> lines;
        std::istringstream wording(catalogue_(words));
        for (std::string word; wording >> word;) {
            if (lines.empty() || guessed_width(lines.back() + word, strong ? 1.12F * size : size) >
                                     width - 2 * margin) {
                lines.push_back(word);
            } else {
                lines.back().append(" ").append(word);
            }
        }
        for (const std::string& line : lines) {
            write_line(body_, {take(1.4F * size), {}, Chart::Text::Align::left, strong}, line,
                       size);
        }
        take(8);
    }

    void add_chart(const Results& results) {
        const Chart chart = lay_out_chart(results, take(500), [this](const Message& words) {
            return guessed_width(catalogue_(words), chart_type_size);
        });
        for (const Chart::Shape& shape : chart.shapes) {
            std::visit([this](const auto& kind) { this->add(kind); }, shape);
        }
        take(8);
    }

    [[nodiscard]] std::string document() const {
        const float height = std::ceil(used_ + margin);
        std::ostringstream out;
        out << "<svg xmlns='http://www.w3.org/2000/svg' width='" << width << "' height='" << height
            << "' font-family='Inter, sans-serif' fill='" << svg_colour(Chart::ink) << "'>\n";
        write_svg(out, Chart::Box{{0, 0, width, height}, Chart::paper});
        out << body_.str() << "</svg>\n";
        return out.str();
    }

private:
    static constexpr float width = 900;
    static constexpr float margin = 24;

    Chart::Area take(float height) {
        return {margin, std::exchange(used_, used_ + height), width - 2 * margin, height};
    }
    void add(const Chart::Text& text) {
        write_line(body_, text, catalogue_(text.words), chart_type_size);
    }
    void add(const auto& shape) { write_svg(body_, shape); }

    const Catalogue& catalogue_;
    std::ostringstream body_;
    float used_ = margin;
};

} // namespace

std::string results_svg(const Experiment& experiment, const Results& results,
                        const Catalogue& catalogue) {
    SvgSheet sheet(catalogue);
    sheet.add_paragraph(experiment.question, 24, true);
    sheet.add_paragraph(experiment.method);
    sheet.add_chart(results);
    sheet.add_paragraph(averaging_note(*results.plan), 13);
    if (results.complete()) {
        const Finding finding = results.plan->conclude(results);
        sheet.add_paragraph(finding.answer.value_or(message("What we found")), 18, true);
        sheet.add_paragraph(finding.figures);
        sheet.add_paragraph(finding.verdict(), chart_type_size, true);
        sheet.add_paragraph(experiment.known);
    }
    return sheet.document();
}

} // namespace mark1
