#include "fixtures.hpp"

#include "mark1/files/pictures/ink.hpp"

#include "catch.hpp"
#include <Magick++.h>

using namespace mark1;
using namespace fixtures;

namespace {

std::string encoded(const Picture& picture, Raster::Pixel ink, Raster::Pixel ground,
                    const char* format) {
    // Starts the library as the product does.
    decode_raster(pgm(Picture(1, 1)), "");
    std::vector<Raster::Pixel> pixels;
    for (const std::uint8_t amount : picture.ink()) {
        pixels.push_back(amount > 127 ? ink : ground);
    }
    Magick::Image image(picture.width(), picture.height(), "RGBA", Magick::CharPixel,
                        pixels.data());
    Magick::Blob blob;
    image.write(&blob, format);
    return {static_cast<const char*>(blob.data()), blob.length()};
}

int cells_astray(const std::string& bytes, const Picture& original) {
    const Retina seen = Camera{}.expose(find_ink(decode_raster(bytes, "picture"))).retina;
    return (seen ^ Camera{}.expose(original).retina).lit_count();
}

constexpr Raster::Pixel black{0, 0, 0, 255};
constexpr Raster::Pixel white{255, 255, 255, 255};

} // namespace

TEST_CASE("Ink is ink in every format", "[files]") {
    const char* format = GENERATE("PNG", "JPEG", "BMP", "GIF", "TIFF", "WEBP", "PBM", "PPM");
    CAPTURE(format);
    CHECK(cells_astray(encoded(drawn(triangle()), black, white, format), drawn(triangle())) < 10);
}

TEST_CASE("Ink is ink in every colour, on every ground", "[files]") {
    const auto [ink, ground] = GENERATE(table<Raster::Pixel, Raster::Pixel>({
        {white, black},
        {{255, 230, 0, 255}, white},
        {{200, 0, 0, 255}, {0, 100, 0, 255}},
        {black, {0, 0, 0, 0}},
        {white, {255, 255, 255, 0}},
    }));
    CHECK(cells_astray(encoded(drawn(triangle()), ink, ground, "PNG"), drawn(triangle())) < 10);
}

TEST_CASE("A square drawn along the very edge is not taken for the ground", "[files]") {
    const Picture frame = drawn({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}, 20, 1);
    CHECK(find_ink(decode_raster(pgm(frame), "frame")) == frame);
}

TEST_CASE("What is no picture is refused by name", "[files]") {
    CHECK_THROWS_WITH(decode_raster("", "a.png"), "a.png: is empty");
    CHECK_THROWS_WITH(decode_raster("%!PS-Adobe-3.0\nshowpage\n", "a.png"),
                      Contains("a.png: is not a PNG"));
    CHECK_THROWS_WITH(decode_raster("<?xml version=\"1.0\"?><svg/>", "a.png"),
                      Contains("a.png: is not a PNG"));
    const std::string whole =
        encoded(drawn(circle()), black, white, GENERATE("PNG", "JPEG", "BMP"));
    CHECK_THROWS_WITH(decode_raster(whole.substr(0, whole.size() * 2 / 3), "cut"),
                      Contains("cut: cannot be read"));
}
