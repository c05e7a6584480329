#include "mark1/ui/paint/fonts.hpp"

#include "mark1/files/disk.hpp"
#include "mark1/files/folders.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include <optional>

namespace mark1::ui {
namespace {

template <typename Object, auto Destroy>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(Destroy), Destroy>>;

// The frame round the number of a missing letter, in ems.
constexpr float frame_top = -0.98F;
constexpr float frame_height = 1.24F;
constexpr float frame_margin = 0.12F;
constexpr float code_digit_size = 0.58F;
constexpr float code_digit_pitch = 0.41F;

float frame_width(std::uint32_t frame) {
    return (frame == Glyph::wide_frame ? 3.F : 2.F) * code_digit_pitch + 2 * frame_margin;
}

GlyphPicture draw_frame(std::uint32_t frame, int size) {
    const auto pixels = [size](float ems) {
        return std::max(1, static_cast<int>(std::lround(ems * real(size))));
    };
    Picture ink(pixels(frame_width(frame)), pixels(frame_height));
    for (int y = 0; y < ink.height(); ++y) {
        const std::span row = ink.row(y);
        row.front() = row.back() = Picture::full_ink / 2;
        if (y == 0 || y + 1 == ink.height()) {
            std::ranges::fill(row, Picture::full_ink / 2);
        }
    }
    return {{0, -real(pixels(-frame_top))}, std::move(ink)};
}

/// One font file.
class Typeface {
public:
    Typeface(FT_Library library, const Path& path) : bytes_(read_file(path)) {
        FT_Face face = nullptr;
        if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_.data()),
                               static_cast<FT_Long>(bytes_.size()), 0, &face) != 0) {
            throw InputError(message("{1}: this font cannot be read", path.string()));
        }
        outlines_.reset(face);
        const Owned<hb_blob_t, hb_blob_destroy> blob(
            hb_blob_create(bytes_.data(), static_cast<unsigned>(bytes_.size()),
                           HB_MEMORY_MODE_READONLY, nullptr, nullptr));
        const Owned<hb_face_t, hb_face_destroy> tables(hb_face_create(blob.get(), 0));
        shaper_.reset(hb_font_create(tables.get()));
    }

    /// 0 if it has none.
    [[nodiscard]] std::uint32_t index_of(char32_t letter) const {
        return FT_Get_Char_Index(outlines_.get(), letter);
    }

    void append(ShapedLine& line, std::u32string_view letters, Font font, float tracking) const {
        // These would turn a name such as "3x4" or "a->b" into other signs than were typed.
        constexpr std::array<hb_feature_t, 2> features{
            {{HB_TAG('c', 'a', 'l', 't'), 0, 0, ~0U}, {HB_TAG('l', 'i', 'g', 'a'), 0, 0, ~0U}}};
        const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
        const std::vector<std::uint32_t> codes(letters.begin(), letters.end());
        hb_buffer_add_utf32(buffer.get(), codes.data(), static_cast<int>(codes.size()), 0, -1);
        hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
        // Or else it would depend on the system's locale.
        hb_buffer_set_language(buffer.get(), hb_language_from_string("und", -1));
        hb_buffer_guess_segment_properties(buffer.get());
        hb_shape(shaper_.get(), buffer.get(), features.data(), features.size());

        unsigned count = 0;
        const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        const float ems = 1 / real(outlines_->units_per_EM);
        for (unsigned glyph = 0; glyph < count; ++glyph) {
            const hb_glyph_position_t& place = places[glyph];
            line.glyphs.push_back(
                {{font, glyphs[glyph].codepoint},
                 {line.width + real(place.x_offset) * ems, -real(place.y_offset) * ems}});
            line.width += real(place.x_advance) * ems + tracking;
        }
    }

    [[nodiscard]] GlyphPicture draw(std::uint32_t index, int size, float shift) const {
        FT_Vector moved{std::lround(shift * 64), 0};
        FT_Set_Transform(outlines_.get(), nullptr, &moved);
        // Light hinting sharpens only the level strokes, so the widths stay those of `append`.
        if (FT_Set_Pixel_Sizes(outlines_.get(), 0, size) != 0 ||
            FT_Load_Glyph(outlines_.get(), index,
                          FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_FORCE_AUTOHINT) != 0) {
            return {{}, Picture(0, 0)};
        }
        const FT_GlyphSlotRec& slot = *outlines_->glyph;
        Picture ink(static_cast<int>(slot.bitmap.width), static_cast<int>(slot.bitmap.rows));
        for (int y = 0; y < ink.height(); ++y) {
            std::copy_n(slot.bitmap.buffer + std::ptrdiff_t{y} * slot.bitmap.pitch, ink.width(),
                        ink.row(y).begin());
        }
        return {{real(slot.bitmap_left), -real(slot.bitmap_top)}, std::move(ink)};
    }

