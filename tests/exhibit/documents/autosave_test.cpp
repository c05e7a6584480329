#include "fixtures.hpp"
#include "mark1/exhibit/documents/autosave.hpp"
#include "mark1/exhibit/documents/earlier_work.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// One run of the program.
struct SavedRun {
    explicit SavedRun(const Path& folder) : autosave(folder, console) {}

    void teach_cell(int cell) {
        console.edit_card().clear();
        console.edit_card().flip_cell(cell);
        console.teach(cell % 2);
        settle(console);
        autosave.advance(3s);
    }

    Console console{Session::usual({.a_units = 8})};
    Autosave autosave;
};

/// How many cards each file holds, newest first.
std::vector<int> cards_on_disk(const Path& folder) {
    std::vector<int> counts;
    for (const AutosaveFile& file : AutosaveFile::all_in(folder)) {
        counts.push_back(size_of(open_machine(file.path).cards));
    }
    return counts;
}

} // namespace

TEST_CASE("Removing card after card loses neither this run's work nor an earlier one's",
          "[exhibit]") {
    const Scratch scratch;
    for (int run = 0; run < 3; ++run) {
        SavedRun earlier(scratch / "");
        earlier.teach_cell(1);
        earlier.teach_cell(2);
    }
    SavedRun fourth(scratch / "");
    for (int cell = 0; cell < 25; ++cell) {
        fourth.teach_cell(cell);
    }
    for (int removed = 0; removed < 21; ++removed) {
        fourth.console.change(changes::remove_card(fourth.console.session().deck->cards().back()));
        fourth.autosave.advance(3s);
    }
    CHECK(cards_on_disk(scratch / "") == std::vector{4, 25, 2, 2, 2});
}

TEST_CASE("The oldest runs go, whatever the clock says, and never a part of the present one",
          "[exhibit]") {
    const Scratch scratch;
    scratch.write("work 2099-01-01 10.00.00 7-1.json", machine_text(Session::usual().saved()));
    scratch.write("notes.json", "the user's own");
    for (int run = 0; run < AutosaveFile::runs_kept; ++run) {
        SavedRun(scratch / "").teach_cell(run);
    }
    for (const AutosaveFile& file : AutosaveFile::all_in(scratch / "")) {
        std::filesystem::last_write_time(file.path, std::chrono::file_clock::now() + 1000h);
    }
    SavedRun present(scratch / "");
    for (int part = 0; part < 25; ++part) {
        present.teach_cell(part);
        present.console.change(changes::forget_all());
    }
    const auto files = AutosaveFile::all_in(scratch / "");
    CHECK(std::ranges::count(files, AutosaveFile::runs_kept + 1, &AutosaveFile::run) == 25);
    CHECK(files.size() == 25 + AutosaveFile::runs_kept - 1);
    CHECK(files.back().run == 2);
    CHECK(read_file(scratch / "notes.json") == "the user's own");
}

TEST_CASE("Saving is tried again for as long as it fails, and the warning lasts as long",
          "[exhibit]") {
    const Scratch scratch;
    const std::string obstacle = scratch.write("folder", "a file, where the folder should be");
    SavedRun run(obstacle);
    run.teach_cell(1);
    run.teach_cell(2);
    CHECK_THAT(run.autosave.trouble().value_or(Message{}).english(), Contains("cannot be written"));
    run.autosave.flush();
    CHECK(run.autosave.trouble());
    std::filesystem::remove(obstacle);
    CHECK(run.autosave.advance(3s));
    CHECK_FALSE(run.autosave.trouble());
    CHECK(cards_on_disk(obstacle) == std::vector{2});
}

TEST_CASE("The last save has the newest work, wherever the one before it had got to", "[exhibit]") {
    const Scratch scratch;
    SlicedRunner runner;
    Console console(Session::usual(), runner);
    Autosave autosave(scratch / "", console);
    draw(console, circle());
    console.teach(0);
    autosave.advance(0s);
    for (int steps = GENERATE(range(0, 12)); steps > 0; --steps) {
        runner.step();
    }
    draw(console, triangle());
    console.teach(1);
    autosave.flush();
    while (runner.step()) {
    }
    const auto files = AutosaveFile::all_in(scratch / "");
    REQUIRE(files.size() == 1);
    CHECK(open_machine(files.front().path).learner.machine.dials() == dials(taught_console()));
}

TEST_CASE("A demonstration that nobody joins in is not saved", "[exhibit]") {
    const Scratch scratch;
    Console console(Session::usual());
    console.toggle_practice();
    Autosave autosave(scratch / "", console);
    console.advance(10s);
    autosave.advance(10s);
    autosave.flush();
    CHECK(cards_on_disk(scratch / "").empty());
}

TEST_CASE("Earlier work is listed with its time, its classes and some cards of each", "[exhibit]") {
    const Scratch scratch;
    scratch.write("work 2026-01-01 10.00.00 7-1.json", "{");
    SavedRun run(scratch / "");
    for (int cell = 0; cell < 9; ++cell) {
        run.teach_cell(cell);
    }
    EarlierWork work(scratch / "", TaskRunner::at_once());
    REQUIRE(work.poll());
    REQUIRE(work.entries().size() == 2);
    const EarlierWork::Entry& newest = work.entries().front();
    CHECK_THAT(newest.time, Catch::Matchers::Matches(R"(20\d\d-\d\d-\d\d \d\d:\d\d)"));
    CHECK(newest.classes == Session::usual_classes());
    CHECK(newest.cards == 9);
    CHECK(newest.samples.size() == EarlierWork::most_samples);
    CHECK(work.entries().back().trouble);
}
