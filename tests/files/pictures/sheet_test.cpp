#include "photos.hpp"

#include "mark1/files/pictures/paper/lighting.hpp"
#include "mark1/files/pictures/sheet.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

constexpr int card_side = 90;

Picture card_with(const std::vector<Stroke>& strokes) {
    return drawn_in_strokes(strokes, card_side, 1.3F);
}

int cells_apart(const Picture& one, const Picture& other) {
    return (Camera{}.expose(one).retina ^ Camera{}.expose(other).retina).lit_count();
}

Stroke frame_at(float inset) {
    const float far = 1 - inset;
    return {{inset, inset}, {far, inset}, {far, far}, {inset, far}, {inset, inset}};
}

void check_cut(const Scene& scene, const std::vector<Picture>& on_page,
               const std::vector<Picture>& wanted, int columns) {
    const auto drawings = cut_sheet(scene.of(page_of(on_page, columns))).finish();
    REQUIRE(drawings.size() == wanted.size());
    for (int at = 0; at < size_of(wanted); ++at) {
        CAPTURE(at);
        CHECK(drawings[at].row == at / columns);
        CHECK(cells_apart(drawings[at].ink, wanted[at]) < 50);
    }
}

} // namespace

TEST_CASE("A sheet is cut in reading order, with each drawing's strokes together", "[files]") {
    const std::vector<Picture> cards{
        card_with({circle({0.5F, 0.5F}, 0.25F)}),
        card_with({{{0.5F, 0.42F}, {0.5F, 0.75F}}, {{0.5F, 0.27F}, {0.5F, 0.29F}}}),
        card_with({{{0.3F, 0.42F}, {0.7F, 0.42F}}, {{0.3F, 0.58F}, {0.7F, 0.58F}}}),
        card_with({triangle({0.5F, 0.55F}, 0.28F)}),
        card_with({circle({0.5F, 0.5F}, 0.27F),
                   {{0.4F, 0.4F}, {0.4F, 0.45F}},
                   {{0.6F, 0.4F}, {0.6F, 0.45F}},
                   {{0.4F, 0.62F}, {0.6F, 0.62F}}}),
        card_with(
            {{{0.35F, 0.25F}, {0.35F, 0.75F}}, {{0.62F, 0.25F}, {0.42F, 0.5F}, {0.65F, 0.75F}}}),
        card_with({frame_at(0.28F)}),
        card_with({{{0.25F, 0.5F}, {0.75F, 0.5F}}}),
        card_with({{{0.5F, 0.25F}, {0.5F, 0.75F}}})};
    const Scene scene =
        GENERATE(Scene{.width = 400, .height = 400},
                 Scene{.width = 600, .height = 600, .corners = askew, .ruling = Ruling::squared});
    check_cut(scene, cards, cards, 3);
}

TEST_CASE("The boxes of a form are taken out, whether they are apart or a table", "[files]") {
    const Stroke shape = triangle({0.5F, 0.55F}, 0.25F);
    std::vector<Picture> boxes(8, card_with({shape, frame_at(GENERATE(0.F, 0.08F))}));
    check_cut({.width = 520, .height = 520}, boxes, std::vector(8, card_with({shape})), 3);
}

TEST_CASE("A drawing's box is where it lies in the photo, and two can be joined", "[files]") {
    const Picture page = page_of({card_with({frame_at(0.3F)}), card_with({circle()})}, 2);
    const auto drawings = cut_sheet(decode_raster(pgm(page), "page")).finish();
    REQUIRE(drawings.size() == 2);
    const PhotoBox box = drawings[0].box;
    CHECK(std::max({std::abs(box.left - 48), std::abs(box.top - 48), std::abs(box.width - 39)}) <=
          1);

    const Drawing both = joined(drawings[1], drawings[0]);
    CHECK(both.box.left == box.left);
    CHECK(both.box.left + both.box.width == drawings[1].box.left + drawings[1].box.width);
    CHECK(cells_apart(both.ink, page) < 15);
}

TEST_CASE("An empty sheet has no drawings, and too full a one is refused", "[files]") {
    CHECK(
        cut_sheet(Scene{.width = 200, .height = 200, .ruling = Ruling::ruled}.of(Picture(200, 200)))
            .finish()
            .empty());
    const Picture crowded =
        page_of(std::vector(most_drawings + 25, drawn(circle({0.5F, 0.5F}, 0.2F), 18, 0.7F)), 45);
    CHECK_THROWS_WITH(cut_sheet(decode_raster(pgm(crowded), "", Detail::full)).finish(),
                      Contains("limit of 2000 drawings"));
}

TEST_CASE("A full page, half in shadow on a dark desk, is not taken for chalk", "[files]") {
    Picture grey(150, 200);
    for (int y = 0; y < grey.height(); ++y) {
        for (int x = 0; x < grey.width(); ++x) {
            const bool on_paper = x >= 20 && x < 130 && y >= 20 && y < 180;
            const bool inked = x % 30 < 12 && y % 30 < 2;
            const int paper = y < 110 ? 220 : 100;
            grey.row(y)[x] = static_cast<std::uint8_t>(on_paper && !inked ? paper : 30);
        }
    }
    CHECK_FALSE(paper::strokes_are_light({grey, grey, grey}));
}
