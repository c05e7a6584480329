#include "app_driver.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

void teach_by_label(AppDriver& user, const Stroke& stroke, const std::string& name) {
    user.draw(stroke);
    user.press(name);
    user.pass_until([&] { return !user.console().busy(); });
    user.pass(1s);
}

} // namespace

TEST_CASE("Two things of one's own are named on the first screen, and taught", "[app]") {
    AppDriver user;
    user.press("Teach it your own things");
    user.type(U"su");
    user.press(ui::Key::paste);
    user.type(U"n");
    user.press(ui::Key::enter);
    user.type(U"Sun");
    user.press("Start drawing");
    CHECK(user.shows("need different names"));
    user.press("own thing 1");
    user.type(U"tent");
    user.press(ui::Key::enter);
    teach_by_label(user, circle(), "sun");
    teach_by_label(user, triangle(), "tent");
    user.draw(circle({0.3F, 0.6F}, 0.2F));
    CHECK(user.shows("It says “sun”"));
}

TEST_CASE("While saving fails, every screen says so, and so does leaving", "[app]") {
    AppDriver user;
    std::filesystem::create_directories(user.state_folder);
    write_file(user.state_folder / "autosave", "a file, where the folder should be");
    teach_by_label(user, circle(), "circle");
    for (const char* key : {"Lessons", "Console", "Laboratory", "Console", "File", "Close"}) {
        user.press(key);
        CAPTURE(key);
        CHECK(user.shows("Your work cannot be saved automatically"));
    }
    teach_by_label(user, triangle(), "triangle");
    CHECK_THAT(user.app.leave().value_or(Message{}).english(), Contains("could not be saved"));

    std::filesystem::remove(user.state_folder / "autosave");
    user.pass(3s);
    CHECK_FALSE(user.shows("cannot be saved"));
    CHECK(open_machine(AutosaveFile::all_in(user.state_folder / "autosave").at(0).path)
              .cards.size() == 2);
}

TEST_CASE("Earlier work is chosen by its classes, after a restart", "[app]") {
    const Scratch state;
    for (const char32_t* name : {U"ring", U"moon"}) {
        AppDriver earlier(ConsoleStart{}, {.state_folder = state / ""});
        teach_by_label(earlier, circle(), "circle");
        for (const char* key : {"More…", "Classes", "name 0"}) {
            earlier.press(key);
        }
        earlier.type(name);
        earlier.press(ui::Key::enter);
        earlier.press("Yes, keep the cards");
        earlier.app.leave();
    }
    AppDriver user(ConsoleStart{}, {.state_folder = state / ""});
    user.press("File");
    user.press("Earlier work");
    user.pass(1s);
    CHECK(user.shows("1 card"));
    user.press("ring, triangle");
    user.pass(1s);
    CHECK(user.console().session().learner.classes.front() == "ring");
}
