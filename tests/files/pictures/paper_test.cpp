#include "photos.hpp"

#include "mark1/files/pictures/ink.hpp"
#include "mark1/files/pictures/paper/image_operations.hpp"
#include "mark1/files/pictures/sheet.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

const Stroke figure_three{{0.35F, 0.28F}, {0.6F, 0.25F},  {0.62F, 0.38F}, {0.47F, 0.48F},
                          {0.65F, 0.56F}, {0.62F, 0.72F}, {0.35F, 0.75F}};

Scene small(Scene scene) {
    scene.width = 320;
    scene.height = 320;
    return scene;
}

int cells_lost(const Raster& photo, const Picture& drawing) {
    return (Camera{}.expose(find_ink(photo)).retina ^ Camera{}.expose(drawing).retina).lit_count();
}

Raster scan_of(const Picture& drawing) {
    return decode_raster(pgm(drawing), "scan");
}

} // namespace

TEST_CASE("A drawing is read the same on any paper, on any desk", "[files]") {
    const auto [name, scene] = GENERATE(table<std::string, Scene>({
        {"askew on wood, under a thumb", {.corners = askew, .thumb = true}},
        {"pencil on squared paper, on a pale desk",
         {.corners = askew,
          .pen = {100, 100, 100},
          .desk = {190, 190, 188},
          .ruling = Ruling::squared}},
        {"blue on ruled paper that is turned, in dim light",
         {.corners = {{{-0.2F, -0.45F}, {1.45F, -0.2F}, {1.2F, 1.45F}, {-0.45F, 1.2F}}},
          .pen = {40, 60, 160},
          .ruling = Ruling::ruled,
          .rules = 20,
          .light = 0.4F}},
        {"chalk on a board on a wall",
         {.corners = askew,
          .paper = {40, 70, 55},
          .pen = {220, 220, 210},
          .desk = {200, 200, 190}}},
        {"yellow on a card, on a black desk",
         {.corners = askew, .pen = {230, 210, 40}, .desk = {25, 25, 25}}},
        {"red on a yellow note, on a white desk",
         {.corners = askew,
          .paper = {230, 215, 110},
          .pen = {200, 30, 30},
          .desk = {235, 235, 235}}},
        {"no noise at all", {.corners = askew, .noise = 0}},
    }));
    CAPTURE(name);
    const Picture drawing = drawn(figure_three, 240, 1.5F);
    CHECK(cells_lost(small(scene).of(drawing), drawing) < 36);
}

