#pragma once

#include "mark1/ui/paint/bounded_cache.hpp"
#include "mark1/ui/paint/fonts.hpp"

#include <functional>

namespace mark1::ui {

/// Text that has been made to fit.
struct Paragraph {
    static constexpr float leading = 1.3F;

    std::vector<std::u32string> lines;
    int size = 0;
    bool whole = true; ///< False if its end had to be cut off.
};

/// Measures, wraps and sets text, and remembers what it did last. Lengths are in pixels.
/// Each thread needs its own.
class Typesetter {
public:
    /// Whether the fonts have the letter. Any other is drawn as its number in a frame.
    [[nodiscard]] bool can_show(char32_t letter) const { return fonts_.have(letter); }

    [[nodiscard]] float width_of(std::u32string_view letters, Font font, int size) const {
        return shaped(letters, font).width * real(size);
    }
    /// Wraps, then shrinks, and only then shortens.
    [[nodiscard]] Paragraph fit(std::u32string_view letters, Font font, int size, Point room) const;
    /// Gives the ink of each glyph, and the pixel of its top left corner.
    void set(const TextShape& text, const std::function<void(const Picture&, Point)>& place) const;

    [[nodiscard]] std::size_t bytes_cached() const {
        return lines_.bytes() + paragraphs_.bytes() + glyphs_.bytes();
    }

private:
    [[nodiscard]] const ShapedLine& shaped(std::u32string_view letters, Font font) const;
    [[nodiscard]] Paragraph squeeze(std::u32string_view letters, Font font, int size,
                                    Point room) const;
    [[nodiscard]] std::vector<std::u32string> wrap(std::u32string_view letters, Font font, int size,
                                                   float width) const;

    Fonts fonts_;
    mutable BoundedCache<std::tuple<Font, std::u32string>, ShapedLine> lines_{512 << 10};
    mutable BoundedCache<std::tuple<Font, int, float, float, std::u32string>, Paragraph>
        paragraphs_{128 << 10};
    mutable BoundedCache<std::tuple<Font, std::uint32_t, int, int>, GlyphPicture> glyphs_{2 << 20};
};

} // namespace mark1::ui
