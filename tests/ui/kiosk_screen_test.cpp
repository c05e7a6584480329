#include "kiosk_fixtures.hpp"
#include "layout_check.hpp"

#include "mark1/ui/screens/kiosk/screen.hpp"

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// Goes through every scene, and shows each to `look`.
void tour_kiosk(LayoutCheck& layout, KioskSettings settings,
                const std::function<void(KioskScreen&, const std::string&)>& look) {
    settings.pad_side = 64;
    settings.camera = true;
    Kiosk kiosk(settings, DailyCounts());
    KioskScreen screen(kiosk);
    const auto wait = [&](RealTime time, const std::string& after) {
        screen.lay_out(layout.canvas, layout.size);
        screen.advance(time);
        look(screen, after);
    };
    for (int moment = 0; moment < 9; ++moment) {
        wait(6s, "attract");
    }
    for (const std::string id :
         {"begin",      "dot",      "camera",   "draw",           "done",
          "no",         "other",    "again",    "draw",           "done",
          "no",         "it was 3", "wait",     "wait",           "again",
          "draw",       "done",     "yes",      "other activity", "thing umbrella",
          "own things", "draw",     "done",     "wait",           "wait",
          "draw",       "done",     "wait",     "wait",           "draw",
          "done",       "draw",     "done",     "draw",           "done",
          "yes",        "inside",   "next",     "next",           "next",
          "next",       "next",     "next",     "story",          "next",
          "next",       "next",     "next",     "next",           "close",
          "again",      "leave it", "leave it", "leave it",       "leave it",
          "still here", "corner",   "digit 2",  "digit 4",        "digit 6",
          "digit 8"}) {
        CAPTURE(id);
        if (id == "draw" || id == "dot") {
            kiosk.press_pen({0.5F, 0.2F});
            for (const Point point : id == "draw" ? finely(triangle()) : Stroke{}) {
                kiosk.drag_pen(point);
            }
            kiosk.lift_pen();
        } else if (id != "wait" && id != "leave it") {
            const Control* control = screen.controls().find(id);
            REQUIRE(control != nullptr);
            const Point centre = control->area.centre();
            for (int press = 0; press < (id == "corner" ? 5 : 1); ++press) {
                screen.press(centre);
                screen.controls().release();
            }
        }
        const std::map<std::string, RealTime> waits{{"wait", 5s}, {"leave it", 15s}};
        wait(waits.contains(id) ? waits.at(id) : 1s, id);
    }
    CHECK(kiosk.page() == Kiosk::Page::staff);
}

void check_targets(KioskScreen& screen, const Canvas& canvas, bool low_reach) {
    const Control* pad = screen.controls().find("pad");
    for (const Control& control : screen.controls().all()) {
        // The keys Back and Next lead through the room too.
        if (&control == pad || control.id == "anywhere" || control.id == "corner" ||
            control.id.starts_with("room")) {
            continue;
        }
        const Rect area = control.area;
        if (std::min(area.width, area.height) * canvas.scale() < 72 ||
            (low_reach && control.id != "touch test" && area.y < canvas.bounds().height / 2) ||
            (pad != nullptr && area.width * area.height * 3 > pad->area.width * pad->area.height)) {
            FAIL_CHECK(control.id << " is too small, too large or out of reach");
        }
    }
    if (pad != nullptr && (pad->area.height * canvas.scale() < 600 ||
                           (low_reach && pad->area.bottom() < canvas.bounds().height * 0.8F))) {
        FAIL_CHECK("The pad is too small, or out of reach");
    }
}

} // namespace

TEST_CASE("Every kiosk scene lays out cleanly, with targets of 72 pixels", "[ui]") {
    const PixelSize size = GENERATE(PixelSize{1920, 1080}, PixelSize{1080, 1920});
    // The other languages are tried where there is least room.
    const auto variant = GENERATE(table<std::string, bool, bool>({{"en", false, false},
                                                                  {"en", false, true},
                                                                  {"en", true, false},
                                                                  {"en", true, true},
                                                                  {"sv", false, false},
                                                                  {"sv", true, true},
                                                                  {"sk", true, true},
                                                                  {"de", true, true},
                                                                  {"es", true, true},
                                                                  {"fr", true, true}}));
    const std::string language = std::get<0>(variant);
    KioskSettings settings = exhibit_settings();
    settings.low_reach = std::get<1>(variant);
    settings.large_text = std::get<2>(variant);
    if (language == "es") {
        // As long as --check allows a museum's own to be.
        settings.title = {"La primera máquina que supo ver y leer. "};
        settings.own_captions = {{settings.title.usual + settings.title.usual}};
        settings.labels["star"] = settings.labels["umbrella"] = {"barco velero"};
    }
    LayoutCheck layout(size, language);
    tour_kiosk(layout, settings, [&](KioskScreen& screen, const std::string& after) {
        CAPTURE(size.width, language, settings.low_reach, settings.large_text, after);
        layout.check(screen);
        check_targets(screen, layout.canvas, settings.low_reach);
    });
}

TEST_CASE("Larger text is half as large again, all of it", "[ui]") {
    LayoutCheck layout(GENERATE(PixelSize{1920, 1080}, PixelSize{1080, 1920}), "en");
    // The size at which each text is set, after any shrinking to fit.
    std::array<std::map<std::string, int>, 2> sizes;
    for (const bool large : {false, true}) {
        KioskSettings settings = exhibit_settings();
        settings.large_text = large;
        tour_kiosk(layout, settings, [&](KioskScreen& screen, const std::string& after) {
            screen.lay_out(layout.canvas, layout.size);
            for (const Shape& shape : layout.canvas.shapes()) {
                const auto* text = std::get_if<TextShape>(&shape.form);
                for (const DrawnText& drawn : layout.canvas.texts_in_front()) {
                    if (text != nullptr && screen.controls().find("touch test") == nullptr &&
                        drawn.area.holds(shape.bounds.centre() * (1 / layout.canvas.scale())) &&
                        !text->in_picture) {
                        sizes[large ? 1 : 0].try_emplace(after + ": " + drawn.words, text->size);
                    }
                }
            }
        });
    }
    constexpr int headline = 70;
    CHECK(sizes[1].size() > 300);
    for (const auto& [words, size] : sizes[1]) {
        if (sizes[0].contains(words) && sizes[0][words] < headline &&
            size * 100 < sizes[0][words] * 144) {
            FAIL_CHECK(layout.size.width << ", " << words << ": " << sizes[0][words] << " to "
                                         << size);
        }
    }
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
    for (const auto& [light, dark] : {std::pair{chalk, theme::backdrop},
                                      {chalk, key_top},
                                      {soft_chalk, theme::well},
                                      {glow, theme::well},
                                      {neon, theme::backdrop},
                                      {lit_key_bottom, print},
                                      {paper, print}}) {
        CHECK(luminance(light) / luminance(dark) >= 4.5);
    }
}
