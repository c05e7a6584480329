#pragma once

#include "mark1/ui/paint/shapes.hpp"
#include "mark1/ui/paint/typesetter.hpp"

#include <map>

namespace mark1::ui {

/// Sprites and letters, each turned into pixels once.
class PixelCache {
public:
    struct Letter {
        Point offset; ///< From the pen on the baseline to the top left corner.
        const Picture* ink;
    };

    explicit PixelCache(const Typesetter& typesetter) : typesetter_(typesetter) {}

    /// Row by row, `side` pixels each way, each a `Colour` in a word.
    const std::vector<std::uint32_t>& of(Sprite sprite, int side);
    std::vector<Letter> of(const TextShape& text);

    /// For when the sizes change, so that old ones do not pile up.
    void forget();

private:
    const Typesetter& typesetter_;
    std::map<std::pair<Sprite, int>, std::vector<std::uint32_t>> sprites_;
    std::map<std::tuple<Font, int, char32_t>, Picture> glyphs_;
};

} // namespace mark1::ui
