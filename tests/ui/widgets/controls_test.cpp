#include "mark1/files/text.hpp"
#include "mark1/ui/screens/screen.hpp"
#include "mark1/ui/widgets/text_field.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace mark1::ui;

namespace {

/// Its controls note whether the state is still the one that they were laid out for.
class ProbeScreen : public Screen {
public:
    ProbeScreen() { lay_out(canvas, {1200, 810}); }

    void draw(Canvas& /*canvas*/) override {
        ++layouts;
        const Surface surface{canvas, controls()};
        const auto note = [this, then = state](const char* what) {
            return [this, then, what](auto... /*point*/) {
                calls.push_back(then == state ? what : std::string("stale ") + what);
            };
        };
        if (has_dial) {
            controls().add({"dial", dial, note("press"), note("drag"), note("release")});
        }
        key(surface, "key", button, message("Undo"), note("key"));
        key(surface, "off", {400, 0, 100, 100}, message("Help"), note("off"), {.enabled = false});
        labelled_switch(surface, "switch", {0, 200, 300, 40}, message("Framing"), true, [] {});
        if (has_field) {
            text_field(surface, "name", field, name, [this] {
                controls().begin_typing({.id = "name",
                                         .letters = to_code_points(name),
                                         .longest = 20,
                                         .done =
                                             [this](const std::string& text, bool /*entered*/) {
                                                 name = text;
                                                 ++state;
                                             },
                                         .takes_any_letter = for_files});
            });
        }
        show_focus(surface);
    }
    bool advance(RealTime /*time*/) override { return false; }

    void change() {
        ++state;
        controls().expire();
    }
    [[nodiscard]] bool explains_refusal() {
        lay_out(canvas, {1200, 810});
        return std::ranges::any_of(canvas.texts_in_front(), [](const DrawnText& text) {
            return text.words.find("fonts") != std::string::npos &&
                   field.inset(-50).overlaps(text.area);
        });
    }

    static constexpr Rect dial{0, 0, 100, 100};
    static constexpr Rect button{200, 0, 100, 100};
    static constexpr Rect field{0, 400, 200, 40};

    Typesetter typesetter;
    Catalogue catalogue{"sv"};
    Canvas canvas{typesetter, catalogue};
    int state = 0;
    int layouts = 0;
    bool has_dial = true;
    bool has_field = true;
    bool for_files = false;
    std::string name = "cat";
    std::vector<std::string> calls;

private:
    void command(Key /*key*/) override { ++state; }
    void shortcut(char32_t letter) override { calls.push_back(to_utf8({&letter, 1})); }
};

using Calls = std::vector<std::string>;

} // namespace

TEST_CASE("No control is called from before a change of state", "[ui]") {
    ProbeScreen screen;
    Controls& controls = screen.controls();
    SECTION("A held control is dragged and released as it is now") {
        screen.press(ProbeScreen::dial.centre());
        screen.change();
        controls.move({});
        screen.change();
        controls.release();
        CHECK(screen.calls == Calls{"press", "drag", "release"});
    }
    SECTION("One that is gone is neither, even if it comes back") {
        screen.press(ProbeScreen::dial.centre());
        screen.has_dial = false;
        screen.change();
        controls.move({});
        screen.has_dial = true;
        screen.change();
        controls.move({});
        controls.release();
        CHECK(screen.calls == Calls{"press"});
    }
    SECTION("A key lets go of it first") {
        screen.press(ProbeScreen::dial.centre());
        screen.press(Key::undo);
        controls.move({});
        CHECK(screen.calls == Calls{"press", "release"});
    }
    SECTION("A press that ends some typing meets the screen as that left it") {
        screen.press(ProbeScreen::field.centre());
        screen.type(U'a');
        screen.press(ProbeScreen::button.centre());
        CHECK(screen.name == "a");
        CHECK(screen.calls == Calls{"key"});
    }
    SECTION("Typing ends with its field") {
        screen.press(ProbeScreen::field.centre());
        screen.type(U'a');
        screen.has_field = false;
        screen.change();
        screen.press(Key::enter);
        CHECK(screen.name == "cat");
    }
}

TEST_CASE("A run of pointer moves costs one layout at most", "[ui]") {
    ProbeScreen screen;
    screen.press(ProbeScreen::dial.centre());
    for (int move = 0; move < 100; ++move) {
        screen.controls().move({});
    }
    CHECK(screen.calls.size() == 101);
    CHECK(screen.layouts == 2);
}

TEST_CASE("Widgets give their controls a translated label, a role and a state", "[ui]") {
    ProbeScreen screen;
    std::vector<std::tuple<std::string, Role, bool, bool>> found;
    for (const Control& control : screen.controls().all()) {
        found.emplace_back(control.label, control.role, control.lit, control.enabled);
    }
    CHECK(found ==
          decltype(found){{"", Role::surface, false, true},
                          {"Ångra", Role::key, false, true},
                          {"Hjälp", Role::key, false, false},
                          {screen.catalogue(message("Framing")), Role::on_off_switch, true, true},
                          {"cat", Role::field, false, true}});
    screen.press(Point{450, 50});
    CHECK(screen.calls.empty());
}

TEST_CASE("A letter that the fonts lack is refused with the cause, but not in a file's name",
          "[ui]") {
    ProbeScreen screen;
    screen.catalogue = Catalogue("en");
    screen.for_files = GENERATE(false, true);
    screen.press(ProbeScreen::field.centre());
    screen.type(U'猫');
    CHECK(screen.explains_refusal() == !screen.for_files);
    screen.type(U'ň');
    CHECK_FALSE(screen.explains_refusal());
    screen.press(Key::enter);
    CHECK(screen.name == (screen.for_files ? "猫ň" : "ň"));
}

TEST_CASE("A digit key is its digit, but types its letter in a field", "[ui]") {
    ProbeScreen screen;
    screen.press_digit(2, U'ľ');
    screen.press(ProbeScreen::field.centre());
    screen.press_digit(2, U'ľ');
    screen.press(Key::enter);
    CHECK(screen.calls == Calls{"2"});
    CHECK(screen.name == "ľ");
}
