#include "fixtures.hpp"

#include "mark1/exhibit/autosave.hpp"
#include "mark1/exhibit/desk.hpp"
#include "mark1/files/sets.hpp"

#include "catch.hpp"

#include <thread>

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

struct Office {
    Console console = Console(Bench::usual());
    Desk desk{console, nullptr, "."};

    void use(Desk::Task task, const std::string& path) {
        desk.begin(task);
        desk.picker().name = path;
        desk.accept();
        wait();
    }

    void wait() {
        while (desk.step() == Desk::Step::working) {
            std::this_thread::sleep_for(1ms);
            desk.poll();
        }
    }

    void teach(const Stroke& stroke, int label) {
        draw(console, stroke);
        console.teach(label);
    }
};

} // namespace

TEST_CASE("Work saved while the motors run goes on exactly as it would have", "[exhibit]") {
    const Scratch scratch;
    Office first;
    first.teach(circle(), 0);
    first.console.advance(1s);
    first.teach(triangle(), 1);
    first.use(Output::machine, scratch / "work");
    CHECK(first.console.presses_waiting() == 1);

    Office second;
    second.use(Input::machine, scratch / "work.json");
    for (Office* office : {&first, &second}) {
        office->console.clear_pad();
        office->teach(circle({0.4F, 0.4F}, 0.2F), 0);
        office->console.toggle_practice();
        settle(office->console);
    }
    CHECK(second.console.bench().learner == first.console.bench().learner);
}

TEST_CASE("Names are saved before any training, and a file is replaced only when asked",
          "[exhibit]") {
    const Scratch scratch;
    const std::string path = scratch.write("m.json", "precious");
    Office office;
    office.console.rename_class(0, "kôň");
    office.use(Output::machine, path);
    CHECK(office.desk.step() == Desk::Step::confirming);
    CHECK(read_file(path) == "precious");
    office.desk.overwrite();
    office.wait();
    CHECK(open_machine(path).learner.classes.front() == "kôň");
}

TEST_CASE("A bad file is refused with its cause, and the machine is untouched", "[exhibit]") {
    const Scratch scratch;
    Office office;
    office.teach(circle(), 0);
    settle(office.console);
    const Learner before = office.console.bench().learner;
    office.use(GENERATE(Input::machine, Input::set, Input::picture),
               scratch.write("bad.json", R"({"format": 2})"));
    CHECK(office.desk.failed());
    CHECK_THAT(office.desk.report().at(0).english(), Contains("bad.json: is"));
    CHECK(office.console.bench().learner == before);
    office.desk.back();
    CHECK(office.desk.step() == Desk::Step::picking);
}

TEST_CASE("Pupils' cards are saved as sets and merged", "[exhibit]") {
    const Scratch scratch;
    Office one;
    one.teach(circle(), 0);
    one.teach(triangle(), 1);
    one.use(Output::cards, scratch / "one");
    Office other;
    other.console.rename_class(0, "// star");
    other.console.rename_class(1, "Triangle");
    other.console.flip_cell(7);
    other.console.teach(0);
    other.teach(triangle({0.4F, 0.4F}), 1);
    other.use(Output::cards, scratch / "other");

    Office teacher;
    for (const char* name : {"one.txt", "other.txt", "one.txt"}) {
        teacher.use(Input::set, scratch / name);
    }
    const Bench& bench = teacher.console.bench();
    CHECK(bench.learner.classes == std::vector<std::string>{"circle", "triangle", "// star"});
    REQUIRE(bench.deck.size() == 4);
    CHECK((bench.deck.retinas()[0] ^ one.console.bench().deck.retinas()[0]).lit_count() < 10);
}

TEST_CASE("A picture is laid on the pad, and can be inverted", "[exhibit]") {
    const Scratch scratch;
    Office office;
    office.use(Input::picture, scratch.write("ring.pgm", pgm(drawn(circle()))));
    CHECK_FALSE(office.console.machine_in_view().retina().lit(210));
    office.console.invert_card();
    CHECK(office.console.machine_in_view().retina().lit(210));
}

TEST_CASE("What a folder leaves out is reported, and a cancelled import changes nothing",
          "[exhibit]") {
    const Scratch scratch;
    scratch.write("set/a/1.txt", "#.");
    scratch.write("set/b/1.txt", "#\n.");
    scratch.write("set/loose.png", "");
    Office office;
    office.desk.read(Input::set, scratch / "set");
    office.desk.back();
    office.desk.poll();
    CHECK(office.console.bench().deck.size() == 0);
    office.use(Input::set, scratch / "set");
    CHECK(office.console.bench().deck.size() == 2);
    CHECK_THAT(office.desk.report().at(0).english(), Contains("loose.png: left out"));
}

TEST_CASE("An errand stops when it is cancelled", "[exhibit]") {
    Errand endless([](const Progress& progress) -> Errand::Completion {
        for (;;) {
            progress(1, 2);
        }
    });
    endless.cancel();
    CHECK_THROWS_WITH(endless.complete(), "cancelled");
}

TEST_CASE("Autosave never writes over cards that would be lost", "[exhibit]") {
    const Scratch scratch;
    Office office;
    Autosave autosave(scratch / "auto");
    office.teach(circle(), 0);
    autosave.advance(office.console, 1s);
    office.teach(triangle(), 1);
    CHECK_FALSE(autosave.flush(office.console));
    REQUIRE(entries_of(scratch / "auto").size() == 1);
    const Path first = autosave.latest().value_or("");

    office.console.forget_all();
    office.teach(triangle(), 0);
    autosave.flush(office.console);
    CHECK(entries_of(scratch / "auto").size() == 2);
    CHECK(open_machine(first).cards.size() == 2);

    Autosave nowhere(scratch.write("file", "") + "/auto");
    CHECK_THAT(nowhere.flush(office.console).value_or(Message{}).english(),
               Contains("cannot be saved"));
}
