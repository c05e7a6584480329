#pragma once

#include "fixtures.hpp"

#include "mark1/files/text.hpp"
#include "mark1/ui/screens/screen.hpp"

#include "catch.hpp"

namespace mark1::fixtures {

/// Lays screens out, and finds text that is untranslated, has no glyph, is cut short, overlaps
/// other text or leaves the window.
struct LayoutCheck {
    LayoutCheck(ui::PixelSize window, const std::string& language)
        : size(window), preferences{language}, catalogue(language) {
        canvas.proofreader = [this, language](const Message& words) {
            if (language != "en" && catalogue.lacks(words)) {
                FAIL_CHECK("Not translated: " << words.pattern);
            }
        };
    }

    void check(ui::Screen& screen) {
        screen.lay_out(canvas, size);
        CHECKED_ELSE(canvas.shortened().empty()) {
            UNSCOPED_INFO(listed(canvas.shortened()));
            FAIL_CHECK("Cut short");
        }
        std::vector<std::pair<ui::Rect, std::string>> texts;
        for (const ui::Shape& shape : canvas.shapes_in_front()) {
            const auto* text = std::get_if<ui::TextShape>(&shape.form);
            if (text == nullptr || text->letters.empty() || text->in_picture) {
                continue;
            }
            const ui::Rect area = shape.bounds.inset(ui::real(text->size) / 2);
            const std::string words = to_utf8(text->letters);
            const auto other = std::ranges::find_if(
                texts, [&](const auto& earlier) { return earlier.first.overlaps(area); });
            if (other != texts.end()) {
                FAIL_CHECK("“" << words << "” overlaps “" << other->second << "”");
            }
            if (!ui::Rect{0, 0, ui::real(size.width), ui::real(size.height)}.covers(area) ||
                lacks_glyph(*text)) {
                FAIL_CHECK("“" << words << "” leaves the window, or lacks a glyph");
            }
            texts.emplace_back(area, words);
        }
    }

    [[nodiscard]] bool lacks_glyph(const ui::TextShape& text) const {
        return !std::ranges::all_of(text.letters,
                                    [&](char32_t letter) { return typesetter.can_show(letter); });
    }

    ui::PixelSize size;
    ui::Preferences preferences;
    ui::Typesetter typesetter;
    Catalogue catalogue;
    ui::Canvas canvas{typesetter, catalogue};
};

} // namespace mark1::fixtures
