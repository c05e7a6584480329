#include "kiosk_fixtures.hpp"
#include "layout_check.hpp"

#include "mark1/ui/screens/kiosk/screen.hpp"

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

TEST_CASE("Every kiosk scene lays out cleanly, with targets of 72 pixels", "[ui]") {
    const PixelSize size = GENERATE(PixelSize{1920, 1080}, PixelSize{1080, 1920});
    const std::string language = GENERATE("en", "sv", "sk");
    KioskSettings settings = exhibit_settings();
    settings.pad_side = 64;
    settings.low_reach = GENERATE(false, true);
    settings.large_text = GENERATE(false, true);
    LayoutCheck layout(size, language);
    Kiosk kiosk(settings, DailyCounts());
    KioskScreen screen(kiosk, layout.preferences);
    const auto check = [&](const std::string& after) {
        CAPTURE(size.width, language, settings.low_reach, settings.large_text, after);
        layout.check(screen);
        for (const Control& control : screen.controls().all()) {
            const bool for_visitors = control.id != "anywhere" && control.id != "corner";
            if (std::min(control.area.width, control.area.height) * layout.canvas.scale() < 72 ||
                (settings.low_reach && for_visitors &&
                 control.area.y < layout.canvas.bounds().height / 2)) {
                FAIL_CHECK(control.id << " is too small, or out of reach");
            }
        }
    };
    for (int moment = 0; moment < 8; ++moment, screen.advance(4s)) {
        check("attract");
    }
    for (const char* id :
         {"begin",      "test it",        "pad",     "done",       "no",     "other",   "again",
          "pad",        "done",           "no",      "thing star", "wait",   "menu",    "teach it",
          "thing star", "thing umbrella", "pad",     "done",       "wait",   "inside",  "next",
          "next",       "next",           "history", "next",       "next",   "next",    "next",
          "corner",     "corner",         "corner",  "corner",     "corner", "digit 2", "digit 4",
          "digit 6",    "digit 8",        "wait",    "wait"}) {
        if (const Control* control = screen.controls().find(id)) {
            screen.press(control->area.centre());
        } else {
            REQUIRE(id == std::string("wait"));
            screen.advance(31s);
        }
        check(id);
    }
    CHECK(kiosk.countdown());
}

TEST_CASE("The kiosk's text has a contrast of 4.5 to 1", "[ui]") {
    const auto luminance = [](Colour colour) {
        const auto linear = [](double channel) {
            return channel <= 10 ? channel / 255 / 12.92
                                 : std::pow((channel / 255 + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
               0.0722 * linear(colour.blue) + 0.05;
    };
    using namespace theme;
    for (const auto& [light, dark] : {std::pair{chalk, theme::room},
                                      {chalk, key_top},
                                      {soft_chalk, theme::well},
                                      {glow, theme::well},
                                      {neon, theme::room},
                                      {lit_key_bottom, print},
                                      {paper, print}}) {
        CHECK(luminance(light) / luminance(dark) >= 4.5);
    }
}
