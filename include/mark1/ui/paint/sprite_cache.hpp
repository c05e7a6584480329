#pragma once

#include "mark1/ui/paint/bounded_cache.hpp"
#include "mark1/ui/paint/shapes.hpp"

namespace mark1::ui {

/// Sprites, each turned into pixels once.
class SpriteCache {
public:
    /// Row by row, `side` pixels each way, each a `Colour` in a word. It lasts until the next call.
    const std::vector<std::uint32_t>& of(Sprite sprite, int side);

private:
    /// A glide through the room passes through every size.
    BoundedCache<std::pair<Sprite, int>, std::vector<std::uint32_t>> sprites_{4 << 20};
};

} // namespace mark1::ui
