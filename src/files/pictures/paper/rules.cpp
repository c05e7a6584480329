#include "mark1/files/pictures/paper/rules.hpp"

#include "mark1/files/pictures/paper/histogram.hpp"
#include "mark1/files/pictures/paper/image_operations.hpp"
#include "mark1/files/pictures/paper/line_erasing.hpp"
#include "mark1/files/pictures/paper/lines.hpp"

#include <cstdlib>

namespace mark1::paper {
namespace {

/// What is on the paper besides its long lines.
struct OtherInk {
    Darkness darkness;
    int strength = 0;
    double width = 0;
    double paper_size = 0;
};

/// A stroke's width is twice its area over its outline.
double stroke_width(const Picture& levels, int level) {
    double area = 0;
    double outline = 1;
    // The sample is staggered, so that it falls in step with no level or upright stroke.
    const int stride = 1 + longest_of(levels) / 100;
    for (int y = 1; y < levels.height(); ++y) {
        const auto above = levels.row(y - 1);
        const auto row = levels.row(y);
        for (int x = 1 + y % stride; x < levels.width(); x += stride) {
            const bool inked = row[x] >= level;
            const bool across = inked != (row[x - 1] >= level);
            const bool down = inked != (above[x] >= level);
            area += static_cast<int>(inked);
            if (across || down) {
                outline += across && down ? 1.4 : 1;
            }
        }
    }
    return 2 * area / outline;
}

/// Printed lines reach opposite rims. With no ink there, the search for them is skipped.
bool inked_near_opposite_rims(const Picture& levels) {
    const auto inked = [&](const PhotoBox& part) {
        constexpr int faintest = 16;
        return std::ranges::max(cropped(levels, part).ink()) > faintest;
    };
    const int width = levels.width();
    const int height = levels.height();
    return (inked({width / 20, 0, 1, height}) && inked({width - 1 - width / 20, 0, 1, height})) ||
           (inked({0, height / 20, width, 1}) && inked({0, height - 1 - height / 20, width, 1}));
}

/// Fingertips lie along the paper's edge.
void blank_margin(Darkness& darkness) {
    if (darkness.exact) {
        return;
    }
    const Picture inner = eroded(darkness.paper, longest_of(darkness.paper) / 30 * 2 + 3);
    for (int y = 0; y < darkness.levels.height(); ++y) {
        const auto mask = inner.row(y / darkness.block);
        const auto row = darkness.levels.row(y);
        for (int column = 0; column < inner.width(); ++column) {
            if (mask[column] != darkness.paper.row(y / darkness.block)[column]) {
                const int left = column * darkness.block;
                std::fill_n(row.begin() + left,
                            std::min(darkness.block, darkness.levels.width() - left), 0);
            }
        }
    }
}

bool parallel(const Line& one, const Line& other) {
    const Spot first = one.chord().along();
    const Spot second = other.chord().along();
    return std::abs(first.cross(second)) < 0.2 * first.length() * second.length();
}

bool alike(double one, double other, double factor) {
    return one < other * factor && other < one * factor;
}

/// Whether it is like several others that cross the paper, or most of it.
bool one_of_many(const Line& line, const std::vector<Line>& lines, double paper_size) {
    int crossing = 0;
    int long_ones = 0;
    int long_either_way = 0;
    int lighter_rules = 0;
    for (const Line& other : lines) {
        if (line.weight() >= 2 * other.weight()) {
            lighter_rules += static_cast<int>(other.ends_at_edge == 2);
            continue;
        }
        const bool is_long = other.chord().length() > 0.6 * paper_size;
        long_either_way += static_cast<int>(is_long);
        if (parallel(line, other)) {
            crossing += static_cast<int>(other.ends_at_edge == 2);
            long_ones += static_cast<int>(is_long);
        }
    }
    // On ruled paper, a table is something that was drawn.
    const bool table =
        lighter_rules < 3 && (long_ones >= 5 || (long_ones >= 2 && long_either_way >= 7));
    return (line.ends_at_edge > 0 || line.chord().length() > 0.45 * paper_size) &&
           (crossing >= 3 || table);
}

/// Whether it is within `percent` of the rim.
bool near_rim(const Line& line, const Picture& levels, int percent) {
    const int breadth = line.upright ? levels.width() : levels.height();
    const int middle = line.path[line.path.size() / 2];
    return std::min(middle, breadth - middle) * 100 < breadth * percent;
}

bool is_printed(const Line& line, const std::vector<Line>& lines, const OtherInk& other) {
    const Picture& levels = other.darkness.levels;
    const bool ruled = one_of_many(line, lines, other.paper_size);
    const int strength = line.strength();
    if (other.strength * 5 < strength * 2) {
        // The lines are all there is: empty ruled paper, or else a drawing such as a ladder.
        constexpr int darkest_ruling = 100;
        return ruled && !other.darkness.exact && strength < darkest_ruling && line.ends_at_edge > 0;
    }
    // The more it looks like a rule, the less it need differ from the pen.
    constexpr std::array fainter{0.35, 0.5, 0.65};
    if (strength < other.strength * fainter.at(line.ends_at_edge) &&
        (ruled || line.ends_at_edge == 2 || line.chord().length() > 0.4 * other.paper_size)) {
        return true;
    }
    const bool same_pen =
        alike(strength, other.strength, 1.5) && alike(line.width(), other.width, 1.6);
    if (line.ends_at_edge < 2 || (ruled && !other.darkness.exact)) {
        return ruled && !(other.darkness.exact && same_pen);
    }
    // A stroke crosses the picture too, if that was cut close round the drawing.
    if (touches_line(levels, line, other.strength / 2)) {
        return line.weight() * 2 < other.strength * other.width ||
               (!same_pen && near_rim(line, levels, 8));
    }
    if (other.darkness.exact) {
        return ruled || (near_rim(line, levels, 8) && lines.size() < 4);
    }
    return line.weight() * 1.5 < other.strength * other.width || near_rim(line, levels, 25);
}

} // namespace

Steps<std::vector<Side>> erase_rules(Darkness& darkness) {
    std::vector<Side> rules;
    if (darkness.exact && !inked_near_opposite_rims(darkness.levels)) {
        co_return rules;
    }
    const std::vector<Line> lines = co_await find_lines(darkness);
    const double paper_size = std::sqrt(count_of(darkness.paper)) * darkness.block;
    const auto is_short = [=](const Line& line) {
        return line.ends_at_edge < 2 && line.chord().length() < 0.4 * paper_size;
    };
    if (std::ranges::all_of(lines, is_short)) {
        co_return rules;
    }
    OtherInk other{darkness, 0, 0, paper_size};
    for (const Line& line : lines) {
        if (line.ends_at_edge == 2 || one_of_many(line, lines, other.paper_size)) {
            blank_line(other.darkness.levels, line);
        }
        co_yield {};
    }
    blank_margin(other.darkness);
    other.strength = other.darkness.pen();
    other.width = stroke_width(other.darkness.levels, other.strength / 2);
    Histogram strengths;
    for (const Line& line : lines) {
        co_yield {};
        if (is_printed(line, lines, other)) {
            erase_line(darkness.levels, line);
            rules.push_back(line.chord());
            strengths.add(line.strength());
        }
    }
    darkness.ruling = strengths.total() > 2 ? strengths.median() : 0;
    co_return rules;
}

} // namespace mark1::paper
