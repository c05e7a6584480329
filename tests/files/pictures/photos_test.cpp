#include "photos.hpp"

#include "mark1/files/pictures/ink.hpp"
#include "mark1/files/pictures/paper/image_operations.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"

#include "catch.hpp"
#include <Magick++.h>

using namespace mark1;
using namespace fixtures;

namespace {

Retina seen(const Raster& raster) {
    return Camera{}.expose(find_ink(raster)).retina;
}

int cells_astray(const Raster& photo, const Picture& drawing) {
    return (seen(photo) ^ Camera{}.expose(drawing).retina).lit_count();
}

std::string saved_as(const char* format, const Picture& picture, int degrees) {
    const std::string source = pgm(picture);
    start_picture_library();
    Magick::Image image(Magick::Blob(source.data(), source.size()));
    image.rotate(degrees);
    Magick::Blob blob;
    image.write(&blob, format);
    return {static_cast<const char*>(blob.data()), blob.length()};
}

} // namespace

TEST_CASE("A photo reaches the retina as its drawing", "[files]") {
    const Picture drawing = drawn(triangle({0.4F, 0.55F}), 400, GENERATE(1.5F, 5.F));
    const int seed = GENERATE(range(0, 6));
    CAPTURE(seed);
    CHECK(cells_astray(photo_of(drawing, seed), drawing) < 16);
}

TEST_CASE("A filled shape in a photo is not taken for a shadow, nor chalk for the board",
          "[files]") {
    const Picture disc = drawn({{0.5F, 0.5F}, {0.5F, 0.5F}}, 300, 80);
    CHECK(cells_astray(photo_of(disc, 1), disc) < 16);

    const Picture drawing = drawn(circle(), 300, 3);
    CHECK(cells_astray(photo_of(inverted(drawing), GENERATE(1, 2, 3), 0), drawing) < 16);
}

TEST_CASE("A photo of bare paper is blank", "[files]") {
    CHECK(seen(photo_of(Picture(300, 300), 2, 0)).blank());
}

TEST_CASE("A 2 px line in a corner of a large picture does not fade", "[files]") {
    const int side = GENERATE(1000, 3000);
    const Picture drawing = drawn(triangle({0.12F, 0.12F}, 0.1F), side, 1);
    CHECK(cells_astray(decode_raster(pgm(drawing), "thin"), drawing) < 16);
}

TEST_CASE("The dot of an i and the eyes of a face are not specks", "[files]") {
    Picture letter = drawn({{0.5F, 0.4F}, {0.5F, 0.8F}}, 200, 5);
    Brush{5}.stroke(letter, {100, 55}, {100, 55});
    CHECK(find_ink(decode_raster(pgm(letter), "i")).row(55)[100] == 255);
    Picture face = drawn(circle(), 200, 4);
    Brush{4}.stroke(face, {80, 80}, {80, 80});
    CHECK(find_ink(decode_raster(pgm(face), "face")).row(80)[80] == 255);
}

TEST_CASE("A JPEG or a PNG is turned upright by its EXIF orientation", "[files]") {
    using namespace std::string_literals;
    Picture upright(128, 160);
    paper::lay_on(upright, drawn(triangle(), 128, 4), 0, 0);
    // One tag, orientation 6: turn a quarter clockwise.
    const std::string exif = "MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
    const std::string bytes =
        GENERATE(true, false)
            ? saved_as("JPEG", upright, -90).insert(2, "\xff\xe1\0\x22"s + "Exif\0\0"s + exif)
            : saved_as("PNG", upright, -90)
                  .insert(33, "\0\0\0\x1a"s + "eXIf" + exif + "\xd6\x67\x4b\x69");
    const Photo photo = decode_photo(bytes, "turned", Detail::drawing);
    CHECK(photo.width == 128);
    CHECK(photo.height == 160);
    CHECK(cells_astray(photo.raster, upright) < 10);
}

TEST_CASE("A harmless warning does not hide that a JPEG is cut off", "[files]") {
    const Picture drawing = drawn(circle(), 256, 4);
    std::string jpeg = saved_as("JPEG", drawing, 0);
    jpeg.insert(jpeg.find("\xff\xdb"), "stray");
    CHECK(cells_astray(decode_raster(jpeg, "whole"), drawing) < 10);
    CHECK_THROWS_WITH(decode_raster(jpeg.substr(0, jpeg.size() * 2 / 3), "cut"),
                      "cut: cannot be read as a picture: Premature end of JPEG file");
}

TEST_CASE("A HEIC photo that cannot be read is named, with the cure", "[files]") {
    using namespace std::string_literals;
    const std::string heic = "\0\0\0\x18"s + "ftypheic\0\0\0\0mif1heic"s + std::string(100, 'x');
    CHECK_THROWS_WITH(decode_raster(heic, "hdr"),
                      Contains("hdr: is a HEIC photo") && Contains("as JPEG"));
}

TEST_CASE("A reduced photo knows its own size, and a sheet is not reduced", "[files]") {
    const std::string jpeg = saved_as("JPEG", Picture(1280, 400), 0);
    const Photo photo = decode_photo(jpeg, "wide", Detail::drawing);
    CHECK(photo.raster.width == 640);
    CHECK(photo.in_own_pixels({10, 20, 30, 40}) == PhotoBox{20, 40, 60, 80});
    CHECK(decode_raster(jpeg, "wide", Detail::full).width == 1280);
}

TEST_CASE("A picture past the limit is refused from its header", "[files]") {
    CHECK_THROWS_WITH(decode_raster("P5 20000 20000 255\nabc", "vast"),
                      "vast: is larger than the limit of 250 megapixels");
}
