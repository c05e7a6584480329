#include "app_driver.hpp"
#include "kiosk_fixtures.hpp"

#include "mark1/hosts/desktop/thread_runner.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

/// Runs of the program that share a state folder.
struct Restarts {
    /// Returns the preferences that the run started with.
    // NOLINTNEXTLINE(modernize-use-nodiscard): most runs are for what they leave behind.
    ui::Preferences run(ConsoleStart start, std::initializer_list<const char*> presses = {}) const {
        desktop::ThreadRunner runner;
        AppDriver driver(std::move(start), {.runner = &runner, .state_folder = scratch / ""});
        ui::Preferences at_start = driver.app.preferences();
        for (const char* control : presses) {
            driver.press(control);
            driver.pass(AppDriver::frame_time);
        }
        CHECK_FALSE(driver.app.leave());
        return at_start;
    }

    Scratch scratch;
};

} // namespace

TEST_CASE_METHOD(Restarts, "The language and the sound are kept as the user left them",
                 "[app][threads]") {
    run({}, {"language", "sound", "language"});
    const ui::Preferences kept = run({.system_language = "sk"}, {"sound"});
    CHECK(kept.language == "sv");
    CHECK(kept.muted);
    CHECK_FALSE(run({}).muted);
}

TEST_CASE_METHOD(Restarts, "What the command line or the system chose is not kept", "[app]") {
    CHECK(run({.language = "sv"}, {"sound", "sound"}).language == "sv");
    CHECK(run({.system_language = "sk"}).language == "sk");
    CHECK(run({.muted = true}, {"language"}).muted);
    CHECK(run({.language = "sv"}).language == "sv");
    const ui::Preferences kept = run({});
    CHECK(kept.language == "sk");
    CHECK_FALSE(kept.muted);
}

TEST_CASE_METHOD(Restarts, "Lessons finished in two windows at once are all kept", "[app]") {
    KeptPreferences one(TaskRunner::at_once(), scratch / "preferences.json");
    KeptPreferences other(TaskRunner::at_once(), scratch / "preferences.json");
    one.keep({});
    other.keep({});
    one.flush({.progress = {{"fruit"}, {"fruit/2"}}});
    other.flush({.progress = {{"xor"}, {"story/1"}}});
    CHECK(run({}).progress == LessonProgress{{"fruit", "xor"}, {"fruit/2", "story/1"}});
    CHECK(AppDriver(ConsoleStart{.place = ui::Place::lessons}, {.state_folder = scratch / ""})
              .shows("✓"));
}

TEST_CASE_METHOD(Restarts, "Damaged preferences are harmless, and are mended", "[app]") {
    scratch.write("preferences.json",
                  GENERATE("", "{\"language\": \"sv", "[1]", "\xff\xfe",
                           R"({"language": "../sv", "muted": 7, "finished_lessons": [3, {}]})",
                           R"({"language": [], "finished_lessons": 4})"));
    const ui::Preferences preferences = run({}, {"sound"});
    CHECK(preferences.language == "en");
    CHECK_FALSE(preferences.muted);
    CHECK(preferences.progress.lessons.empty());
    CHECK(run({}).muted);
}

TEST_CASE_METHOD(Restarts, "Preferences that cannot be written stop nothing", "[app]") {
    scratch.write("preferences.json/in the way", "");
    run({}, {"language", "sound"});
    CHECK(run({}).language == "en");
}

TEST_CASE_METHOD(Restarts, "The kiosk neither reads nor writes preferences", "[app]") {
    const std::string kept = R"({"language": "sk", "muted": true})";
    const std::string file = scratch.write("preferences.json", kept);
    AppDriver driver(KioskStart{exhibit_settings()}, {.state_folder = scratch / ""});
    CHECK(driver.app.preferences().language == "en");
    CHECK_FALSE(driver.app.preferences().muted);
    driver.frame();
    driver.pass(ui::KeyGuard::time_to_read);
    driver.press("Svenska");
    driver.frame();
    CHECK(driver.app.preferences().language == "sv");
    driver.app.leave();
    CHECK(read_file(file) == kept);
}
