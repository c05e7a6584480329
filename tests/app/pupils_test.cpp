#include "app_driver.hpp"
#include "class_fixtures.hpp"
#include "layout_check.hpp"

#include "mark1/files/sets.hpp"

#include "catch.hpp"

#include <deque>

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

void press_in_turn(AppDriver& user, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        user.press(key);
        user.pass(100ms);
    }
}

void enter_text(AppDriver& user, const std::string& text) {
    user.type(to_code_points(text));
    user.press(ui::Key::enter);
    user.pass(100ms);
}

void draw_and_teach(AppDriver& user, const Stroke& stroke, const char* name) {
    user.draw(stroke);
    user.press(name);
    user.pass_until([&] { return !user.console().busy(); });
}

} // namespace

TEST_CASE("A pupil's name goes on their own drawings, their file and their autosave", "[app]") {
    AppDriver pupil;
    draw_and_teach(pupil, circle(), "circle");
    pupil.console().change(changes::add_source_cards());
    FileDialog& files = pupil.app.console_mode().console_screen().file_dialog();
    const auto save_as = [&](const std::string& name) {
        press_in_turn(pupil, {"File", "Save the cards"});
        enter_text(pupil, name);
        files.picker().enter(pupil.scratch / "");
        press_in_turn(pupil, {"Save"});
    };
    const auto signed_by = [](const std::vector<Card>& cards, const std::string& name) {
        return std::ranges::count(cards, Author(name), &Card::author);
    };
    save_as("Asa");
    save_as("Åsa");
    const CardSet saved = read_set(pupil.scratch / "Åsa.txt", Part::training);
    CHECK(signed_by(saved.cards, "Åsa") == 1);
    CHECK(signed_by(saved.cards, "") == 100);
    pupil.app.leave();
    CHECK(signed_by(
              open_machine(AutosaveFile::all_in(pupil.state_folder / "autosave").at(0).path).cards,
              "Åsa") == 1);

    press_in_turn(pupil, {"File", "Save the cards"});
    pupil.press(ui::Key::backspace);
    press_in_turn(pupil, {"Continue"});
    CHECK(files.picker().name == "cards.txt");
    CHECK(pupil.console().session().authors == 0);
}

TEST_CASE("A teacher adds a folder, joins two classes, and sees who fools whom", "[app]") {
    AppDriver teacher;
    press_in_turn(teacher, {"File", "Compare pupils", "Add pupils' files"});
    enter_text(teacher, small_class(teacher.scratch));
    CHECK(teacher.shows("The drawings by Cy fooled the machines most often."));
    CHECK(teacher.shows("0 of 2"));

    press_in_turn(teacher, {"Join two classes", "hoop", "ring", "Call them all “ring”"});
    const auto classes = [&] { return listed(teacher.console().session().learner.classes); };
    CHECK(classes() == "ring, tent");
    CHECK(teacher.shows("got 50% of the others' drawings wrong"));
    teacher.press("machine 1", {0.9F, 0.5F});
    CHECK(teacher.shows("The machine that Bo taught saw 4 drawings by Dan, and got 0 wrong."));

    press_in_turn(teacher, {"Choose who teaches", "Anna", "Dan"});
    CHECK(teacher.shows("tested on 8 drawings by the other pupils. It got 4 of them wrong."));
    press_in_turn(teacher, {"Undo"});
    CHECK(classes() == "hoop, ring, tent");
    CHECK(teacher.console().session().deck->classes_present() == 3);
}

TEST_CASE("Pupils who take turns at one computer each name their own cards", "[app]") {
    AppDriver user;
    for (const auto& [name, size] : {std::pair{"Anna", 0.2F}, {"Bo", 0.3F}}) {
        draw_and_teach(user, circle({0.5F, 0.5F}, size), "circle");
        draw_and_teach(user, triangle({0.5F, 0.5F}, size), "triangle");
        press_in_turn(user, {"File", "Compare pupils", "Name the new cards"});
        enter_text(user, name);
        press_in_turn(user, {"Close"});
    }
    press_in_turn(user, {"Compare pupils"});
    CHECK(user.shows("Nobody fooled anybody's machine."));
}

TEST_CASE("Closing the comparison cancels its training", "[app]") {
    SlicedRunner runner;
    const Scratch scratch;
    const CardSet set = read_set(small_class(scratch), Part::training);
    AppDriver user({.session = session_with(set.classes, set.cards)}, {.runner = &runner});
    const auto steps_left = [&] {
        int steps = 0;
        for (; runner.step(); ++steps) {
        }
        return steps;
    };
    steps_left();
    press_in_turn(user, {"Compare pupils"});
    REQUIRE(user.shows("A machine is being trained"));
    press_in_turn(user, {"Close"});
    CHECK(steps_left() <= 1);
}

TEST_CASE("The comparison of a small or a whole class fits each screen", "[ui]") {
    const auto [pupils, language] =
        GENERATE(table<int, std::string>({{1, "sk"}, {4, "sv"}, {30, "sk"}}));
    CardSet set;
    for (int pupil = 0; pupil < pupils; ++pupil) {
        const std::vector<std::string> classes{pupil == 2 ? "hoop" : "ring", "tent"};
        merge_into(set, parse_set(pupils_file(pupil, "Eva " + std::to_string(pupil), classes), ""));
    }
    set.cards.front().author = {};
    Console console(session_with(set.classes, set.cards));
    ui::Preferences preferences;
    ui::ConsoleScreen screen(console, preferences);
    std::deque<LayoutCheck> checks;
    for (const ui::PixelSize size : {ui::PixelSize{1080, 1920}, {1366, 768}}) {
        checks.emplace_back(size, language);
    }
    screen.file_dialog().open_menu();
    checks.back().check(screen);
    std::vector<std::string> ids{"compare pupils", "name cards", "close dialog"};
    if (pupils > 1) {
        ids.insert(ids.end(), {"team", "pupil 0", "join classes", "join 0", "join 1"});
    }
    for (const std::string& id : ids) {
        CAPTURE(pupils, id);
        const ui::Control* control = screen.controls().find(id);
        REQUIRE(control != nullptr);
        screen.press(control->area.centre());
        screen.controls().release();
        screen.advance(0s);
        for (LayoutCheck& check : checks) {
            check.check(screen);
        }
    }
}
