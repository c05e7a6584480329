#include "kiosk_fixtures.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

const WallClock noon{"2027-01-04", 12 * 60};

void press(Kiosk& kiosk, const std::string& id) {
    const auto keys = kiosk.prompt().keys;
    const auto key = std::ranges::find(keys, id, &KioskKey::id);
    CAPTURE(id);
    REQUIRE((key != keys.end() && key->press));
    kiosk.touch();
    key->press();
}

void draw(Kiosk& kiosk, const Stroke& stroke) {
    kiosk.press_pen(stroke.front());
    for (const Point point : stroke) {
        kiosk.drag_pen(point);
    }
    kiosk.lift_pen();
}

/// One thing that some visitor might do.
void act_at_random(Kiosk& kiosk, Random& random) {
    const auto somewhere = [&] {
        return Point{static_cast<float>(random.between(-10, 110)),
                     static_cast<float>(random.between(-10, 110))} *
               0.01F;
    };
    const int choice = random.below(100);
    if (choice < 3) {
        kiosk.touch_corner();
    } else if (choice < 5) {
        kiosk.touch_room(static_cast<RoomPart>(random.below(room_parts)), std::nullopt);
    } else if (kiosk.visit() && kiosk.visit()->takes_drawing() && choice < 60) {
        choice < 15 ? kiosk.press_pen(somewhere()) : kiosk.drag_pen(somewhere());
    } else {
        const auto keys = choice < 97 ? kiosk.prompt().keys : kiosk.bar_keys();
        kiosk.touch();
        if (!keys.empty()) {
            if (const auto& action = keys[random.below(size_of(keys))].press) {
                action();
            }
        }
    }
}

} // namespace

TEST_CASE("A quarter of a million random actions over 60 days always idle back to the start",
          "[exhibit]") {
    KioskSettings settings = exhibit_settings();
    settings.pad_side = 24;
    settings.hours = {9 * 60, 17 * 60};
    Kiosk kiosk(settings, DailyCounts());
    const auto at_start = traces_in(kiosk);
    Random random(1, Stream::order);
    constexpr int visits_a_day = 21;
    int actions = 0;
    int strays = 0;
    for (int day = 0; day < 60; ++day) {
        for (int visit = 0; visit < visits_a_day; ++visit) {
            kiosk.set_clock({std::to_string(day), visit * 24 * 60 / visits_a_day});
            for (int left = random.between(1, 420); left > 0; --left, ++actions) {
                act_at_random(kiosk, random);
                kiosk.advance(RealTime{1ms} * random.below(random.below(200) == 0 ? 90'000 : 500));
            }
            kiosk.touch();
            kiosk.advance(settings.idle + Kiosk::still_there_time);
            strays += static_cast<int>(traces_in(kiosk) != at_start);
            kiosk.advance(15min);
        }
    }
    CHECK(actions >= 250'000);
    CHECK(strays == 0);
    CHECK(kiosk.counts().days().size() == 60);
    CHECK_FALSE(kiosk.told_to_leave());
}

TEST_CASE("With nobody there it errs, learns and improves, and its lamps never flash fast",
          "[exhibit]") {
    Kiosk kiosk(exhibit_settings(), DailyCounts());
    std::string captions;
    Retina shown;
    RealTime steady = 1s;
    RealTime shortest = 1s;
    for (RealTime time = 0s; time < 140s; time += 20ms, steady += 20ms) {
        kiosk.advance(20ms);
        if (const Retina now = kiosk.kiosk_machine().machine_in_view().retina();
            std::exchange(shown, now) != now) {
            shortest = std::min(shortest, std::exchange(steady, 0s));
        }
        if (const std::string caption = kiosk.prompt().caption.english();
            !captions.ends_with(caption)) {
            captions += caption;
        }
    }
    CHECK(shortest > 334ms);
    CHECK_THAT(captions, Contains("Today's AI"));
    CHECK(captions.find("That is wrong!") < captions.rfind("motors turn"));
    CHECK(captions.find("That is right!") != std::string::npos);
}

TEST_CASE("A second finger draws no line, and the last stroke can be undone", "[exhibit]") {
    Kiosk kiosk(exhibit_settings(), DailyCounts());
    press(kiosk, "begin");

    draw(kiosk, {{0.1F, 0.5F}, {0.15F, 0.5F}, {0.9F, 0.5F}, {0.16F, 0.5F}, {0.2F, 0.5F}});
    const auto middle_row = kiosk.kiosk_machine().pad().face()->row(256);
    CHECK(middle_row[95] == Picture::full_ink);
    CHECK(std::ranges::max(middle_row.subspan(130)) == 0);
    press(kiosk, "undo");
    CHECK(kiosk.kiosk_machine().blank());
}

TEST_CASE("It is dark outside its hours until touched, and asks before it resets", "[exhibit]") {
    KioskSettings settings = exhibit_settings();
    settings.hours = {22 * 60, 2 * 60};
    Kiosk kiosk(settings, DailyCounts());
    kiosk.set_clock({"", 60});
    CHECK_FALSE(kiosk.dark());
    kiosk.set_clock(noon);
    CHECK(kiosk.dark());
    kiosk.touch();
    CHECK_FALSE(kiosk.dark());
    kiosk.advance(60s);
    CHECK(kiosk.countdown() == 20);
    kiosk.touch();
    kiosk.advance(79s);
    CHECK(kiosk.countdown() == 1);
}

TEST_CASE("Staff need the corner and their PIN, and guessing is slowed", "[exhibit]") {
    KioskSettings settings = exhibit_settings();
    settings.pin = GENERATE("", "2468");
    Kiosk kiosk(settings, DailyCounts());
    for (int touch = 0; touch < 5; ++touch) {
        kiosk.touch_corner();
    }
    REQUIRE((kiosk.page() == Kiosk::Page::pin) == !settings.pin.empty());
    if (settings.pin.empty()) {
        return;
    }
    const auto first_digits = [&] {
        return kiosk.prompt().keys[0].id + kiosk.prompt().keys[1].id + kiosk.prompt().keys[2].id;
    };
    const std::string before = first_digits();
    kiosk.advance(1s);
    for (int digit = 0; digit < 12; ++digit) {
        press(kiosk, "digit 1");
    }
    CHECK(first_digits() != before);
    CHECK(kiosk.prompt().keys.front().press == nullptr);
    kiosk.set_clock(noon);
    kiosk.advance(60s);
    kiosk.touch();
    for (const char* id : {"digit 2", "digit 4", "digit 6", "digit 8", "leave"}) {
        press(kiosk, id);
    }
    CHECK(kiosk.told_to_leave());
}

TEST_CASE("The counts outlive a restart, a damaged file and a disk that takes nothing",
          "[exhibit]") {
    const Scratch scratch;
    const std::string file = scratch / "counts.csv";
    DailyCounts(file).count_visit("2027-01-04", true, false);
    DailyCounts(file).count_visit("2027-01-04", true, true);
    CHECK(read_file(file) == "date,visits,tested,taught\n\"2027-01-04\",2,2,1\n");

    scratch.write("counts.csv", "\xff\xfe junk");
    CHECK(DailyCounts(file).trouble());
    CHECK(read_file(file + ".damaged") == "\xff\xfe junk");

    DailyCounts nowhere(scratch.write("not a folder", "") + "/counts.csv");
    nowhere.count_visit("2027-01-04", false, false);
    CHECK(nowhere.trouble());
    CHECK(nowhere.days().size() == 1);
}
