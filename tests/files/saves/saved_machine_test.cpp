#include "fixtures.hpp"

#include "mark1/files/saves/json_field.hpp"
#include "mark1/files/saves/saved_machine.hpp"

#include "catch.hpp"
#include <nlohmann/json.hpp>

using namespace mark1;
using namespace fixtures;

TEST_CASE("A saved machine goes on exactly as it would have", "[files]") {
    const std::vector<std::string> classes{"fish", "house", "star"};
    Deck deck = bundled_deck("doodles", classes);
    Card altered = card_of(circle(), 1);
    altered.distortion.shift(2, -1);
    altered.distortion.turn(-1);
    altered.distortion.speckle(1);
    deck.add(altered);
    Learner learner =
        Learner::fresh({"kôň", "\"=1+1\"", "c"},
                       {.seed = 42, .wiring = {GENERATE(Wiring::random, Wiring::direct)}});
    learner.settings.aids.dead_zone = false;
    practise(learner, deck, Practice(2));

    const Scratch scratch;
    save_machine(scratch / "kôň.json", {learner, deck.cards()});
    SavedMachine opened = open_machine(scratch / "kôň.json");
    CHECK(std::ranges::equal(opened.cards, deck.cards(), &Card::looks_like));
    practise(learner, deck, Practice(2));
    practise(opened.learner, Deck({}, opened.cards), Practice(2));
    CHECK(opened.learner == learner);
}

TEST_CASE("A machine written by hand needs only classes and units, in any order", "[files]") {
    const auto unit = [](int cell, int r_unit, int dial) {
        return Json{{"excitatory", Json::array({cell})},
                    {"inhibitory", Json::array()},
                    {"threshold", 1},
                    {"r_unit", r_unit},
                    {"dial", dial}};
    };
    const Json file{{"format", 1},
                    {"classes", {"a", "b", "c"}},
                    {"a_units", {unit(0, 2, 5), unit(1, 0, 9), unit(0, 1, 4)}}};
    Machine machine = parse_machine(file.dump(), "m").learner.machine;
    Retina retina;
    retina.flip(0);
    machine.show(retina);
    CHECK(machine.response().answer() == 2);
}

TEST_CASE("A bad machine file is refused with the place and the cause", "[files]") {
    const std::string good =
        machine_text({Learner::fresh({"a", "b"}, {.a_units = 4}), {card_of(circle(), 1)}});
    CHECK_THROWS_WITH(parse_machine("", "m"), Contains("m: is not JSON"));
    CHECK_THROWS_WITH(parse_machine(good.substr(0, good.size() / 2), "m"), Contains("cut off"));
    CHECK_THROWS_WITH(parse_machine("[1]", "m"), Contains("m: is not a saved machine"));

    const auto [place, value, cause] = GENERATE(table<std::string, Json, std::string>({
        {"/format", 2, "newer mark1"},
        {"/classes/1", "a", "m: classes[1] is not valid"},
        {"/a_units/3/dial", 2001, "m: a_units[3].dial must be a whole number from -2000 to 2000"},
        {"/a_units/0/excitatory/1", 400, "a_units[0].excitatory[1] must be"},
        {"/a_units/0/r_unit", 1, "a_units[0].r_unit must be"},
        {"/a_units/2", Json::object(), "a_units[2].r_unit is missing"},
        {"/settings/aids/framing", "yes", "settings.aids.framing must be true or false"},
        {"/cards/list/0/width", 10'000, "cards.ink is not valid"},
        {"/cards/ink", "!!", "cards.ink is not valid"},
    }));
    Json file = Json::parse(good);
    file[Json::json_pointer(place)] = value;
    CHECK_THROWS_WITH(parse_machine(file.dump(), "m"), Contains(cause));
}

TEST_CASE("A machine that another program has laid out anew opens the same", "[files]") {
    const std::string text = machine_text(
        {Learner::fresh({R"("a_units":[\)", "]},"}, {.a_units = 4}), {card_of(circle(), 1)}});
    Json file = Json::parse(text);
    file["cards"]["ink"].get_ref<std::string&>().insert(76, "\n");
    file["note"] = {{"a_units", {1, 2}}, {"cards", {{"ink", "red"}}}};
    const std::string other = "\xEF\xBB\xBF" + file.dump(4);
    CHECK(machine_text(parse_machine(other, "m")) == text);

    const std::size_t place = other.find("\"dial\"");
    const auto line = std::ranges::count(other.substr(0, place), '\n') + 1;
    CHECK_THROWS_WITH(parse_machine(std::string(other).insert(place, "?"), "m"),
                      Contains("line " + std::to_string(line) + ","));
}

TEST_CASE("A machine file that is cut off anywhere is refused", "[files]") {
    const std::string text =
        machine_text({Learner::fresh({"a", "b"}, {.a_units = 2}), {card_of(circle(), 1)}});
    for (std::size_t size = 0; size + 1 < text.size(); ++size) {
        REQUIRE_THROWS_WITH(parse_machine(text.substr(0, size), "m"), Contains("cut off"));
    }
}

TEST_CASE("Writing goes through a link, and a failure names its cause", "[files]") {
    const Scratch scratch;
    std::filesystem::create_symlink(scratch.write("real", "old"), scratch / "link");
    write_file(scratch / "link", "new");
    CHECK(read_file(scratch / "real") == "new");
    CHECK_THROWS_WITH(write_file(scratch / "nowhere/m.json", ""),
                      Contains("m.json: cannot be written: No such file or folder"));
}
