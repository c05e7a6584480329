#include "fixtures.hpp"

#include "mark1/exhibit/kiosk/settings_reader.hpp"

#include "catch.hpp"

using namespace mark1;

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
    CHECK(kiosk_settings(flags, read_file(Path(MARK1_TESTS) / "../docs/kiosk.conf"), "k")
              .pin.empty());

    const std::string bad =
        GENERATE("idle-secnds = 5", "idle-seconds = soon", "pin = 12", "languages = xx",
                 "opening-hours = 9-25", "logo = gone.png", "sets = gone", "just words");
    CHECK_THROWS_WITH(kiosk_settings(flags, "# Ours\n\n" + bad, "k"), Contains("k, line 3: "));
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
