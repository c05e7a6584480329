#include "file_fixtures.hpp"
#include "fixtures.hpp"

#include "mark1/exhibit/kiosk/daily_counts.hpp"
#include "mark1/exhibit/kiosk/settings/settings_reader.hpp"
#include "mark1/files/catalogue.hpp"
#include "mark1/files/folders.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/sets/pattern_writing.hpp"
#include "mark1/files/tables/table.hpp"

#include "catch.hpp"
#include <boost/beast/core/detail/base64.hpp>
#include <nlohmann/json.hpp>

using namespace mark1;
using namespace fixtures;

namespace {

std::string released(const std::string& name) {
    return Path(MARK1_TESTS) / "released" / "format-1" / name;
}

/// The file's JSON, with its ink unpacked in one piece, as the released program does it.
Json unpacked(const std::string& text) {
    Json file = Json::parse(text);
    if (file.contains("cards")) {
        const std::string letters = file["cards"]["ink"];
        std::vector<Bytef> packed(letters.size());
        packed.resize(
            boost::beast::detail::base64::decode(packed.data(), letters.data(), letters.size())
                .first);
        std::vector<Bytef> ink(4'000'000);
        uLongf size = ink.size();
        REQUIRE(uncompress(ink.data(), &size, packed.data(), packed.size()) == Z_OK);
        file["cards"]["ink"] = {size, crc32(0, ink.data(), static_cast<uInt>(size))};
    }
    return file;
}

} // namespace

TEST_CASE("Released machines open whole, and give the answers that they gave", "[files]") {
    const Json answers = Json::parse(read_file(released("answers.json")));
    REQUIRE(answers.size() == 12);
    for (const Json& answer : answers) {
        const std::string machine = released(answer["machine"]);
        const std::string set = answer["set"];
        CAPTURE(machine, set);
        const Json printed = Json::parse(
            run_command({"test", machine, is_bundled(set) ? set : released(set), "--json"}).out);
        for (const auto& [key, value] : answer["printed"].items()) {
            CHECK(printed.at(key) == value);
        }
        // Saving it again may add fields, but must change or lose none.
        for (const Json& change : Json::diff(unpacked(read_file(machine)),
                                             unpacked(machine_text(open_machine(machine))))) {
            CAPTURE(change.dump());
            CHECK(change["op"] == "add");
        }
    }
}

TEST_CASE("Released cards are known again in the machine that they came from", "[files]") {
    CardSet set = read_set(released("with-cards.json"), Part::training);
    const CardSet sheet = read_set(released("cards.txt"), Part::training);
    CHECK(sheet.cards.size() == 9);
    merge_into(set, sheet);
    CHECK(set.classes == sheet.classes);
    CHECK(set.cards.size() == 9);
}

TEST_CASE("A released machine with two spellings keeps both when its cards are saved", "[files]") {
    CardSet set = read_set(released("two-spellings.json"), Part::training);
    const CardSet sheet = parse_set(patterns_text(set).finish(), "sheet");
    CHECK(sheet.classes == std::vector<std::string>{"Lemon", "lemon"});
    merge_into(set, sheet);
    CHECK(set.cards.size() == 4);
}

TEST_CASE("A released kiosk's settings and counts are kept", "[files]") {
    const KioskSettings settings = kiosk_settings({}, read_file(released("kiosk.conf")));
    CHECK(settings.idle.count() == 45);
    CHECK(settings.languages == std::vector<std::string>{"en", "sv"});
    REQUIRE(settings.own_captions.size() == 1);
    CHECK(settings.own_captions[0].in("en") == "Välkommen till museet");
    CHECK(settings.title.usual == "The first learning machine");
    CHECK(settings.hours.closes == 23 * 60 + 59);
    CHECK(settings.volume == 0);
    CHECK(settings.pin == "1960");

    const Scratch scratch;
    const std::string earlier = read_file(released("counts.csv"));
    DailyCounts counts(scratch.write("counts.csv", earlier));
    CHECK(counts.days().at("2027-01-02") == DailyCounts::Day{1, 0, 0});
    counts.count_visit("2027-01-03", false, true);
    CHECK(read_file(counts.file()).starts_with(earlier));
}

TEST_CASE("A user's released catalogue applies, and the bundled one fills its gaps", "[files]") {
    const Scratch scratch;
    const std::string compile = "msgfmt -o '" + scratch / "sv.mo" + "' '" + released("sv.po") + "'";
    REQUIRE(std::system(compile.c_str()) == 0);
    const Catalogue swedish("sv", {scratch / "", assets_folder() / "translations"});
    CHECK(swedish(rows_left_out("t.csv", 2)) == "t.csv: hoppade över 2 rader");
    CHECK(swedish(message("Clear")) == "Sudda allt");
    CHECK(swedish(verbatim(named("circle"))) == "ring");
    CHECK(swedish(message("Undo")) == "Ångra");
    CHECK(swedish(verbatim(named("house"))) == "hus");
}
