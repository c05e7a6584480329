#pragma once

#include "mark1/ui/paint/shapes.hpp"

#include <map>

namespace mark1::ui {

/// Sprites, each turned into pixels once.
class SpriteCache {
public:
    /// Row by row, `side` pixels each way, each a `Colour` in a word.
    const std::vector<std::uint32_t>& of(Sprite sprite, int side);

private:
    std::map<std::pair<Sprite, int>, std::vector<std::uint32_t>> sprites_;
};

} // namespace mark1::ui
