#include "mark1/ui/paint/typesetter.hpp"

#include "mark1/files/disk.hpp"

#include <SFML/Graphics/Font.hpp>

namespace mark1::ui {

Typesetter::Typesetter() : fonts_(3) {
    reload();
}

Typesetter::~Typesetter() = default;

void Typesetter::reload() {
    for (const auto& [font, file] : {std::pair{Font::plain, "Inter-Medium.otf"},
                                     {Font::strong, "Inter-SemiBold.otf"},
                                     {Font::heading, "LeagueSpartan-Bold.otf"}}) {
        const Path path = assets_folder() / "fonts" / file;
        if (!fonts_[static_cast<int>(font)].loadFromFile(path.string())) {
            throw InputError(message("{1}: this font cannot be read", path.string()));
        }
    }
}

float Typesetter::set(std::u32string_view letters, Font font, int size,
                      const std::function<void(const sf::Glyph&, float)>& place) const {
    const sf::Font& face = fonts_[static_cast<int>(font)];
    const float tracking = font == Font::heading ? std::round(real(size) * 0.09F) : 0;
    float pen = 0;
    for (const char32_t letter : letters) {
        const sf::Glyph& glyph = face.getGlyph(letter, size, false);
        if (place) {
            place(glyph, std::round(pen));
        }
        pen += glyph.advance + tracking;
    }
    return pen - tracking;
}

const sf::Texture& Typesetter::glyphs(Font font, int size) const {
    return fonts_[static_cast<int>(font)].getTexture(size);
}

std::vector<std::u32string> Typesetter::wrap(const std::u32string& letters, Font font, int size,
                                             float width) const {
    std::vector<std::u32string> lines(1);
    for (std::size_t start = 0; start < letters.size();) {
        const std::size_t end = std::min(letters.find(U' ', start), letters.size());
        const std::u32string word = letters.substr(start, end - start);
        if (start == 0) {
            lines.back() = word;
        } else if (set(lines.back() + U' ' + word, font, size) <= width) {
            lines.back() += U' ' + word;
        } else {
            lines.push_back(word);
        }
        start = end + 1;
    }
    return lines;
}

Paragraph Typesetter::fit(const std::u32string& letters, Font font, int size, Point room) const {
    if (set(letters, font, size) <= room.x) {
        return {{letters}, size};
    }
    const auto too_wide = [&](const std::u32string& line) {
        return set(line, font, size) > room.x;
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
    std::u32string line = letters.substr(0, longest_line) + U'…';
    while (line.size() > 1 && too_wide(line)) {
        line.erase(line.size() - 2, 1);
    }
    return {{line}, size, false};
}

} // namespace mark1::ui
