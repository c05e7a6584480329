#include "mark1/machine/thickening.hpp"

#include <algorithm>
#include <cstdlib>

namespace mark1 {
namespace {

constexpr int working_size = 128;
/// Widths are in these parts of a pixel.
constexpr int fine = 64;

struct Bounds {
    int left;
    int top;
    int right; ///< One past the last.
    int bottom;

    [[nodiscard]] int longest() const { return std::max(right - left, bottom - top); }
};

constexpr auto stronger = [](std::uint8_t one, std::uint8_t other) { return std::max(one, other); };

/// The places of the first inked pixel, and past the last.
std::pair<int, int> inked_part(std::span<const std::uint8_t> pixels, std::uint8_t faint) {
    const auto inked = [faint](std::uint8_t ink) { return ink > faint; };
    return {static_cast<int>(std::find_if(pixels.begin(), pixels.end(), inked) - pixels.begin()),
            static_cast<int>(pixels.rend() - std::find_if(pixels.rbegin(), pixels.rend(), inked))};
}

Bounds ink_bounds(const Picture& picture, std::uint8_t faint) {
    const int width = picture.width();
    const auto [first, end] = inked_part(picture.ink(), faint);
    const int top = first / width;
    const int bottom = (end + width - 1) / width;
    std::vector<std::uint8_t> columns(width);
    for (int y = top; y < bottom; ++y) {
        const auto row = picture.row(y);
        std::transform(row.begin(), row.end(), columns.data(), columns.data(), stronger);
    }
    const auto [left, right] = inked_part(columns, faint);
    return {left, top, right, bottom};
}

/// Keeps the strongest pixel of each block, so that no thin line fades.
Thickened cut_out(const Picture& picture, Bounds bounds, std::uint8_t faint, int pens) {
    const int reduction = std::max(1, bounds.longest() / working_size);
    const int margin = bounds.longest() / reduction / pens / 2 + 2;
    const auto reduced = [&](int length) {
        return (length + reduction - 1) / reduction + 2 * margin;
    };
    Thickened cut{{reduced(bounds.right - bounds.left), reduced(bounds.bottom - bounds.top)},
                  bounds.left - margin * reduction,
                  bounds.top - margin * reduction,
                  reduction};
    const auto part_of_row = [&](int y) {
        return picture.row(y).subspan(bounds.left, bounds.right - bounds.left);
    };
    const int width = cut.picture.width() - 2 * margin;
    std::vector<std::uint8_t> band;
    for (int y = bounds.top, row = margin; y < bounds.bottom; y += reduction, ++row) {
        const auto out = cut.picture.row(row).subspan(margin);
        if (reduction == 1) {
            std::ranges::copy(part_of_row(y), out.begin());
            continue;
        }
        band.assign(static_cast<std::size_t>(width) * reduction, 0);
        for (int below = y; below < std::min(y + reduction, bounds.bottom); ++below) {
            std::ranges::transform(band, part_of_row(below), band.begin(), stronger);
        }
        for (int block = 0; block < width; ++block) {
            out[block] = std::ranges::max(
                std::span(band).subspan(static_cast<std::size_t>(block) * reduction, reduction));
        }
    }
    for (std::uint8_t& ink : cut.picture.ink()) {
        ink = ink > faint ? ink : 0;
    }
    return cut;
}

/// A stroke's width is twice its area over its outline. The picture must have a blank margin.
std::int64_t pen_width(const Picture& picture) {
    const auto ink = picture.ink();
    const std::size_t below = picture.width();
    int area = 0;
    int outline = 0;
    for (std::size_t pixel = 0; pixel + below < ink.size(); ++pixel) {
        const int across = std::abs(ink[pixel + 1] - ink[pixel]);
        const int down = std::abs(ink[pixel + below] - ink[pixel]);
        area += ink[pixel];
        outline += std::max(across, down) + std::min(across, down) / 2;
    }
    return std::int64_t{2} * fine * area / std::max(outline, 1);
}

/// Spreads the ink by up to one pixel. Taking the diagonals every other time keeps the tip round.
void spread(Picture& picture, int share, bool diagonals) {
    const Picture before = picture;
    const auto ink = before.ink();
    const auto out = picture.ink();
    const std::size_t below = picture.width();
    for (std::size_t at = below + 1; at + below + 1 < ink.size(); ++at) {
        const int sides = std::max(std::max(ink[at - 1], ink[at + 1]),
                                   std::max(ink[at - below], ink[at + below]));
        const int corners = std::max(std::max(ink[at - below - 1], ink[at - below + 1]),
                                     std::max(ink[at + below - 1], ink[at + below + 1]));
        const int nearby = std::max(sides, diagonals ? corners : 0);
        out[at] = static_cast<std::uint8_t>(ink[at] + std::max(0, nearby - ink[at]) * share / fine);
    }
}

} // namespace

Frame Thickened::on_card(Frame frame) const {
    const auto restored = [&](Extent extent, int corner) {
        return Extent{extent.start * reduction + corner * Extent::per_pixel,
                      extent.cell * reduction};
    };
    return {restored(frame.across, left), restored(frame.down, top)};
}

std::optional<Thickened> thicken(const Picture& picture, std::uint8_t faint, int pens) {
    const Bounds bounds = ink_bounds(picture, faint);
    if (bounds.bottom == 0) {
        return std::nullopt;
    }
    Thickened drawing = cut_out(picture, bounds, faint, pens);
    const std::int64_t pen = pen_width(drawing.picture);
    const std::int64_t size = std::int64_t{fine} * bounds.longest() / drawing.reduction - pen;
    std::int64_t lacking = (size / pens - pen) / 2;
    if (lacking <= 0) {
        return std::nullopt;
    }
    for (bool diagonals = false; lacking > 0; lacking -= fine, diagonals = !diagonals) {
        spread(drawing.picture, static_cast<int>(std::min<std::int64_t>(lacking, fine)), diagonals);
    }
    return drawing;
}

} // namespace mark1
