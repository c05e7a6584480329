#pragma once

#include "mark1/ui/paint/shapes.hpp"

#include <string_view>
#include <vector>

namespace mark1::ui {

/// One outline of one font.
struct Glyph {
    /// Stands for the frames round the four or six digits of a letter that the fonts lack.
    static constexpr std::uint32_t narrow_frame = 0x10000;
    static constexpr std::uint32_t wide_frame = 0x10001;

    Font font;
    std::uint32_t index;
};

/// Letters turned into glyphs, and kerned. Lengths are in ems, so it holds for every size.
struct ShapedLine {
    struct Placed {
        Glyph glyph;
        Point pen;
        float scale = 1;
    };

    std::vector<Placed> glyphs;
    float width = 0;
};

struct GlyphPicture {
    Point offset; ///< In whole pixels, from the pen to the top left corner.
    Picture ink;
};

/// The font files. FreeType draws their glyphs. HarfBuzz places them, since their kerning is in
/// OpenType tables that FreeType does not read.
class Fonts {
public:
    Fonts();
    ~Fonts();

    [[nodiscard]] bool have(char32_t letter) const;
    /// A letter that they lack becomes its number in a frame, so that names can be told apart.
    [[nodiscard]] ShapedLine shape(std::u32string_view letters, Font font) const;
    /// `shift` moves it right by part of a pixel.
    [[nodiscard]] GlyphPicture draw(Glyph glyph, int size, float shift) const;

private:
    struct Faces;
    std::unique_ptr<Faces> faces_;
};

} // namespace mark1::ui
