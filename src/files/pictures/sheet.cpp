#include "mark1/files/pictures/sheet.hpp"

#include <algorithm>

namespace mark1 {
namespace {

PhotoBox round_both(const PhotoBox& one, const PhotoBox& other) {
    const int left = std::min(one.left, other.left);
    const int top = std::min(one.top, other.top);
    return {left, top, std::max(one.left + one.width, other.left + other.width) - left,
            std::max(one.top + one.height, other.top + other.height) - top};
}

/// The stretches of `inked` that no wide gap divides, each as its start and its length.
std::vector<std::pair<int, int>> stretches(const std::vector<bool>& inked) {
    std::vector<std::pair<int, int>> found;
    for (int at = 0; at < std::ssize(inked); ++at) {
        if (!inked[at]) {
            continue;
        }
        if (found.empty() || at > found.back().first + found.back().second + 8) {
            found.emplace_back(at, 0);
        }
        found.back().second = at + 1 - found.back().first;
    }
    return found;
}

} // namespace

Steps<std::vector<Drawing>> cut_sheet(Raster photo) {
    const Photo small{reduced(photo, 640), photo.width, photo.height};
    const Picture ink = find_ink(small.raster);
    co_yield ShareDone{1, 2};
    std::vector<bool> rows(ink.height());
    for (int y = 0; y < ink.height(); ++y) {
        rows[y] = std::ranges::max(ink.row(y)) > 0;
    }
    std::vector<Drawing> drawings;
    int row = 0;
    for (const auto& [top, height] : stretches(rows)) {
        std::vector<bool> columns(ink.width());
        for (int y = top; y < top + height; ++y) {
            for (int x = 0; x < ink.width(); ++x) {
                columns[x] = columns[x] || ink.row(y)[x] > 0;
            }
        }
        for (const auto& [left, width] : stretches(columns)) {
            Picture card(width, height);
            for (int y = 0; y < height; ++y) {
                std::ranges::copy(ink.row(top + y).subspan(left, width), card.row(y).begin());
            }
            const PhotoBox box{left, top, width, height};
            drawings.push_back({std::move(card), small.in_own_pixels(box), row, box});
        }
        ++row;
    }
    co_return drawings;
}

Drawing joined(const Drawing& one, const Drawing& other) {
    const PhotoBox place = round_both(one.on_paper, other.on_paper);
    Picture ink(place.width, place.height);
    for (const Drawing* part : {&one, &other}) {
        for (int y = 0; y < part->ink.height(); ++y) {
            const auto out = ink.row(y + part->on_paper.top - place.top)
                                 .subspan(part->on_paper.left - place.left);
            std::ranges::transform(part->ink.row(y), out, out.begin(),
                                   [](auto a, auto b) { return std::max(a, b); });
        }
    }
    return {std::move(ink), round_both(one.box, other.box), std::min(one.row, other.row), place};
}

} // namespace mark1
