#include "mark1/ui/paint/canvas.hpp"
#include "mark1/ui/paint/framebuffer.hpp"
#include "mark1/ui/paint/sprites.hpp"

#include "catch.hpp"

#include <numbers>

using namespace mark1;
using namespace mark1::ui;

namespace {

/// 200 pixels square and black, with one pixel to a layout unit.
struct TestCanvas {
    TestCanvas() { begin(); }

    void begin() { canvas.begin({200, 200}, {200, 200}); }
    std::vector<Rect> paint() { return framebuffer.update(canvas.shapes(), {200, 200}); }

    Raster::Pixel at(int x, int y) {
        paint();
        return framebuffer.raster().pixels[y * 200 + x];
    }

    /// How many pixels' worth of white there is.
    double white_area() {
        paint();
        double area = 0;
        for (const Raster::Pixel pixel : framebuffer.raster().pixels) {
            area += pixel[1] / 255.0;
        }
        return area;
    }

    Typesetter typesetter;
    Catalogue catalogue;
    Canvas canvas{typesetter, catalogue};
    Framebuffer framebuffer{typesetter};
};

constexpr Raster::Pixel black_pixel{0, 0, 0, 255};
constexpr Raster::Pixel white_pixel{255, 255, 255, 255};

} // namespace

TEST_CASE("A box covers just its own pixels, in its own colour", "[ui]") {
    TestCanvas test;
    test.canvas.box({10, 20, 30, 40}, 0, Colour{200, 255, 50});
    CHECK(test.at(10, 20) == Raster::Pixel{200, 255, 50, 255});
    CHECK(test.at(39, 59) == Raster::Pixel{200, 255, 50, 255});
    CHECK(test.white_area() == 30 * 40);

    test.canvas.box({0, 0, 200, 200}, 0, Colour{0, 55, 250, 128});
    CHECK(test.at(10, 20)[0] == Approx(100).margin(2));
    CHECK(test.at(10, 20)[1] == Approx(155).margin(2));
    CHECK(test.at(10, 20)[2] == Approx(150).margin(2));

    test.canvas.box({0, 0, 200, 200}, 0, theme::black, theme::white);
    CHECK(test.at(7, 50)[0] == Approx(64).margin(1));
    CHECK(test.at(7, 150)[0] == Approx(192).margin(1));
}

TEST_CASE("Each shape covers the area that geometry gives it", "[ui]") {
    using std::numbers::pi;
    TestCanvas test;
    const auto covers = [&](double area) {
        CHECK(test.white_area() == Approx(area).epsilon(0.005));
    };
    SECTION("A box with round corners") {
        test.canvas.box({20, 20, 100, 80}, 30, theme::white);
        covers(100 * 80 - (4 - pi) * 30 * 30);
        CHECK(test.at(22, 22) == black_pixel);
    }
    SECTION("A slanting line") {
        test.canvas.line({20, 30}, {140, 120}, 6, theme::white);
        covers(150 * 6);
        CHECK(test.at(80, 75) == white_pixel);
    }
    SECTION("A wedge, clockwise from the top") {
        test.canvas.wedge({100, 100}, 80, 0, 120, theme::white);
        covers(pi * 80 * 80 / 3);
        CHECK(test.at(140, 60) == white_pixel);
        CHECK(test.at(60, 60) == black_pixel);
    }
    SECTION("A ring") {
        test.canvas.sprite(sprites::ring, {100, 100}, 50);
        covers(pi * (50 * 50 - 40 * 40));
        CHECK(test.at(100, 100) == black_pixel);
    }
    SECTION("A disc, three quarters of it off the picture") {
        test.canvas.sprite(sprites::disc, {0, 200}, 50);
        covers(pi * 50 * 50 / 4);
    }
    SECTION("An enlarged picture") {
        Picture top_right(2, 2);
        top_right.row(0)[1] = Picture::full_ink;
        test.canvas.picture({0, 0, 200, 200}, std::make_shared<Picture>(top_right), theme::white);
        CHECK(test.white_area() == Approx(100 * 100).epsilon(0.015));
        CHECK(test.at(190, 10) == white_pixel);
        CHECK(test.at(10, 190) == black_pixel);
    }
}

TEST_CASE("A capital stands in the middle of its room, as tall as the font says", "[ui]") {
    TestCanvas test;
    test.canvas.text({0, 0, 200, 200}, verbatim("I"), {Font::plain, 100, theme::white});
    // Inter's capitals are 0.727 em tall.
    for (const int y : {66, 100, 133}) {
        CHECK(test.at(100, y) == white_pixel);
    }
    for (const auto& [x, y] : {std::pair{100, 61}, {100, 138}, {90, 100}, {110, 100}}) {
        CHECK(test.at(x, y) == black_pixel);
    }
}

TEST_CASE("Only the surroundings of a change are painted again", "[ui]") {
    TestCanvas test;
    test.canvas.box({30, 30, 10, 10}, 0, theme::white);
    float painted = 0;
    for (const Rect& part : test.paint()) {
        painted += part.width * part.height;
    }
    CHECK(painted == 200 * 200);
    CHECK(test.paint().empty());

    test.begin();
    test.canvas.box({150, 150, 10, 10}, 0, theme::white);
    const std::vector<Rect> changed = test.paint();
    REQUIRE(changed.size() == 2);
    CHECK(changed[0].covers({30, 30, 10, 10}));
    CHECK(changed[1].covers({150, 150, 10, 10}));
    CHECK(changed[0].width + changed[1].width < 100);
    CHECK(test.at(35, 35) == black_pixel);
    CHECK(test.white_area() == 100);
}

TEST_CASE_METHOD(TestCanvas, "Polygons, discs and curves cover their own area", "[ui]") {
    canvas.polygon({{10, 10}, {90.5F, 10}, {10, 70}}, theme::white);
    CHECK(white_area() == Approx(80.5 * 60 / 2).epsilon(0.005));
    begin();
    canvas.disc({100.3F, 100}, 60, theme::white);
    CHECK(white_area() == Approx(std::numbers::pi * 3600).epsilon(0.005));
    begin();
    canvas.curve(arc({100, 100}, 50, 0, 180), 4, theme::white);
    CHECK(white_area() == Approx(std::numbers::pi * 50 * 4).epsilon(0.02));
}

TEST_CASE_METHOD(TestCanvas, "A zoom enlarges its subject, and paints nothing outside its window",
                 "[ui]") {
    for (const float width : {100.F, 60.F}) {
        begin();
        {
            const Canvas::Zoom zoom(canvas, {50, 50, width, 100}, {0, 0, width / 10, 10});
            canvas.box({-100, -100, 300, 105}, 0, theme::white);
            canvas.polygon({{-50, 8}, {50, 8}, {0, 900}}, theme::white);
        }
        canvas.box({0, 0, 10, 10}, 0, theme::white);
        CHECK(white_area() == Approx(width * 70 + 100).epsilon(0.002));
    }
}
