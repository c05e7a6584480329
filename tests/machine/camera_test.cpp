#include "fixtures.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

TEST_CASE("A plain card of 20x20 is seen just as the same card at twice the size", "[machine]") {
    Random random(4, Stream::speckle);
    Picture small(20, 20);
    std::ranges::generate(small.ink(),
                          [&] { return static_cast<std::uint8_t>(random.between(120, 135)); });
    Picture large(40, 40);
    for (int pixel = 0; pixel < 1600; ++pixel) {
        large.ink()[pixel] = small.row(pixel / 80)[pixel % 40 / 2];
    }
    const Camera plain{false, false};
    CHECK(plain.expose(small).retina == plain.expose(large).retina);
    CHECK(plain.expose(small).retina.lit_count() > 100);
}

namespace {

constexpr Camera plain{false, false};

int difference(const Picture& one, const Picture& other) {
    return (Camera{}.expose(one).retina ^ Camera{}.expose(other).retina).lit_count();
}

} // namespace

TEST_CASE("The plain camera takes a 20x20 card cell for cell", "[machine]") {
    Random random(1, Stream::speckle);
    Picture picture(20, 20);
    std::ranges::generate(picture.ink(), [&] { return random.between(120, 135); });
    const Retina retina = plain.expose(picture).retina;
    for (int cell = 0; cell < Retina::cells; ++cell) {
        REQUIRE(retina.lit(cell) == (picture.ink()[cell] >= 128));
    }
}

TEST_CASE("The plain camera averages other sizes by area", "[machine]") {
    const auto [width, height] = GENERATE(std::pair{28, 28}, std::pair{3, 5}, std::pair{47, 31});
    Random random(width, Stream::speckle);
    Picture picture(width, height);
    std::ranges::generate(picture.ink(), [&] { return random.below(256); });

    // Enlarged twenty times, each cell covers a whole number of pixels.
    std::array<int, Retina::cells> sums{};
    for (int y = 0; y < 20 * height; ++y) {
        for (int x = 0; x < 20 * width; ++x) {
            sums[y / height * 20 + x / width] += picture.row(y / 20)[x / 20];
        }
    }
    const Retina retina = plain.expose(picture).retina;
    for (int cell = 0; cell < Retina::cells; ++cell) {
        REQUIRE(retina.lit(cell) == (2 * sums[cell] > 255 * width * height));
    }
}

TEST_CASE("Place, size and pen hardly change what the retina sees", "[machine]") {
    const Picture usual = drawn(triangle(), 256, 5);
    CHECK(difference(usual, drawn(triangle({0.16F, 0.18F}, 0.15F), 256, 2.5F)) < 12);
    CHECK(difference(usual, drawn(triangle(), 256, 0.7F)) < 12);
    CHECK(difference(usual, drawn(triangle({0.9F, 0.9F}, 0.06F), 1000, 1)) < 12);
    CHECK(difference(usual, drawn(circle(), 256, 5)) > 100);
}

TEST_CASE("Blank, full and one-pixel cards are all exposed sensibly", "[machine]") {
    Picture picture(64, 48);
    CHECK(Camera{}.expose(picture).retina.blank());
    picture.row(47)[63] = 255;
    CHECK(Camera{}.expose(picture).retina.lit(210));
    std::ranges::fill(picture.ink(), 255);
    CHECK(Camera{}.expose(picture).retina.lit_count() > 200);
    const Picture disc = drawn({{0.5F, 0.5F}, {0.5F, 0.5F}}, 64, 24);
    CHECK(difference(disc, drawn({{0.5F, 0.5F}, {0.5F, 0.5F}}, 64, 64)) > 30);
}

TEST_CASE("Distortions act on the retina", "[machine]") {
    Retina dot;
    dot.flip(2 * 20 + 5);
    CHECK(Distortion{3, 1, 0, {}}.apply(dot).lit(3 * 20 + 8));
    CHECK(Distortion{-6, 0, 0, {}}.apply(dot).blank());
    CHECK(Distortion{0, 0, 6, {}}.apply(dot).lit(5 * 20 + 17));
    CHECK(Distortion{0, 0, 12, {}}.apply(dot).lit(17 * 20 + 14));
    CHECK(Distortion{0, 0, 0, dot}.apply(dot).blank());
}
