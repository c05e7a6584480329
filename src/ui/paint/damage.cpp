#include "mark1/ui/paint/damage.hpp"

namespace mark1::ui {
namespace {

constexpr int tile = 24;

void absorb(std::vector<Rect>& regions, Rect added) {
    const auto touches = [&](const Rect& region) { return region.overlaps(added.inset(-1)); };
    for (auto region = std::ranges::find_if(regions, touches); region != regions.end();
         region = std::ranges::find_if(regions, touches)) {
        added = added.joined(*region);
        regions.erase(region);
    }
    regions.push_back(added);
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
    if (window != window_) {
        regions.push_back(whole);
    } else {
        const Grid grid{{0, 0, real(columns * tile), real(rows * tile)}, columns, rows};
        for (int place = 0; place < columns * rows; ++place) {
            if (tiles[place] != tiles_[place]) {
                absorb(regions, grid[place].within(whole));
            }
        }
    }
    window_ = window;
    tiles_ = std::move(tiles);
    return regions;
}

} // namespace mark1::ui
