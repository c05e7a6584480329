#include "mark1/ui/paint/typesetter.hpp"

namespace mark1::ui {

const ShapedLine& Typesetter::shaped(std::u32string_view letters, Font font) const {
    return lines_.get(
        {font, std::u32string(letters)}, [&] { return fonts_.shape(letters, font); },
        [&](const ShapedLine& line) {
            return std::span(letters).size_bytes() + std::span(line.glyphs).size_bytes();
        });
}

void Typesetter::set(const TextShape& text,
                     const std::function<void(const Picture&, Point)>& place) const {
    // Small text is only evenly spaced if its letters may stand between pixels.
    const float places_in_pixel = text.size < 40 ? 4 : 1;
    for (const ShapedLine::Placed& placed : shaped(text.letters, text.font).glyphs) {
        const Point pen = placed.pen * real(text.size);
        const float across = std::round(pen.x * places_in_pixel) / places_in_pixel;
        const float shift = across - std::floor(across);
        const int size = static_cast<int>(std::lround(real(text.size) * placed.scale));
        const GlyphPicture& picture = glyphs_.get(
            {placed.glyph.font, placed.glyph.index, size, static_cast<int>(shift * 64)},
            [&] { return fonts_.draw(placed.glyph, size, shift); },
            [](const GlyphPicture& drawn) { return drawn.ink.ink().size(); });
        place(picture.ink,
              text.baseline + picture.offset + Point{std::floor(across), std::round(pen.y)});
    }
}

std::vector<std::u32string> Typesetter::wrap(std::u32string_view letters, Font font, int size,
                                             float width) const {
    std::vector<std::u32string> lines;
    std::size_t line_start = 0;
    for (std::size_t start = 0; start < letters.size();) {
        const std::size_t end = std::min(letters.find(U' ', start), letters.size());
        if (start == 0 ||
            width_of(letters.substr(line_start, end - line_start), font, size) > width) {
            lines.emplace_back();
            line_start = start;
        }
        lines.back() = letters.substr(line_start, end - line_start);
        start = end + 1;
    }
    return lines;
}

Paragraph Typesetter::squeeze(std::u32string_view letters, Font font, int size, Point room) const {
    const auto too_wide = [&](const std::u32string& line) {
        return width_of(line, font, size) > room.x;
    };
    for (const int smallest = size * 7 / 10;; size -= 1 + size / 24) {
        auto lines = wrap(letters, font, size, room.x);
        const bool too_tall =
            lines.size() > 1 && real(lines.size()) * real(size) * Paragraph::leading > room.y;
        if (!too_tall && std::ranges::none_of(lines, too_wide)) {
            return {std::move(lines), size};
        }
        if (size <= smallest) {
            break;
        }
    }
    constexpr std::size_t longest_line = 200;
    std::u32string line = std::u32string(letters.substr(0, longest_line)) + U'…';
    while (line.size() > 1 && too_wide(line)) {
        line.erase(line.size() - 2, 1);
    }
    return {{line}, size, false};
}

Paragraph Typesetter::fit(std::u32string_view letters, Font font, int size, Point room) const {
    if (letters.empty() || width_of(letters, font, size) <= room.x) {
        return {{std::u32string(letters)}, size};
    }
    return paragraphs_.get(
        {font, size, room.x, room.y, std::u32string(letters)},
        [&] { return squeeze(letters, font, size, room); },
        [&](const Paragraph& /*paragraph*/) { return 2 * std::span(letters).size_bytes(); });
}

} // namespace mark1::ui
