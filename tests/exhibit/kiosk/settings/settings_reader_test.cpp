#include "fixtures.hpp"

#include "mark1/exhibit/kiosk/kiosk_classes.hpp"
#include "mark1/exhibit/kiosk/settings/settings_reader.hpp"
#include "mark1/files/sets.hpp"

#include "catch.hpp"

using namespace mark1;

namespace {

std::vector<std::string> remarks_on(const std::string& text) {
    return check_kiosk_settings({}, text, "k", [](char32_t letter) { return letter != U'一'; })
        .remarks;
}

} // namespace

TEST_CASE("The kiosk's settings come from the file, and then the flags", "[exhibit]") {
    const KioskFlags flags{{"volume", "0"}};
    const KioskSettings settings = kiosk_settings(
        flags,
        "\xEF\xBB\xBF# Ours\r\nidle-seconds=30 # half a minute\r\n\r\nvolume = 90\r\n"
        "title = \"Kôň\"\r\nlanguages = sk, en\r\nopening-hours = 9.30–17\r\npin =\r\ncaptions = "
        "Off\r\n",
        "k");
    CHECK(settings.idle.count() == 30);
    CHECK(settings.volume == 0);
    CHECK(settings.title.usual == "Kôň");
    CHECK(settings.languages.front() == "sk");
    CHECK(settings.language_names == std::vector<std::string>{"Slovenčina", "English"});
    CHECK(settings.hours.opens == 570);
    CHECK(settings.pin.empty());
    CHECK_FALSE(settings.captions);
    const std::string example = read_file(Path(MARK1_TESTS) / "../docs/kiosk.conf");
    CHECK(kiosk_settings(flags, example, "k").pin.empty());
    CHECK(remarks_on(example).empty());
}

TEST_CASE("A bad line of the kiosk's settings is named", "[exhibit]") {
    const std::string bad =
        GENERATE("idle-secnds = 5", "idle-seconds = soon", "pin = 12", "languages = xx",
                 "opening-hours = 9-25", "logo = gone.png", "sets = gone", "just words",
                 "accent = red", "opening-hours.mo = 9-17", "classes = star", "icon = 1",
                 "icon.star = 51", "story-text.0 = Hi", "volume.sv = 1");
    CHECK_THROWS_WITH(kiosk_settings({}, "# Ours\n\n" + bad, "k"), Contains("k, line 3: "));
}

TEST_CASE("A settings file that breaks overnight gives way to the last good one", "[exhibit]") {
    const fixtures::Scratch scratch;
    const Path file = scratch.write("kiosk.conf", "pin = 2468\n");
    CHECK_FALSE(settings_with_fallback({}, file, scratch / "state").trouble);

    scratch.write("kiosk.conf", "pin = 2468\nvolume = loud\n");
    const KioskStart start = settings_with_fallback({}, file, scratch / "state");
    CHECK(start.settings.pin == "2468");
    CHECK_THAT(start.trouble.value_or(Message{}).english(),
               Contains("last good") && Contains("line 2"));

    scratch.write("state/last-good.conf", "\xff");
    CHECK_THAT(
        settings_with_fallback({}, file, scratch / "state").trouble.value_or(Message{}).english(),
        Contains("default settings"));
}

TEST_CASE("A logo that has gone does not take the other settings with it", "[exhibit]") {
    const fixtures::Scratch scratch;
    const Path logo = scratch.write("logo.pgm", fixtures::pgm(fixtures::drawn(fixtures::circle())));
    const Path file = scratch.write("kiosk.conf", "logo = logo.pgm\npin = 2468\n");
    CHECK(settings_with_fallback({}, file, scratch / "state").settings.logo);
    std::filesystem::remove(logo);
    const KioskStart start = settings_with_fallback({}, file, scratch / "state");
    CHECK(start.trouble);
    CHECK(start.settings.pin == "2468");
}

TEST_CASE("A flag that needed a broken file does not stop the exhibit", "[exhibit]") {
    const fixtures::Scratch scratch;
    const Path file = scratch.write("kiosk.conf", "sets = digits\nvolume = loud\n");
    const KioskStart start =
        settings_with_fallback({{"classes", "3,7"}, {"pin", "2468"}}, file, scratch / "state");
    CHECK(start.trouble);
    CHECK(start.settings.pin == "2468");
    CHECK(start.settings.classes.size() >= 2);
}

TEST_CASE("Comments in the settings leave a number, a colour and quotes whole", "[exhibit]") {
    const auto [given, shown, remarks] = GENERATE(table<std::string, std::string, std::size_t>(
        {{"Gallery #3", "Gallery #3", 0},
         {"Gallery #3 # upstairs", "Gallery #3", 0},
         {"Gallery # say \"hello\"", "Gallery", 0},
         {"\"Share #mark1\" # \"ours\"", "Share #mark1", 0},
         {"Share #mark1", "Share", 1},
         {"Gallery # 3", "Gallery", 1},
         {"In C# too", "In C", 1}}));
    const std::string text = "volume = 5#0\naccent = #f0a030 # ours\ncaption = " + given;
    const KioskSettings settings = kiosk_settings({}, text, "k");
    CHECK(settings.volume == 5);
    CHECK(settings.accent == std::array<std::uint8_t, 3>{240, 160, 48});
    CHECK(settings.own_captions.at(0).in("en") == shown);
    CHECK(remarks_on(text).size() == remarks);
}

