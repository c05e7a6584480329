#include "file_fixtures.hpp"
#include "fixtures.hpp"

#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/sets/pattern_writing.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

SavedMachine machine_with_many_cards() {
    SavedMachine saved{Learner::fresh({"a", "b", "c"}, {.a_units = 3000}), {}, true};
    Random random(1, Stream::speckle);
    for (int card = 0; card < 1500; ++card) {
        Picture picture(random.between(1, 90), random.between(1, 90));
        for (int dot = 0; dot < 40; ++dot) {
            picture.ink()[random.below(size_of(picture.ink()))] =
                static_cast<std::uint8_t>(random.below(256));
        }
        saved.cards.push_back({std::make_shared<const Picture>(std::move(picture)), card % 3});
    }
    return saved;
}

} // namespace

TEST_CASE("A large machine is saved and opened in many steps", "[files]") {
    const Scratch scratch;
    const SavedMachine saved = machine_with_many_cards();
    auto saving = save_machine_in_steps(scratch / "m.json", saved);
    CHECK(count_steps(saving) > 1);
    saving.result();
    auto opening = open_machine_in_steps(scratch / "m.json");
    CHECK(count_steps(opening) > 8);
    const SavedMachine opened = opening.result();
    CHECK(opened.learner == saved.learner);
    CHECK(opened.must_relearn);
    CHECK(std::ranges::equal(opened.cards, saved.cards, &Card::looks_like));
    CHECK(std::ranges::equal(opened.cards, saved.cards, {}, &Card::label, &Card::label));
}

TEST_CASE("A save that is cancelled at any step leaves the earlier file alone", "[files]") {
    const Scratch scratch;
    const std::string path = scratch.write("m.json", "earlier");
    const SavedMachine saved = machine_with_many_cards();
    for (int taken = 0;; ++taken) {
        REQUIRE(read_file(path) == "earlier");
        REQUIRE(std::distance(std::filesystem::directory_iterator(scratch / ""), {}) == 1);
        auto saving = save_machine_in_steps(path, saved);
        for (int step = 0; step < taken; ++step) {
            if (!saving.stepper().step()) {
                CHECK(open_machine(path).cards.size() == saved.cards.size());
                return;
            }
        }
    }
}

TEST_CASE("Two saves can take their steps in turn on one thread", "[files]") {
    const Scratch scratch;
    auto first = write_file_in_steps(scratch / "first", "1");
    first.stepper().step();
    write_file(scratch / "second", "2");
    first.finish();
    CHECK(read_file(scratch / "first") + read_file(scratch / "second") == "12");
}

TEST_CASE("Sheets, patterns and tables are written and read in many steps", "[files]") {
    const Scratch scratch;
    auto writing = patterns_text({{"a", "b", "c"}, machine_with_many_cards().cards});
    CHECK(count_steps(writing) > 8);
    std::string table;
    for (int row = 0; row < 1500; ++row) {
        table += row % 2 == 0 ? "a" : "b";
        for (int pixel = 0; pixel < 100; ++pixel) {
            table += pixel == row % 100 ? ",255.0" : ",0.000";
        }
        table += "\r\n";
    }
    for (const std::string& text : {writing.result(), table}) {
        auto reading = read_set_in_steps(scratch.write("set", text), Part::training, {});
        CHECK(count_steps(reading) > 15);
        CHECK(reading.result().cards.size() == 1500);
    }
}

TEST_CASE("Lines are counted rightly from step to step, however they end", "[files]") {
    const std::string ending = GENERATE("\n", "\r\n", "\r");
    std::string text = GENERATE("a:", "ab:");
    for (int line = 0; line < 300'000; ++line) {
        text += ending;
    }
    CHECK_THROWS_WITH(parse_set(text + "?", "f"), Contains("f, line 300001: “?” is not a cell"));
}
