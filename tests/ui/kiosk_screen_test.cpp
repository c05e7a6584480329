#include "kiosk_fixtures.hpp"
#include "layout_check.hpp"
#include "real_window.hpp"

#include "mark1/ui/screens/kiosk/screen.hpp"

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

TEST_CASE("In the real window, both visits are made by clicks, and leave no trace", "[ui]") {
    Kiosk kiosk(exhibit_settings(), DailyCounts());
    const auto at_start = traces_in(kiosk);
    RealWindow hand({1280, 720});
    KioskScreen screen(kiosk, hand.preferences);
    hand.look_at(screen);
    const auto caption = [&] { return kiosk.prompt().caption.english(); };
    const auto finish = [&](const Stroke& stroke) {
        hand.draw(finely(stroke));
        hand.click("done");
        hand.skip(20s);
    };

    hand.click("anywhere", {0.2F, 0.5F});
    hand.click("test it");
    finish(triangle());
    CHECK_THAT(caption(), Contains("“triangle”"));
    hand.click("no");
    hand.click("thing star");
    hand.skip(20s);
    CHECK_THAT(caption(), Contains("Now it says “star”"));

    for (const char* id : {"menu", "teach it", "thing circle", "thing triangle"}) {
        hand.click(id);
    }
    for (int card = 0; card < 6; ++card) {
        finish(card % 2 == 0 ? circle() : triangle());
    }
    finish(circle({0.4F, 0.4F}, 0.2F));
    CHECK_THAT(caption(), Contains("It says “circle”"));
    for (const char* id : {"yes", "large text", "low reach", "language", "history"}) {
        hand.click(id);
    }
    CHECK(hand.preferences.language == "sv");
    hand.xdotool("key Escape Tab space ctrl+o F11");
    CHECK(kiosk.page() == Kiosk::Page::history);

    screen.advance(80s);
    CHECK(traces_in(kiosk) == at_start);
    CHECK(hand.preferences.language == "en");
    CHECK(kiosk.counts().days().begin()->second == DailyCounts::Day{1, 1, 1});
}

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
