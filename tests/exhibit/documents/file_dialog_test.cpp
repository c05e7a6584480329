#include "fixtures.hpp"

#include "mark1/exhibit/documents/autosave.hpp"
#include "mark1/exhibit/documents/file_dialog.hpp"
#include "mark1/files/sets.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

struct ConsoleWithFiles {

    Console console{Session::usual()};
    FileDialog file_dialog{console, [] { return nullptr; }, "."};

    void use(FileDialog::Purpose task, const std::string& path) {
        file_dialog.begin(task);
        if (file_dialog.step() == FileDialog::Step::signing) {
            file_dialog.sign();
        }
        file_dialog.picker().name = path;
        file_dialog.accept();
        wait();
    }

    void wait() {
        while (file_dialog.step() == FileDialog::Step::working) {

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
    ConsoleWithFiles first;
    first.teach(circle(), 0);
    first.console.advance(1s);
    first.teach(triangle(), 1);
    first.use(Output::machine, scratch / "work");
    CHECK(first.console.queue().waiting(Change::Kind::teach) == 1);

    ConsoleWithFiles second;
    second.use(Input::machine, scratch / "work.json");
    for (ConsoleWithFiles* user : {&first, &second}) {
        user->console.edit_card().clear();
        user->teach(circle({0.4F, 0.4F}, 0.2F), 0);
        user->console.toggle_practice();
        settle(user->console);
    }
    CHECK(second.console.session().learner == first.console.session().learner);
}

TEST_CASE("Names are saved before any training, and a file is replaced only when asked",
          "[exhibit]") {
    const Scratch scratch;
    const std::string path = scratch.write("m.json", "precious");
    ConsoleWithFiles user;
    user.console.rename_class("circle", "kôň");
    user.use(Output::machine, path);
    CHECK(user.file_dialog.step() == FileDialog::Step::confirming);
    CHECK(read_file(path) == "precious");
    user.file_dialog.overwrite();
    user.wait();
    CHECK(open_machine(path).learner.classes.front() == "kôň");
}

TEST_CASE("A bad file is refused with its cause, and the machine is untouched", "[exhibit]") {
    const Scratch scratch;
    ConsoleWithFiles user;
    user.teach(circle(), 0);
    settle(user.console);
    const Learner before = user.console.session().learner;
    user.use(GENERATE(Input::machine, Input::set, Input::picture),
             scratch.write("bad.json", R"({"format": 2})"));
    CHECK(user.file_dialog.failed());
    CHECK_THAT(user.file_dialog.report().at(0).english(), Contains("bad.json: is"));
    CHECK(user.console.session().learner == before);
    user.file_dialog.back();
    CHECK(user.file_dialog.step() == FileDialog::Step::picking);
}

TEST_CASE("Pupils' cards are saved as sets and merged", "[exhibit]") {
    const Scratch scratch;
    ConsoleWithFiles one;
    one.teach(circle(), 0);
    one.teach(triangle(), 1);
    one.use(Output::cards, scratch / "one");
    ConsoleWithFiles other;
    other.console.rename_class("circle", "// star");
    other.console.rename_class("triangle", "Triangle");
    other.console.edit_card().flip_cell(7);
    other.console.teach(0);
    other.teach(triangle({0.4F, 0.4F}), 1);
    other.use(Output::cards, scratch / "other");

    ConsoleWithFiles teacher;
    for (const char* name : {"one.txt", "other.txt", "one.txt"}) {
        teacher.use(Input::set, scratch / name);
    }
    const Session& session = teacher.console.session();
    CHECK(session.learner.classes == std::vector<std::string>{"circle", "triangle", "// star"});
    REQUIRE(session.deck->size() == 4);
    CHECK((session.deck->retinas()[0] ^ one.console.session().deck->retinas()[0]).lit_count() < 10);
}

TEST_CASE("A picture is laid on the pad, and can be inverted", "[exhibit]") {
    const Scratch scratch;
    ConsoleWithFiles user;
    user.use(Input::picture, scratch.write("ring.pgm", pgm(drawn(circle()))));
    CHECK_FALSE(user.console.machine_in_view().retina().lit(210));
    user.console.edit_card().invert();
    CHECK(user.console.machine_in_view().retina().lit(210));
}

TEST_CASE("What a folder leaves out is reported", "[exhibit]") {
    const Scratch scratch;
    scratch.write("set/a/1.txt", "#.");
    scratch.write("set/b/1.txt", "#\n.");
    scratch.write("set/loose.png", "");
    ConsoleWithFiles user;
    user.use(Input::set, scratch / "set");
    CHECK(user.console.session().deck->size() == 2);
    CHECK_THAT(user.file_dialog.report().at(0).english(), Contains("1 file could not be used"));
    CHECK_THAT(user.file_dialog.report().at(1).english(), Contains("loose.png: left out"));
}

TEST_CASE("Reading or writing that is cancelled at any step changes nothing", "[exhibit]") {
    const Scratch scratch;
    save_machine(scratch / "in.json", {Learner::fresh({"x", "y"}, {.a_units = 5000}),
                                       read_bundled("bars", Part::training).cards});
    const FileDialog::Purpose purpose = GENERATE(as<FileDialog::Purpose>{}, Input::machine,
                                                 Input::set, Output::machine, Output::cards);
    const std::string name = purpose.index() == 0 ? "in.json" : "out";
    // It is cancelled one step later each time, until it gets through.
    int cancelled = 0;
    for (int steps = 0;; steps += 1 + steps / 4, ++cancelled) {
        SlicedRunner runner;
        Console console(taught_console().session(), runner);
        FileDialog file_dialog(
            console, [] { return nullptr; }, ".");
        file_dialog.begin(purpose);
        if (file_dialog.step() == FileDialog::Step::signing) {
            file_dialog.sign();
        }
        file_dialog.picker().name = scratch / name;
        file_dialog.accept();
        for (int step = 0; step < steps; ++step) {
            runner.step();
        }
        if (file_dialog.poll(); file_dialog.step() == FileDialog::Step::closed) {
            CHECK((console.can_undo() || entries_of(scratch / "").size() == 2));
            break;
        }
        file_dialog.back();
        while (runner.step() || file_dialog.poll()) {
        }
        REQUIRE_FALSE(console.can_undo());
        REQUIRE(std::distance(std::filesystem::directory_iterator(scratch / ""), {}) == 1);
    }
    CHECK(cancelled > 0);
}

TEST_CASE("Cards are not doubled, however they have been saved", "[exhibit]") {
    const Scratch scratch;
    ConsoleWithFiles first;
    first.teach(circle(), 0);
    first.teach(triangle(), 1);
    first.console.edit_card().shift(1, 0);
    first.console.teach(1);
    first.console.change(changes::add_source_cards());
    first.use(Output::cards, scratch / "cards");
    first.use(Output::machine, scratch / "machine");
    REQUIRE(first.console.session().deck->size() == 103);

    ConsoleWithFiles second;
    second.use(Input::machine, scratch / "machine.json");
    for (ConsoleWithFiles* user : {&first, &second}) {
        user->console.change(changes::add_source_cards());
        user->use(Input::set, scratch / "cards.txt");
        user->use(Input::set, scratch / "machine.json");
        CHECK(user->console.session().deck->size() == 103);
    }
}
