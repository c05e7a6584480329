#include "mark1/ui/paint/framebuffer.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace mark1::ui;

namespace {

std::vector<Pixel> pixels_of_text(const Typesetter& typesetter, const std::u32string& letters,
                                  Font font = Font::plain) {
    Framebuffer framebuffer(typesetter);
    const Rect whole{0, 0, 120, 40};
    const Shape shape{whole, 1, TextShape{letters, {4, 28}, font, 16, theme::white}, whole};
    framebuffer.update({&shape, 1}, {120, 40});
    return {framebuffer.pixels().begin(), framebuffer.pixels().end()};
}

} // namespace

TEST_CASE("Pairs of letters are kerned, in every font", "[ui]") {
    const Typesetter typesetter;
    const Font font = GENERATE(Font::plain, Font::strong, Font::heading);
    const auto width = [&](const char32_t* letters) {
        return typesetter.width_of(letters, font, 100);
    };
    const float unkerned_gap = width(U"HH") - 2 * width(U"H");
    CHECK(width(U"AV") < width(U"A") + width(U"V") + unkerned_gap - 3);
}

TEST_CASE("Text is wrapped, then shrunk, and only then shortened", "[ui]") {
    const Typesetter typesetter;
    const std::u32string words = U"one two three";
    const float whole = typesetter.width_of(words, Font::plain, 20);
    const auto fit = [&](float share, float height) {
        return typesetter.fit(words, Font::plain, 20, {whole * share, height});
    };
    CHECK(fit(1, 20).lines == std::vector{words});
    CHECK(fit(0.9F, 60).lines == std::vector<std::u32string>{U"one two", U"three"});
    CHECK(fit(0.9F, 60).size == 20);
    CHECK(fit(0.91F, 20).lines == std::vector{words});
    CHECK(fit(0.91F, 20).size == 18);
    CHECK_FALSE(fit(0.4F, 20).whole);
    CHECK(fit(0.4F, 20).lines.at(0).ends_with(U'…'));
}

TEST_CASE("Names in letters that the fonts lack look different from each other", "[ui]") {
    const Typesetter typesetter;
    for (const char32_t letter : std::u32string(U"aľôÅЖλ✓")) {
        CHECK(typesetter.can_show(letter));
    }
    std::set<std::vector<Pixel>> pictures{pixels_of_text(typesetter, U"")};
    const std::u32string lacking = U"猫狗قك😀😁";
    for (const char32_t letter : lacking) {
        CHECK_FALSE(typesetter.can_show(letter));
        pictures.insert(pixels_of_text(typesetter, {letter}));
    }
    CHECK(pictures.size() == lacking.size() + 1);
}

TEST_CASE("A heading borrows the letters that its own font lacks", "[ui]") {
    const Typesetter typesetter;
    CHECK((pixels_of_text(typesetter, U"Ж", Font::heading) ==
           pixels_of_text(typesetter, U"Ж", Font::strong)));
}

TEST_CASE("The typesetter's memory stays level over any number of sizes", "[ui]") {
    const Typesetter typesetter;
    const auto before = pixels_of_text(typesetter, U"Mark I");
    std::size_t drawn = 0;
    for (int size = 100; size < 400; ++size) {
        typesetter.set({U"MWQ@", {}, Font::plain, size, {}},
                       [&](const Picture& ink, Point /*corner*/) { drawn += ink.ink().size(); });
    }
    CHECK(drawn > 30'000'000);
    CHECK(typesetter.bytes_cached() < 6'000'000);
    CHECK((pixels_of_text(typesetter, U"Mark I") == before));
}
