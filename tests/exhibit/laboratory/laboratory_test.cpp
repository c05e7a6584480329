#include "fixtures.hpp"

#include "mark1/exhibit/laboratory/laboratory.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

TEST_CASE("An experiment's machine reaches the console, and Undo brings the user's back",
          "[exhibit]") {
    Console console(Session::usual());
    Laboratory laboratory(console);
    laboratory.open(*find_experiment("e-vs-x"));
    while (!laboratory.chosen()) {
        laboratory.poll();
    }
    laboratory.pick({0, 0});
    laboratory.load_machine();
    finish(laboratory);
    CHECK(laboratory.take_delivery());
    CHECK(console.session().learner.machine.plugboard().size() == 240);
    CHECK(answer_of(console) == "E");
    console.undo();
    CHECK(console.session().learner.classes == Session::usual_classes());
}

TEST_CASE("A stopped experiment keeps the rows that it has", "[exhibit]") {
    Console console(Session::usual());
    Laboratory laboratory(console);
    laboratory.open(*find_experiment("capacity"));
    while (!laboratory.chosen()) {
        laboratory.poll();
    }
    laboratory.stop();
    CHECK_FALSE(laboratory.busy());
    CHECK_FALSE(laboratory.results().value().rows.empty());
    CHECK_FALSE(laboratory.results().value().complete());
}

TEST_CASE("Faults and rules keep the dials; new wiring learns the cards again", "[exhibit]") {
    Console console(Session::usual());
    console.toggle_practice();
    settle(console);
    const Machine trained = console.session().learner.machine;
    console.adjust(knob_named("pulled-units"), 5000);
    CHECK(console.session().learner.machine.dials() == trained.dials());
    CHECK(firing_count(console.session().learner.machine.faults().pulled_units()) == 256);
    console.repair();
    CHECK(console.session().learner.machine == trained);

    console.adjust(knob_named("a-units"), 64);
    settle(console);
    CHECK(console.session().learner.machine.plugboard().size() == 64);
    CHECK_FALSE(console.session().untaught());
}

TEST_CASE("A machine that cannot be built is refused with the cause, and nothing is lost",
          "[exhibit]") {
    Console console(Session::for_set(CardSource::bundled("letters")));
    const Learner before = console.session().learner;
    console.adjust(knob_named("a-units"), 16);
    CHECK_THAT(sentence(console), Contains("26 classes need at least 26 A-units"));
    CHECK(console.session().learner == before);
    CHECK_FALSE(console.can_undo());

    Console small(Session::usual({.a_units = 16}));
    small.choose_set(CardSource::bundled("letters"));
    CHECK(small.session().learner.classes.size() == 2);
}

TEST_CASE("Re-plugging is shown and said, as past 1960", "[exhibit]") {
    Console console(Session::for_set(CardSource::bundled("doodles"), {.replug = true}));
    console.toggle_practice();
    while (console.replugged().empty()) {
        console.advance(1s);
    }
    CHECK(sentence(console) ==
          "Past 1960: it has given its 64 least useful units new wires, for pass 2.");
}
