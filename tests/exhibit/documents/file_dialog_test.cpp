#include "fixtures.hpp"

#include "mark1/exhibit/documents/autosave.hpp"
#include "mark1/exhibit/documents/file_dialog.hpp"
#include "mark1/files/sets.hpp"

#include "catch.hpp"

#include <thread>

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

struct Office {
    Console console = Console(Session::usual());
    FileDialog file_dialog{console, nullptr, "."};

    void use(FileDialog::Task task, const std::string& path) {
        file_dialog.begin(task);
        file_dialog.picker().name = path;
        file_dialog.accept();
        wait();
    }

    void wait() {
        while (file_dialog.step() == FileDialog::Step::working) {
            std::this_thread::sleep_for(1ms);
            file_dialog.poll();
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
    CHECK(second.console.session().learner == first.console.session().learner);
}

TEST_CASE("Names are saved before any training, and a file is replaced only when asked",
          "[exhibit]") {
    const Scratch scratch;
    const std::string path = scratch.write("m.json", "precious");
    Office office;
    office.console.rename_class(0, "kôň");
    office.use(Output::machine, path);
    CHECK(office.file_dialog.step() == FileDialog::Step::confirming);
    CHECK(read_file(path) == "precious");
    office.file_dialog.overwrite();
    office.wait();
    CHECK(open_machine(path).learner.classes.front() == "kôň");
}

TEST_CASE("A bad file is refused with its cause, and the machine is untouched", "[exhibit]") {
    const Scratch scratch;
    Office office;
    office.teach(circle(), 0);
    settle(office.console);
    const Learner before = office.console.session().learner;
    office.use(GENERATE(Input::machine, Input::set, Input::picture),
               scratch.write("bad.json", R"({"format": 2})"));
    CHECK(office.file_dialog.failed());
    CHECK_THAT(office.file_dialog.report().at(0).english(), Contains("bad.json: is"));
    CHECK(office.console.session().learner == before);
    office.file_dialog.back();
    CHECK(office.file_dialog.step() == FileDialog::Step::picking);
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
    const Session& session = teacher.console.session();
    CHECK(session.learner.classes == std::vector<std::string>{"circle", "triangle", "// star"});
    REQUIRE(session.deck.size() == 4);
    CHECK((session.deck.retinas()[0] ^ one.console.session().deck.retinas()[0]).lit_count() < 10);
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
    office.file_dialog.read(Input::set, scratch / "set");
    office.file_dialog.back();
    office.file_dialog.poll();
    CHECK(office.console.session().deck.size() == 0);
    office.use(Input::set, scratch / "set");
    CHECK(office.console.session().deck.size() == 2);
    CHECK_THAT(office.file_dialog.report().at(0).english(), Contains("loose.png: left out"));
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