TEST_CASE("Perspective is undone", "[files]") {
    // A square page, tilted back by 50 degrees before a lens like a phone's.
    Scene scene = small({});
    const std::array<Point, 4> flat{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    std::ranges::transform(flat, scene.corners.begin(), [](Point corner) {
        return Point{0.5F, 0.45F} +
               Point{corner.x, corner.y * 0.643F} * (0.85F / (2.8F - corner.y * 0.766F));
    });
    const Picture ink = find_ink(scene.of(drawn(circle(), 240, 2)));
    const PhotoBox box = paper::box_round(paper::hull_of(ink));
    CHECK(std::abs(box.width - box.height) * 10 < box.width);
}

TEST_CASE("A broad stroke stays whole, dark on light or light on dark", "[files]") {
    const Picture drawing = drawn(figure_three, 240, 13);
    const Scene scene = GENERATE(Scene{}, Scene{.paper = {30, 30, 30}, .pen = {190, 190, 190}});
    CHECK(cells_lost(small(scene).of(drawing), drawing) < 16);
}

TEST_CASE("Drawings that are straight lines stay", "[files]") {
    std::vector<Stroke> ladder{{{0.3F, 0.02F}, {0.3F, 0.98F}}, {{0.7F, 0.02F}, {0.7F, 0.98F}}};
    for (const float rung : {0.2F, 0.4F, 0.6F, 0.8F}) {
        ladder.push_back({{0.3F, rung}, {0.7F, rung}});
    }
    const auto [name, strokes] = GENERATE_COPY(table<std::string, std::vector<Stroke>>({
        {"bar", {{{0, 0.5F}, {1, 0.5F}}}},
        {"one", {{{0.5F, 0.1F}, {0.5F, 0.9F}}}},
        {"T", {{{0, 0.1F}, {1, 0.1F}}, {{0.5F, 0.1F}, {0.5F, 1}}}},
        {"ladder", ladder},
        {"square",
         {{{0.03F, 0.03F}, {0.97F, 0.03F}, {0.97F, 0.97F}, {0.03F, 0.97F}, {0.03F, 0.03F}}}},
    }));
    const Ruling ruling = GENERATE(Ruling::none, Ruling::squared);
    CAPTURE(name, ruling);
    const Picture drawing = drawn_in_strokes(strokes, 200, 2);
    CHECK(cells_lost(Scene{.width = 200, .height = 200, .ruling = ruling, .rules = 7}.of(drawing),
                     drawing) < 30);
    CHECK(cells_lost(scan_of(drawing), drawing) < 4);
}

TEST_CASE("The edge of a form's box is no part of the drawing", "[files]") {
    const int side = GENERATE(48, 120);
    const float inset = GENERATE(0.F, 0.05F);
    CAPTURE(side, inset);
    const Picture drawing = drawn(circle({0.45F, 0.5F}, 0.25F), side, 1.2F);
    Picture cell = drawing;
    paper::lay_on(cell, drawn({{1 - inset, 0}, {1 - inset, 1}}, side, 1.2F), 0, 0);
    CHECK(cells_lost(scan_of(cell), drawing) < 16);
    CHECK(cells_lost(Scene{.width = side, .height = side, .noise = 2}.of(cell), drawing) < 24);
}

TEST_CASE("Shading is not ink in a small photo, and a small clean picture is left as it is",
          "[files]") {
    const Picture one = drawn({{0.5F, 0.25F}, {0.5F, 0.75F}}, 48, 1.5F);
    CHECK(cells_lost(Scene{.width = 48, .height = 48, .pen = {150, 150, 150}, .noise = 1}.of(one),
                     one) < 24);

    Picture speckled = drawn(figure_three, GENERATE(28, 48), 1);
    speckled.row(1)[1] = 90;
    CHECK(find_ink(scan_of(speckled)) == speckled);
}

TEST_CASE("It tells how many drawings a picture seems to hold", "[files]") {
    const auto count = [](const Scene& scene, const Picture& page) {
        return examine_picture(small(scene).of(page)).drawings;
    };
    CHECK(count({.corners = askew, .ruling = Ruling::squared, .thumb = true}, Picture(240, 240)) ==
          0);
    const std::vector<Stroke> face{{{0.35F, 0.35F}, {0.35F, 0.42F}},
                                   {{0.65F, 0.35F}, {0.65F, 0.42F}},
                                   {{0.28F, 0.6F}, {0.4F, 0.7F}, {0.6F, 0.7F}, {0.72F, 0.6F}}};
    CHECK(count({}, drawn_in_strokes(face, 240, 2)) == 1);
    CHECK(count({}, page_of(std::vector(6, drawn(figure_three, 80, 1)), 3)) == 6);
}

TEST_CASE("A card held before a noisy, shaking camera gives much the same retina", "[files]") {
    const Picture drawing = drawn(figure_three, 240, 1.5F);
    const Scene scene = small({.corners = askew, .thumb = true, .light = 0.6F, .noise = 9});
    const Picture first = find_ink(scene.of(drawing));
    CHECK(cells_lost(scene.shaken(GENERATE(range(1, 5))).of(drawing), first) < 20);
}

TEST_CASE("A grain as dark as any pen hides all ink", "[files]") {
    Raster grain{300, 300, {}};
    Random random(1, Stream::speckle);
    for (int pixel = 0; pixel < grain.width * grain.height; ++pixel) {
        const auto level = static_cast<std::uint8_t>(pixel % 2 == 0 ? random.below(8) : 250);
        grain.pixels.push_back({level, level, level, 255});
    }
    CHECK(cut_sheet(grain).finish().empty());
}

TEST_CASE("A picture of any shape or content can be read", "[files]") {
    const auto [width, height] =
        GENERATE(table<int, int>({{1, 1}, {640, 1}, {13, 300}, {12, 12}, {65, 64}, {201, 25}}));
    Random random(width, Stream::speckle);
    const int spread = GENERATE(8, 127);
    Raster noise{width, height, {}};
    for (int pixel = 0; pixel < width * height; ++pixel) {
        const auto level = static_cast<std::uint8_t>(128 + random.between(-spread, spread));
        noise.pixels.push_back({level, level, level, 255});
    }
    const Picture ink = examine_picture(noise).ink;
    CHECK(std::min(ink.width(), ink.height()) > 0);
}
