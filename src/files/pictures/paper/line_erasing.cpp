#include "mark1/files/pictures/paper/line_erasing.hpp"

#include "mark1/files/pictures/paper/turned.hpp"
#include "mark1/support/size_of.hpp"

namespace mark1::paper {
namespace {

int blanked_half(const Line& line) {
    return size_of(line.profile) / 2 * 3 / 2 + 1 + line.slack();
}

} // namespace

void erase_line(Picture& levels, const Line& line) {
    const auto pixels = turned(levels, line.upright);
    const int half = size_of(line.profile) / 2 + line.slack();
    std::vector<int> taken(2 * half + 1);
    for (int at = 0; at < size_of(line.profile); ++at) {
        for (int near = at; near <= at + 2 * line.slack(); ++near) {
            taken[near] = std::max(taken[near], line.profile[at] * 5 / 4);
        }
    }
    for (int at = 0; at < size_of(line.path); ++at) {
        const int along = line.first + at;
        const int middle = line.path[at];
        int crossing = 0;
        for (const int slant : {-half, 0, half}) {
            crossing = std::max(crossing, std::min(pixels(along - slant, middle - half - 1),
                                                   pixels(along + slant, middle + half + 1)));
        }
        for (int offset = -half; offset <= half; ++offset) {
            const int level = pixels(along, middle + offset);
            // What is much darker than the line is a stroke along it, and stays whole.
            pixels.set(along, middle + offset,
                       std::min(level, std::max((level - taken[offset + half]) * 5 / 2, crossing)));
        }
    }
}

void blank_line(Picture& levels, const Line& line) {
    const auto pixels = turned(levels, line.upright);
    const int half = blanked_half(line);
    for (int at = 0; at < size_of(line.path); ++at) {
        for (int offset = -half; offset <= half; ++offset) {
            pixels.set(line.first + at, line.path[at] + offset, 0);
        }
    }
}

bool touches_line(const Picture& levels, const Line& line, int level) {
    const Levels pixels = turned(levels, line.upright);
    const int beside = blanked_half(line) + 1;
    for (int at = 0; at < size_of(line.path); ++at) {
        if (std::max(pixels(line.first + at, line.path[at] - beside),
                     pixels(line.first + at, line.path[at] + beside)) >= level) {
            return true;
        }
    }
    return false;
}

} // namespace mark1::paper
