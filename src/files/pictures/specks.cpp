#include "mark1/files/pictures/specks.hpp"

#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {
namespace {

/// Ink that hangs together.
struct Mark {
    std::vector<int> pixels;
    std::int64_t ink = 0;
    int outline = 0;
    int left = Picture::longest_side;
    int top = Picture::longest_side;
    int right = 0;
    int bottom = 0;

    void reach(int x, int y) {
        left = std::min(left, x);
        top = std::min(top, y);
        right = std::max(right, x);
        bottom = std::max(bottom, y);
    }
    void include(const Mark& other) {
        reach(other.left, other.top);
        reach(other.right, other.bottom);
    }
    [[nodiscard]] int longest() const { return std::max(right - left, bottom - top) + 1; }
    [[nodiscard]] int gap_to(const Mark& other) const {
        return std::max(
            {left - other.right, other.left - right, top - other.bottom, other.top - bottom});
    }
};

Mark follow(const Picture& picture, int start, std::vector<bool>& seen) {
    Mark mark{{start}};
    seen[start] = true;
    for (std::size_t next = 0; next < mark.pixels.size(); ++next) {
        const int x = mark.pixels[next] % picture.width();
        const int y = mark.pixels[next] / picture.width();
        mark.reach(x, y);
        mark.ink += picture.row(y)[x];
        bool on_outline = false;
        for (int row = std::max(0, y - 1); row <= std::min(picture.height() - 1, y + 1); ++row) {
            for (int column = std::max(0, x - 1); column <= std::min(picture.width() - 1, x + 1);
                 ++column) {
                const int near = row * picture.width() + column;
                on_outline = on_outline || picture.ink()[near] == 0;
                if (picture.ink()[near] > 0 && !seen[near]) {
                    seen[near] = true;
                    mark.pixels.push_back(near);
                }
            }
        }
        mark.outline += static_cast<int>(on_outline);
    }
    return mark;
}

} // namespace

void remove_specks(Picture& picture) {
    // The halo that JPEG leaves round a line would join specks to it.
    const int faint = std::ranges::max(picture.ink()) / 8;
    std::ranges::replace_if(
        picture.ink(), [&](int ink) { return ink <= faint; }, 0);
    std::vector<Mark> marks;
    std::vector<bool> seen(picture.ink().size());
    for (int pixel = 0; pixel < size_of(seen); ++pixel) {
        if (picture.ink()[pixel] > 0 && !seen[pixel]) {
            marks.push_back(follow(picture, pixel, seen));
        }
    }
    if (marks.empty()) {
        return;
    }
    std::ranges::sort(marks, std::greater{}, &Mark::ink);
    const Mark& main = marks.front();
    const std::int64_t pen = 2 * std::ssize(main.pixels) / std::max(1, main.outline);
    const std::int64_t dot =
        std::min(pen * pen * main.ink / std::ssize(main.pixels) / 2, main.ink / 100);

    Mark drawing;
    for (const Mark& mark : marks) {
        const bool stroke = mark.longest() * 7 >= main.longest();
        if (stroke) {
            drawing.include(mark);
        }
    }
    for (const Mark& mark : marks) {
        // The dot of an "i" stands apart too, but it is near, and no mere crumb beside its stem.
        const bool belongs =
            mark.gap_to(drawing) <= 0 ||
            (mark.gap_to(drawing) * 3 < drawing.longest() && mark.ink * 16 > main.ink);
        if (mark.ink < dot || !belongs) {
            for (const int pixel : mark.pixels) {
                picture.ink()[pixel] = 0;
            }
        }
    }
}

} // namespace mark1
