#pragma once

#include "mark1/ui/paint/shapes.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace sf {
class Font;
class Glyph;
class Texture;
} // namespace sf

namespace mark1::ui {

/// Text that has been made to fit.
struct Paragraph {
    static constexpr float leading = 1.3F;

    std::vector<std::u32string> lines;
    int size = 0;
    bool whole = true; ///< False if its end had to be cut off.
};

/// The fonts. It needs a display. Lengths are in pixels.
class Typesetter {
public:
    Typesetter();
    ~Typesetter();

    /// Lets go of the glyphs of every size used so far, which SFML would keep for ever.
    void reload();

    /// Calls `place(glyph, distance from the start)` for each letter, and returns the whole width.
    float set(std::u32string_view letters, Font font, int size,
              const std::function<void(const sf::Glyph&, float)>& place = nullptr) const;
    [[nodiscard]] const sf::Texture& glyphs(Font font, int size) const;

    /// Wraps, then shrinks, and only then shortens.
    [[nodiscard]] Paragraph fit(const std::u32string& letters, Font font, int size,
                                Point room) const;

private:
    [[nodiscard]] std::vector<std::u32string> wrap(const std::u32string& letters, Font font,
                                                   int size, float width) const;

    std::vector<sf::Font> fonts_;
};

} // namespace mark1::ui
