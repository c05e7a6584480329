#include "mark1/ui/paint/damage.hpp"

#include "mark1/support/size_of.hpp"

#include <optional>

namespace mark1::ui {
namespace {

constexpr int tile = 24;

/// The rectangles are at most this many tiles. Painting layer upon layer then stays in the
/// processor's cache, and most of them lie on one plate, which hides all that is under it.
constexpr int most_rows = 4;
constexpr int most_columns = 24;

/// `changed` tells whether a column has a changed tile in the band.
void add_runs(std::vector<Rect>& regions, Rect band, const std::vector<bool>& changed) {
    for (int column = 0; column < size_of(changed); ++column) {
        if (!changed[column]) {
            continue;
        }
        const int first = column;
        while (column + 1 < std::min(size_of(changed), first + most_columns) &&
               changed[column + 1]) {
            ++column;
        }
        regions.push_back(
            Rect{real(first * tile), band.y, real((column + 1 - first) * tile), band.height}.within(
                band));
    }
}

} // namespace

std::vector<Rect> Damage::find(std::span<const Shape> shapes, PixelSize window) {
    const int columns = (window.width + tile - 1) / tile;
    const int rows = (window.height + tile - 1) / tile;
    const auto tile_at = [](float place, int count) {
        return std::clamp(static_cast<int>(place) / tile, 0, count - 1);
    };
    std::vector<std::size_t> tiles(static_cast<std::size_t>(columns) * rows);
    for (const Shape& shape : shapes) {
        const int left = tile_at(shape.visible.x, columns);
        const int right = tile_at(shape.visible.right(), columns);
        for (int row = tile_at(shape.visible.y, rows); row <= tile_at(shape.visible.bottom(), rows);
             ++row) {
            for (int column = left; column <= right; ++column) {
                tiles[row * columns + column] =
                    tiles[row * columns + column] * 1'000'003 + shape.fingerprint;
            }
        }
    }
    const Rect whole{0, 0, real(window.width), real(window.height)};
    std::vector<Rect> regions;
    for (int top = 0; top < rows; top += most_rows) {
        std::vector<bool> changed(columns);
        std::optional<Rect> band;
        for (int place = top * columns; place < std::min(rows, top + most_rows) * columns;
             ++place) {
            if (window != window_ || tiles[place] != tiles_[place]) {
                changed[place % columns] = true;
                const int row = place / columns;
                const Rect strip{0, real(row * tile), whole.width, tile};
                band = band.value_or(strip).joined(strip);
            }
        }
        if (band) {
            add_runs(regions, band->within(whole), changed);
        }
    }
    window_ = window;
    tiles_ = std::move(tiles);
    return regions;
}

} // namespace mark1::ui
