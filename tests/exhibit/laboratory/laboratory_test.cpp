#include "fixtures.hpp"

#include "mark1/exhibit/laboratory/laboratory.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

struct LaboratoryAtHand {
    void measure_first_row() {
        while (!laboratory.chosen()) {
            REQUIRE(runner.step());
            laboratory.poll();
        }
    }

    [[nodiscard]] std::string outcome() const {
        const auto [heading, text] = laboratory.outcome().value_or(Laboratory::Outcome{});
        return heading.english() + ": " + text.english();
    }

    Console console{Session::usual()};
    SlicedRunner runner;
    Laboratory laboratory{console, runner, 3};
};

} // namespace

TEST_CASE_METHOD(LaboratoryAtHand,
                 "An experiment's machine reaches the console, and Undo brings the user's back",
                 "[exhibit]") {
    laboratory.open(*find_experiment("e-vs-x"));
    measure_first_row();
    laboratory.pick({0, 0});
    laboratory.load_machine();
    finish(laboratory, runner);
    settle(console);
    CHECK(laboratory.take_machine_loaded());
    CHECK(console.session().learner.machine.plugboard().size() == 240);
    CHECK(answer_of(console) == "E");
    console.undo();
    settle(console);
    CHECK(console.session().learner.classes == Session::usual_classes());
}

TEST_CASE_METHOD(LaboratoryAtHand, "Stop keeps the rows so far, and no more work is done",
                 "[exhibit]") {
    laboratory.open(*find_experiment("capacity"));
    measure_first_row();
    laboratory.stop();
    CHECK_FALSE(laboratory.busy());
    runner.step();
    CHECK_FALSE(runner.step());
    laboratory.poll();
    CHECK(laboratory.results().value().rows.size() == 1);
    CHECK_THAT(outcome(), Contains("You stopped"));
}

TEST_CASE_METHOD(LaboratoryAtHand, "Rows of the experiment before never reach the next one",
                 "[exhibit]") {
    laboratory.open(*find_experiment("capacity"));
    for (int step = 0; step < 3; ++step) {
        runner.step();
    }
    laboratory.open(*find_experiment("left-right"));
    laboratory.poll();
    CHECK_FALSE(laboratory.results());
    CHECK_FALSE(laboratory.outcome());
    finish(laboratory, runner);
    CHECK_THAT(outcome(), Contains("after 50 cards"));
}

TEST_CASE_METHOD(LaboratoryAtHand, "Any failure of an experiment is shown, and the next one runs",
                 "[exhibit]") {
    const Experiment broken{"broken", {}, {}, {}, {}, {}, []() -> Steps<Plan> {
                                Plan plan = co_await find_experiment("bars")->plan();
                                plan.run = [](Condition, std::uint64_t) -> Steps<Run> {
                                    throw std::bad_alloc();
                                };
                                co_return plan;
                            }};
    laboratory.open(broken);
    finish(laboratory, runner);
    CHECK(outcome() == "That did not work: The computer does not have enough memory for that.");
    laboratory.open(*find_experiment("bars"));
    finish(laboratory, runner);
    CHECK_THAT(outcome(), Contains("with all 512"));
}

TEST_CASE("Faults and rules keep the dials; new wiring learns the cards again", "[exhibit]") {
    Console console(Session::usual());
    console.toggle_practice();
    settle(console);
    const Machine trained = console.session().learner.machine;
    fixtures::set_knob(console, knob_named("pulled-units"), 5000);
    CHECK(console.session().learner.machine.dials() == trained.dials());
    CHECK(firing_count(console.session().learner.machine.faults().pulled_units()) == 256);
    console.repair();
    CHECK(console.session().learner.machine == trained);

    fixtures::set_knob(console, knob_named("a-units"), 64);
    settle(console);
    CHECK(console.session().learner.machine.plugboard().size() == 64);
    CHECK_FALSE(console.session().untaught());
}

TEST_CASE("A machine that cannot be built is refused with the cause, and nothing is lost",
          "[exhibit]") {
    Console console(Session::for_set(CardSource::bundled("letters")));
    const Learner before = console.session().learner;
    fixtures::set_knob(console, knob_named("a-units"), 16);
    CHECK_THAT(sentence(console), Contains("26 classes need at least 26 lamps"));
    CHECK(console.session().learner == before);
    CHECK_FALSE(console.can_undo());

    Console small(Session::usual({.a_units = 16}));
    small.change(changes::choose_set("letters"));
    CHECK(small.session().learner.classes.size() == 2);
}

TEST_CASE("Re-plugging is shown and said, as past 1960", "[exhibit]") {
    Console console(Session::for_set(CardSource::bundled("doodles"), {.replug = true}));
    console.toggle_practice();
    while (console.replugged().moves.empty()) {
        console.advance(1s);
    }
    const auto& moves = console.replugged().moves;
    const auto plugged_in = std::ranges::count(moves, true, &WireMove::plugged_in);
    CHECK(sentence(console) == "For round 2, it plugs in " + std::to_string(plugged_in) +
                                   " wires (white) and pulls out " +
                                   std::to_string(size_of(moves) - plugged_in) +
                                   " (red). This idea came after 1960.");
}