private:
    std::string bytes_;
    Owned<FT_FaceRec, FT_Done_Face> outlines_;
    Owned<hb_font_t, hb_font_destroy> shaper_;
};

void append_code(ShapedLine& line, char32_t letter, const Typeface& strong) {
    constexpr float space = 0.06F;
    const int columns = letter > 0xffff ? 3 : 2;
    const std::uint32_t frame = columns == 3 ? Glyph::wide_frame : Glyph::narrow_frame;
    line.glyphs.push_back({{Font::strong, frame}, {line.width + space, 0}});
    for (int place = 0; place < 2 * columns; ++place) {
        const char32_t digit =
            U"0123456789ABCDEF"[(letter >> (4 * (2 * columns - 1 - place))) % 16];
        line.glyphs.push_back(
            {{Font::strong, strong.index_of(digit)},
             {line.width + space + frame_margin + real(place % columns) * code_digit_pitch,
              place < columns ? -0.42F : 0.12F},
             code_digit_size});
    }
    line.width += frame_width(frame) + 2 * space;
}

FT_Library start_freetype() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) {
        throw std::bad_alloc();
    }
    return library;
}

} // namespace

struct Fonts::Faces {
    Owned<FT_LibraryRec_, FT_Done_FreeType> library{start_freetype()};
    Path folder = assets_folder() / "fonts";
    std::array<Typeface, 3> all{{{library.get(), folder / "Inter-Medium.otf"},
                                 {library.get(), folder / "Inter-SemiBold.otf"},
                                 {library.get(), folder / "LeagueSpartan-Bold.otf"}}};

    [[nodiscard]] const Typeface& of(Font font) const { return all[static_cast<int>(font)]; }

    /// The headings' font has few letters, so the strong one stands in for it.
    [[nodiscard]] std::optional<Font> font_with(char32_t letter, Font wanted) const {
        for (const Font font : {wanted, Font::strong}) {
            if (of(font).index_of(letter) != 0) {
                return font;
            }
        }
        return std::nullopt;
    }
};

Fonts::Fonts() : faces_(std::make_unique<Faces>()) {}
Fonts::~Fonts() = default;

bool Fonts::have(char32_t letter) const {
    return faces_->of(Font::strong).index_of(letter) != 0;
}

ShapedLine Fonts::shape(std::u32string_view letters, Font font) const {
    const float tracking = font == Font::heading ? 0.09F : 0;
    ShapedLine line;
    while (!letters.empty()) {
        const auto used = faces_->font_with(letters.front(), font);
        std::size_t run = 1;
        if (used) {
            while (run < letters.size() && faces_->font_with(letters[run], font) == used) {
                ++run;
            }
            faces_->of(*used).append(line, letters.substr(0, run), *used, tracking);
        } else {
            append_code(line, letters.front(), faces_->of(Font::strong));
            line.width += tracking;
        }
        letters.remove_prefix(run);
    }
    line.width = std::max(0.F, line.width - tracking);
    return line;
}

GlyphPicture Fonts::draw(Glyph glyph, int size, float shift) const {
    return glyph.index >= Glyph::narrow_frame
               ? draw_frame(glyph.index, size)
               : faces_->of(glyph.font).draw(glyph.index, size, shift);
}

} // namespace mark1::ui
