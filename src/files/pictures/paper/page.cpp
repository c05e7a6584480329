#include "mark1/files/pictures/paper/page.hpp"

#include "mark1/files/pictures/paper/boxes.hpp"
#include "mark1/files/pictures/paper/lighting.hpp"
#include "mark1/files/pictures/paper/rules.hpp"
#include "mark1/files/pictures/paper/strays.hpp"
#include "mark1/files/pictures/reduction.hpp"

namespace mark1::paper {
namespace {

constexpr int overview_side = 200;
constexpr int least_overview_side = 12;

Steps<Raster> reduced_in_steps(const Raster& photo, int block) {
    Raster small;
    const int band = 16 * block;
    for (int top = 0; top < photo.height; top += band) {
        const Raster part = reduced_band(photo, top, std::min(band, photo.height - top), block);
        small.width = part.width;
        small.height += part.height;
        small.pixels.insert(small.pixels.end(), part.pixels.begin(), part.pixels.end());
        co_yield {};
    }
    co_return small;
}

/// A white sheet on a dark desk is no stroke of chalk, but a white bar is.
bool plainly_a_sheet(const Surface& surface) {
    const double share = count_of(surface.mask) / static_cast<double>(surface.mask.ink().size());
    if (!surface.stands_out || surface.edges.size() < 2 || share < 0.05) {
        return false;
    }
    if (!surface.corners) {
        return surface.inked && share > 0.25;
    }
    const Corners& corners = *surface.corners;
    const double shape = (corners[1] - corners[0]).length() / (corners[2] - corners[1]).length();
    return shape < 2.5 && shape > 1 / 2.5;
}

Darkness exactly(Picture ink) {
    const int block = longest_of(ink);
    return {std::move(ink), inverted({1, 1}), block, true};
}

/// `lines` gains those that were printed.
Steps<std::vector<Mark>> drawn_marks(Darkness& darkness, std::vector<Side>& lines) {
    const std::vector<Side> rules = co_await erase_rules(darkness);
    std::vector<Mark> marks = co_await find_marks(darkness);
    const std::vector<Side> boxes = co_await erase_boxes(darkness, marks);
    if (!boxes.empty()) {
        marks = co_await find_marks(darkness);
    }
    lines.insert(lines.end(), rules.begin(), rules.end());
    lines.insert(lines.end(), boxes.begin(), boxes.end());
    co_return marks;
}

} // namespace

Steps<std::optional<Page>> read_page(const Raster& photo) {
    const int shortest = std::min(photo.width, photo.height);
    // Even a small photo is halved, or else blurred, to average its noise.
    const int block =
        std::max(block_for(photo.width, photo.height, overview_side), shortest < 64 ? 1 : 2);
    if (shortest / block < least_overview_side) {
        co_return std::nullopt;
    }
    const Raster small = co_await reduced_in_steps(photo, block);
    const int backdrop = backdrop_for(small);
    Channels colours = channels_of(small, backdrop);
    if (block == 1) {
        std::ranges::transform(colours, colours.begin(), blurred);
    }
    Overview overview(std::move(colours));
    std::optional<Surface> surface = find_surface(overview);
    co_yield {};
    const bool negative =
        !(surface && plainly_a_sheet(*surface)) && strokes_are_light(overview.colours);
    if (negative) {
        const auto& [red, green, blue] = overview.colours;
        overview = Overview({inverted(red), inverted(green), inverted(blue)});
        surface = find_surface(overview);
    }
    if (!surface) {
        co_return std::nullopt;
    }

    const Lighting lighting{light_on(*surface, overview), surface->mask, block, backdrop, negative};
    const int dimmest = lighting.dimmest();
    Darkness darkness{{photo.width, photo.height}, surface->mask, block};
    for (int row = 0; row < small.height; ++row) {
        lighting.darkness_of(photo, row, dimmest, darkness.levels);
        co_yield ShareDone{row, 2L * small.height};
    }
    std::vector<Side> lines;
    for (const Side& edge : surface->edges) {
        lines.push_back({edge.from * block, edge.to * block});
    }
    std::vector<Mark> marks = co_await drawn_marks(darkness, lines);
    drop_edge_marks(marks, darkness);
    const bool on_desk = !negative && plainly_a_sheet(*surface) && !marks.empty();
    if (!surface->corners) {
        co_return Page{std::move(marks), {lines, photo.width, photo.height}, on_desk};
    }
    Corners corners = *surface->corners;
    for (Spot& corner : corners) {
        corner = corner * block;
    }
    co_return Page{std::move(marks), {corners, photo.width, photo.height}, on_desk};
}

Page read_exact_page(Picture ink) {
    const Flattening as_it_is(ink.width(), ink.height());
    Darkness darkness = exactly(std::move(ink));
    std::vector<Side> lines;
    return {drawn_marks(darkness, lines).finish(), as_it_is};
}

Picture without_box_edges(Picture ink) {
    // Sets of tiny pictures, such as MNIST, were cut out long ago.
    if (constexpr int tiny = 32; longest_of(ink) <= tiny) {
        return ink;
    }
    Darkness darkness = exactly(std::move(ink));
    erase_rules(darkness).finish();
    return std::move(darkness.levels);
}

} // namespace mark1::paper