TEST_CASE("A museum's texts are given in each language", "[exhibit]") {
    const fixtures::Scratch scratch;
    scratch.write("hall.pgm", fixtures::pgm(Picture(30, 20)));
    const KioskSettings settings = kiosk_settings({{"story-heading.2.sv", "Salen"}}, R"(
        title.sv = Maskinen
        caption = One
        caption = Two
        caption.sv = Ett
        story-text.7.sv = Slut
        story-heading.2 = The hall
        story-photo.2 = hall.pgm
        languages = en, sv)",
                                                  scratch / "k");
    CHECK(settings.title.in("sv") == "Maskinen");
    CHECK(settings.title.in("en").empty());
    CHECK(settings.own_captions.at(1).in("en") == "Two");
    CHECK(settings.own_captions.at(1).in("sv") == "Ett");
    REQUIRE(settings.own_pages.size() == 2);
    CHECK(settings.own_pages[0].heading.in("en") == "The hall");
    CHECK(settings.own_pages[0].heading.in("sv") == "Salen");
    CHECK(settings.own_pages[0].photo->width == 30);
    CHECK(settings.own_pages[1].text.in("en") == "Slut");
    CHECK_FALSE(settings.camera);
    CHECK(kiosk_settings({{"camera", "on"}}).camera);
}

TEST_CASE("A museum picks the classes, their names and their icons", "[exhibit]") {
    using Names = std::vector<std::string>;
    const fixtures::Scratch scratch;
    const Picture ring = fixtures::drawn(fixtures::circle(), 32, 1);
    const Picture peak = fixtures::drawn(fixtures::triangle(), 32, 1);
    scratch.write("mine/sun/1.pgm", fixtures::pgm(peak));
    scratch.write("mine/sun/2.pgm", fixtures::pgm(ring));
    scratch.write("mine/sun/3.pgm", fixtures::pgm(fixtures::drawn(fixtures::circle(), 32, 2)));
    scratch.write("mine/Mt. Fuji/1.pgm", fixtures::pgm(peak));
    const auto with = [&](const std::string& text) {
        return kiosk_settings({}, text + "\nsets = doodles, mine", scratch / "k");
    };
    CHECK(with("").classes ==
          Names{"circle", "square", "triangle", "star", "Mt. Fuji", "sun", "envelope", "fish"});
    CHECK(KioskClasses::usual_choice(with("").cards.classes,
                                     {"sun", "Mt. Fuji", "fish", "house", "umbrella"}) ==
          Names{"sun", "Mt. Fuji", "fish", "house", "umbrella", "circle", "envelope", "square"});

    const KioskSettings settings = with(R"(
        name.Mt. Fuji = volcano
        name.Mt. Fuji.sv = vulkan
        icon.star = 3
        icon.fish = mine/sun/2.pgm
        classes = Sun, Mt. Fuji, star, fish, house)");
    const KioskClasses classes(settings);
    CHECK(classes.trained.classes == Names{"sun", "Mt. Fuji", "star", "fish"});
    REQUIRE(classes.things.size() == 5);
    CHECK(classes.things[1].label.in("en") == "volcano");
    CHECK(classes.things[1].label.in("sv") == "vulkan");
    CHECK_FALSE(classes.things[0].icon.looks_like(settings.cards.cards_of({"sun"})[0]));
    CHECK(classes.things[2].icon.looks_like(settings.cards.cards_of({"star"})[2]));
    CHECK(*classes.things[3].icon.picture == read_picture(scratch / "mine/sun/2.pgm"));
}

TEST_CASE("Opening hours go by the weekday on which they begin", "[exhibit]") {
    const KioskSettings settings = kiosk_settings({}, R"(
        opening-hours.Friday = 20-02
        opening-hours.sat-mon = closed
        opening-hours = 9-17
        opening-hours.sun = 12-16)");
    const auto open_hours = [&](const std::string& date) {
        std::string hours;
        for (int hour = 0; hour < 24; ++hour) {
            hours += settings.open_at({date, hour * 60}) ? '#' : '.';
        }
        return hours;
    };
    CHECK(open_hours("2027-01-01") == "....................####");
    CHECK(open_hours("2027-01-02") == "##......................");
    CHECK(open_hours("2027-01-03") == "............####........");
    CHECK(open_hours("2027-01-04") == "........................");
    CHECK(open_hours("2028-02-29") == ".........########.......");
}

TEST_CASE("A check says what would not be shown", "[exhibit]") {
    const auto [text, remark] = GENERATE(table<std::string, std::string>(
        {{"sets = doodles, bars", "not offered: horizontal, vertical"},
         {"sets = digits\nclasses = 9,8,7,6,5,4,3,2,1", "line 2: “1” is not offered"},
         {"classes = star, fish, cat", "no class “cat”"},
         {"classes = star, fish\nicon.house = 1", "line 2: “house” is not among the classes"},
         {"name.cat.sv = katt", "“cat” is not among the classes"},
         {"title.sk = Stroj\nlanguages = en, sv", "line 1: “sk” is not among the languages"},
         {"title = Mark 一", "the fonts lack “一”"},
         {"story-heading.1 = " + std::string(61, 'a'), "room for only 60"},
         {"story-text.1 = " + std::string(301, 'a'), "room for only 300"},
         {"languages = en, sv\nstory-text.1.sv = Hej", "story-text.1 is not given in en"},
         {"caption = Hello\ncaptions = off", "captions are off"},
         {"title = One\ntitle = Two", "line 2: this takes the place of line 1"},
         {"accent = #003366", "under 4.5:1"}}));
    const auto remarks = remarks_on(text);
    REQUIRE(remarks.size() == 1);
    CHECK_THAT(remarks[0], Contains(remark));
}
