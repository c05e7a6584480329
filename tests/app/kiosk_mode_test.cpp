#include "app_driver.hpp"
#include "kiosk_fixtures.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

TEST_CASE("Both kiosk visits are made by touch, and leave no trace", "[app]") {
    AppDriver driver(KioskStart{exhibit_settings()});
    Kiosk& kiosk = driver.app.kiosk();
    const auto at_start = traces_in(kiosk);
    const auto finish = [&](const Stroke& stroke) {
        driver.draw(finely(stroke));
        driver.press("Done");
        driver.pass(20s);
    };

    driver.press("anywhere", {0.2F, 0.5F});
    driver.press("test it");
    finish(triangle());
    CHECK(driver.shows("“triangle”"));
    driver.press("No");
    driver.press("star");
    driver.pass(20s);
    CHECK(driver.shows("Now it says “star”"));

    for (const char* control : {"menu", "teach it", "circle", "triangle"}) {
        driver.press(control);
    }
    for (int card = 0; card < 6; ++card) {
        finish(card % 2 == 0 ? circle() : triangle());
    }
    finish(circle({0.4F, 0.4F}, 0.2F));
    CHECK(driver.shows("It says “circle”"));
    for (const char* control : {"Yes", "Larger text", "Low reach", "English", "Historia"}) {
        driver.press(control);
    }
    driver.press(ui::Key::escape);
    driver.press(ui::Key::tab);
    driver.type(U" 1");
    CHECK(kiosk.page() == Kiosk::Page::history);

    driver.pass(80s);
    CHECK(traces_in(kiosk) == at_start);
    CHECK(driver.shows("Touch to begin"));
    CHECK(read_file(driver.state_folder / "kiosk/counts.csv") ==
          "date,visits,tested,taught\n\"2027-01-04\",1,1,1\n");
}

TEST_CASE("The kiosk goes dark by the clock that its host gives it", "[app]") {
    KioskSettings settings = exhibit_settings();
    settings.hours = {9 * 60, 17 * 60};
    AppDriver driver(KioskStart{settings});
    CHECK(driver.shows("Touch to begin"));
    driver.clock.minute = 17 * 60;
    driver.frame();
    CHECK(std::ranges::count(driver.picture().pixels, Raster::Pixel{0, 0, 0, 255}) == 1280L * 720);
}
