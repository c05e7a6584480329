#include "app_driver.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

void put_on_clipboard(AppDriver& driver, const std::string& text) {
    driver.app.offer_clipboard([text] { return text; });
}

const Examples& points_on_the_plane(AppDriver& driver) {
    const Stage& stage = driver.app.console_mode().lessons().navigator().player()->stage();
    return *std::get<Plot>(stage.figures.front()).points;
}

void go_to_the_playground(AppDriver& driver) {
    driver.press("lesson learning-rule");
    LessonNavigator& lessons = driver.app.console_mode().lessons().navigator();
    lessons.go_by(lessons.player()->step_count() - 1);
}

} // namespace

TEST_CASE("Cells are pasted into the playground, which names their label", "[app]") {
    AppDriver driver({.place = ui::Place::lessons});
    go_to_the_playground(driver);
    driver.press("paste table");
    CHECK(driver.shows("Copy the cells"));

    put_on_clipboard(driver, "w\th\ttree\r\n2,5 cm\t7\toak\r\n4 cm\t3\telm\r\n");
    driver.press(ui::Key::paste);
    driver.frame();
    CHECK(points_on_the_plane(driver).values == std::vector<double>{2.5, 7, 4, 3});
    CHECK(driver.shows("from the column “tree”"));
    CHECK(driver.shows("w (cm)"));
}

TEST_CASE("The playground asks for an unclear label, and says what it left out", "[app]") {
    AppDriver driver({.place = ui::Place::lessons});
    go_to_the_playground(driver);
    put_on_clipboard(driver, "side\tw\th\toak\nN\t2\t7\t0\nS\t4\t3\t0\nN\t5\t1\t1\nS\t9\t8\t1\n");
    driver.press("paste table");
    driver.frame();
    CHECK(driver.shows("Column “side”: N, S"));
    driver.press("label 1");
    driver.frame();
    CHECK(driver.shows("left out: side (text, not numbers)"));
    CHECK(points_on_the_plane(driver).second_class == std::vector{false, false, true, true});
    driver.press(ui::Key::escape);
    CHECK(driver.find("paste table") != nullptr);
}

TEST_CASE("The console asks for the label of a pasted table of pixels", "[app]") {
    AppDriver driver;
    put_on_clipboard(driver, "0\t1\t0\t0\t1\n1\t0\t1\t0\t0\n1\t0\t0\t1\t1\n");
    driver.press(ui::Key::paste);
    driver.frame();
    CHECK(driver.console().session().deck->size() == 0);
    driver.press("label 1");
    driver.frame();
    CHECK(driver.shows("the classes come from column “5”"));
    CHECK(driver.console().session().deck->size() == 3);
}

TEST_CASE("A table is saved as the spreadsheets of the window's language take it", "[app]") {
    const auto [language, row] = GENERATE(table<std::string, std::string>(
        {{"en", ",0,0.000\r\n"}, {"sv", ";0;0,000\r\n"}, {"sk", ";0;0,000\r\n"}}));
    AppDriver driver({.language = language});
    driver.app.console_mode().console_screen().file_dialog().write(Output::dials,
                                                                   driver.scratch / "dials.csv");
    driver.frame();
    CHECK(read_file(driver.scratch / "dials.csv").ends_with(row));
}
