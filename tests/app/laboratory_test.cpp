#include "app_driver.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

void run_first_experiment(AppDriver& driver) {
    driver.pass_until([&] { return driver.find("save table") != nullptr; });
}

void save_as(AppDriver& driver, const std::string& key, const std::string& path) {
    driver.press(key);
    driver.app.console_mode().console_screen().file_dialog().picker().name = path;
    driver.app.console_mode().screen().controls().cancel_typing();
    driver.press("accept");
    driver.frame();
}

} // namespace

TEST_CASE("The laboratory opens on left or right, and saves its table and plot", "[app]") {
    AppDriver driver({.place = ui::Place::laboratory});
    run_first_experiment(driver);
    CHECK(driver.shows("learn left from right?"));
    CHECK(driver.shows("cannot be compared"));

    driver.press("Save the table");
    CHECK(driver.shows("left-right.csv"));
    driver.press(ui::Key::escape);
    CHECK(driver.find("accept") == nullptr);

    save_as(driver, "Save the table", driver.scratch / "table");
    CHECK(driver.shows("“table.csv”"));
    CHECK_THAT(read_file(driver.scratch / "table.csv"),
               Contains("trials,accuracy,spread\r\n2,0.7712,0.1104\r\n"));
    save_as(driver, "Save the plot", driver.scratch / "plot.svg");
    CHECK_THAT(read_file(driver.scratch / "plot.svg"), Contains(">Cards that it has seen<"));

    driver.app.console_mode().use_language("sv");
    driver.frame();
    save_as(driver, "save table", driver.scratch / "table.csv");
    driver.press("replace");
    driver.frame();
    CHECK_THAT(read_file(driver.scratch / "table.csv"),
               Contains("trials;accuracy;spread\r\n2;0,7712;0,1104\r\n"));
    save_as(driver, "save plot", driver.scratch / "swedish.svg");
    CHECK_THAT(read_file(driver.scratch / "swedish.svg"), Contains("99,6"));

    save_as(driver, "save plot", driver.scratch / "no/such/folder.svg");
    CHECK(driver.app.console_mode().console_screen().file_dialog().failed());
    CHECK(driver.shows("folder.svg"));
}
