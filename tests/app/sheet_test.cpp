#include "app_driver.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

/// Rows of four: circles, triangles, circles.
Picture page_of_shapes() {
    Picture page(640, 480);
    for (int place = 0; place < 12; ++place) {
        const int row = place / 4;
        const Point middle{ui::real(110 + 140 * (place % 4)), ui::real(90 + 150 * row)};
        const Stroke stroke =
            row == 1 ? triangle(middle, 36) : circle(middle, ui::real(24 + place));
        for (std::size_t point = 1; point < stroke.size(); ++point) {
            Brush{2}.stroke(page, stroke[point - 1], stroke[point]);
        }
    }
    return page;
}

struct SheetUser : AppDriver {
    using AppDriver::AppDriver;

    FileDialog& dialog() { return app.console_mode().console_screen().file_dialog(); }
    void open(Input input, const Picture& picture) {
        dialog().read(input, scratch.write("page.pgm", pgm(picture)));
        pass_until([&] { return dialog().step() != FileDialog::Step::working; });
    }
    void name_them(std::u32string_view name) {
        press("Another name…");
        type(name);
        press(ui::Key::enter);
    }
    int cards_of(const std::string& name) {
        const CardSet set{console().session().learner.classes, console().session().deck->cards()};
        return size_of(set.cards_of({name}));
    }
};

} // namespace

TEST_CASE("A page of drawings is labelled a row at a time, and becomes cards", "[app]") {
    SheetUser user(ConsoleStart{},
                   {.size = GENERATE(ui::PixelSize{1280, 720}, ui::PixelSize{390, 844})});
    user.open(GENERATE(Input::sheet, Input::picture), page_of_shapes());
    CHECK(user.shows("It found 12 drawings"));
    for (const char* name : {"circle", "triangle", "circle"}) {
        user.press(name);
    }
    user.press("Drawing 1");
    user.press("Leave out");
    user.press("Drawing 5");
    user.press("Drawing 6");
    user.press("Join into one");
    user.press("Add 10 cards");
    CHECK(user.cards_of("circle") == 7);
    CHECK(user.cards_of("triangle") == 3);
    const Picture& pair = *user.console().session().deck->cards()[3].picture;
    CHECK(pair.width() > 2 * user.console().session().deck->cards()[4].picture->width());
}

TEST_CASE("One photo for each class gives a machine of just those classes", "[app]") {
    SheetUser user;
    Picture page = page_of_shapes();
    for (const auto* name : {U"cat", U"dog"}) {
        user.open(Input::sheet, page);
        user.press("All rows");
        user.name_them(name);
        user.press("Add 12 cards");
        std::ranges::reverse(page.ink());
    }
    CHECK(user.console().session().learner.classes == std::vector<std::string>{"cat", "dog"});
    CHECK(user.cards_of("cat") == 12);
}

TEST_CASE("An opened picture is shown beside its ink, or with a word that it has none", "[app]") {
    SheetUser user;
    user.open(Input::picture, drawn(circle()));
    CHECK(user.shows("Your picture"));
    CHECK(!user.shows("No drawing was found"));
    user.open(GENERATE(Input::picture, Input::sheet), Picture(300, 200));
    CHECK(user.shows("No drawing was found"));
}

TEST_CASE("A picture of several drawings can be kept as one card", "[app]") {
    SheetUser user;
    user.open(Input::picture, page_of_shapes());
    user.press("Keep as one");
    CHECK(!user.console().machine_in_view().retina().blank());
    CHECK(user.console().session().deck->size() == 0);
}
