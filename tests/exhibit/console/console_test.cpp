#include "fixtures.hpp"

#include "mark1/exhibit/console/readings.hpp"
#include "mark1/exhibit/console/unseen_test.hpp"

#include "catch.hpp"

#include <set>

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

TEST_CASE("A corner-to-corner drag in two events leaves no gap", "[exhibit]") {
    Console console(Session::usual());
    draw(console, {{0, 0}, {1, 1}});
    for (int place = 0; place < Pad::side; ++place) {
        REQUIRE(console.pad().face()->row(place)[place] == Picture::full_ink);
    }
    console.toggle_eraser();
    draw(console, {{0, 0}, {1, 1}});
    CHECK(console.machine_in_view().retina().blank());
}

TEST_CASE("It does not know before teaching, and a blank card cannot be taught", "[exhibit]") {
    Console console(Session::usual());
    console.teach(0);
    CHECK_THAT(sentence(console), Contains("blank"));
    CHECK(console.session().deck->size() == 0);
    draw(console, circle());
    CHECK(firing_count(console.machine_in_view().activity()) > 100);
    CHECK_FALSE(answer_of(console));
}

TEST_CASE("The first correction takes 1 to 3 seconds and turns 20 degrees or more", "[exhibit]") {
    Console console(Session::usual());
    draw(console, circle());
    console.teach(1);
    RealTime running = 0s;
    while (console.busy()) {
        console.advance(10ms);
        running += console.motors_running() ? 10ms : 0ms;
    }
    CHECK(running >= 1s);
    CHECK(running <= 3s);
    const Machine machine = console.machine_in_view();
    for (int unit = 0; unit < 512; ++unit) {
        REQUIRE((machine.dials().dial(unit).travel() * Dial::stop_degrees >= 20) ==
                fires(machine.activity(), unit));
    }
}

TEST_CASE("Taught two shapes, it names them in any corner, and doubts a scribble", "[exhibit]") {
    Console console = taught_console();
    draw(console, circle({0.2F, 0.2F}, 0.15F));
    CHECK(answer_of(console) == "circle");
    console.edit_card().clear();
    draw(console, triangle({0.8F, 0.8F}, 0.17F));
    CHECK(answer_of(console) == "triangle");
    console.edit_card().clear();
    draw(console, {{0.1F, 0.1F}, {0.9F, 0.9F}, {0.9F, 0.1F}, {0.1F, 0.9F}});
    CHECK_THAT(sentence(console),
               Contains("It only knows “circle” and “triangle”. This is a little more like"));
}

TEST_CASE("Training itself at any speed leaves the dials of headless training", "[exhibit]") {
    Learner headless = Session::usual().learner;
    practise(headless, bundled_deck("doodles", headless.classes));

    Console console(Session::usual());
    console.set_speed(GENERATE(Speed::normal, Speed::tenfold, Speed::max));
    console.toggle_practice();
    Random random(3, Stream::order);
    while (console.busy()) {
        console.advance(RealTime{random.below(400'000'000)});
    }
    CHECK(dials(console) == headless.machine.dials());
    CHECK(sentence(console) == "The training is done. It gets all 100 of its cards right.");
}

TEST_CASE("It says when it gives up", "[exhibit]") {
    Console console(session_with({"a", "b"}, {card_of(circle(), 0), card_of(circle(), 1)}));
    console.toggle_practice();
    settle(console);
    CHECK_THAT(sentence(console), Contains("It gave up after round 40"));
}

TEST_CASE("Pause holds the dials, and a step is one card", "[exhibit]") {
    Console console(Session::usual());
    console.step();
    console.advance(10s);
    CHECK(console.session().untaught());
    for (int steps = 1; steps <= 3; ++steps) {
        console.step();
        settle(console);
        // It pauses with the next card up, and answered.
        CHECK(console.session().learner.curve.cards == steps + 1);
        CHECK(console.queue().pace().paused());
    }
}

TEST_CASE("Teaching the same card again relabels it", "[exhibit]") {
    Console console = taught_console();
    console.teach(0);
    settle(console);
    CHECK(console.session().deck->size() == 2);
    CHECK(answer_of(console) == "circle");
}

TEST_CASE("Each change keeps the cards, relearns them, and can be undone", "[exhibit]") {
    const Change change = GENERATE(changes::rewire(), changes::set_wiring(Wiring::direct),
                                   changes::adjust(knob_named("framing"), [](int) { return 0; }),
                                   changes::add_class("x"), changes::choose_set("shapes"));
    Console console = taught_console();
    const Learner before = console.session().learner;
    console.change(change);
    settle(console);
    CHECK(console.session().learner != before);
    CHECK(evaluate(console.session().learner, *console.session().deck).right() == 2);
    console.undo();
    CHECK(console.session().learner == before);
}

TEST_CASE("Forgetting, clearing, removing and a turn by hand can be undone", "[exhibit]") {
    Console console = taught_console();
    const Potentiometers before = dials(console);
    console.turn_dial(7, [](int) { return 5; });
    console.turn_dial(
        7, [](int) { return 99'999; }, true);
    CHECK(dials(console).dial(7).position() == Dial::stop_position);
    console.change(changes::remove_card(console.session().deck->cards()[0]));
    CHECK(console.session().deck->label(0) == 1);
    console.edit_card().clear();
    console.change(changes::forget_all());
    CHECK(console.session().untaught());
    for (int step = 0; step < 4; ++step) {
        console.undo();
    }
    CHECK(dials(console) == before);
    CHECK(console.session().deck->size() == 2);
    CHECK(answer_of(console) == "triangle");
}

TEST_CASE("Left against right turns the framing off, and says so", "[exhibit]") {
    Console console(Session::usual());
    teach(console, circle({0.2F, 0.5F}, 0.15F), 0);
    teach(console, circle({0.8F, 0.5F}, 0.15F), 1);
    CHECK_THAT(sentence(console), Contains("differ only in place or size"));
    draw(console, triangle({0.2F, 0.52F}, 0.17F));
    CHECK(answer_of(console) == "circle");
    console.change(changes::forget_all());
    CHECK(console.session().learner.settings.aids.framing);
}

TEST_CASE("Class names are neither empty nor shared, in any letter case", "[exhibit]") {
    Console console(Session::usual());
    console.rename_class("circle", "  ");
    CHECK(sentence(console) == "A class needs a name.");
    console.rename_class("circle", "Triangle");
    CHECK(sentence(console) == "There is already a class called “triangle”.");
    console.add_class("CIRCLE");
    CHECK_FALSE(console.teach_own_things("Lemon", "lemon"));
    CHECK_FALSE(console.can_undo());
    console.rename_class("circle", " kôň ");
    for (int more = 0; more < 9; ++more) {
        console.add_class(console.unused_name("new"));
    }
    const auto& classes = console.session().learner.classes;
    CHECK(classes.front() == "kôň");
    CHECK(std::set(classes.begin(), classes.end()).size() == 8);
}

TEST_CASE("A class with cards is renamed only after a question", "[exhibit]") {
    Console console = taught_console();
    const Card drawn_circle = console.session().deck->cards().front();
    console.rename_class("circle", "house");
    CHECK(console.renaming().value().samples.size() == 1);
    CHECK(console.session().learner.classes.front() == "circle");
    const bool keep = GENERATE(true, false);
    console.finish_renaming(keep);
    CHECK(console.session().learner.classes.front() == "house");
    CHECK(console.session().deck->size() == (keep ? 2 : 1));
    // Kept cards are the class's sign; the set's house would not be one of them.
    CHECK((Readings::of(console, MiddleView::dials).emblems[0]->picture == drawn_circle.picture) ==
          keep);
}

TEST_CASE("Two things of one's own start afresh, and Undo brings the earlier work back",
          "[exhibit]") {
    Console console = taught_console();
    REQUIRE(console.teach_own_things(" cat", "boat "));
    CHECK(console.session().learner.classes == std::vector<std::string>{"cat", "boat"});
    CHECK(console.session().deck->size() == 0);
    CHECK(console.machine_in_view().retina().blank());
    console.undo();
    CHECK(console.session().learner == taught_console().session().learner);
}

TEST_CASE("The test is on unseen cards, or on spoilt copies if the set has none", "[exhibit]") {
    Console console = taught_console();
    CHECK(TestResult::of(console.session()).finish().evaluation.cards == 90);
    console.change(changes::rename_class("circle", "sun", true));
    console.change(changes::rename_class("triangle", "tent", true));
    const TestResult result = TestResult::of(console.session()).finish();
    CHECK(result.of_copies);
    CHECK(result.evaluation.cards == 6);
}

TEST_CASE("A machine that its settings could not have built can still be taught and emptied",
          "[exhibit]") {
    const std::string file = R"({"format": 1, "classes": ["p", "q", "r"], "a_units":
        [{"excitatory": [42], "inhibitory": [], "threshold": 1, "r_unit": 1, "dial": 9}]})";
    Console console(Session::opened(parse_machine(file, "m")).finish());
    teach(console, circle(), 0);
    teach(console, triangle(), 1);
    console.change(changes::remove_card(console.session().deck->cards()[0]));
    CHECK(console.session().deck->size() == 1);
    console.change(changes::forget_all());
    CHECK(console.session().untaught());
    CHECK(console.session().deck->size() == 0);
}

TEST_CASE("A turn of a dial that has gone is refused", "[exhibit]") {
    Console console(Session::usual({.a_units = 64}));
    fixtures::set_knob(console, knob_named("a-units"), 4096);
    console.undo();
    console.turn_dial(
        4000, [](int) { return 100; }, true);
    CHECK(sentence(console) == "The machine no longer has that dial.");
    CHECK(console.session().untaught());
}

TEST_CASE("It says when many classes get more lamps, and what to try when it gives up",
          "[exhibit]") {
    Console console(Session::usual());
    console.change(changes::choose_set("letters"));
    CHECK_THAT(sentence(console),
               Catch::StartsWith("This set has 26 things") &&
                   Catch::EndsWith(
                       "For 26 classes, we have given it 1664 lamps. The real machine had 512."));

    Console small(Session::for_set(CardSource::bundled("digits"), {.a_units = 32}));
    small.set_speed(Speed::max);
    small.toggle_practice();
    settle(small);
    CHECK_THAT(sentence(small), Catch::EndsWith("Under “Rules”, try letting it move its wires."));
}

TEST_CASE("A class that is only respelt still gets the set's cards", "[exhibit]") {
    Console console(Session::usual());
    console.rename_class("circle", "Circle");
    console.change(changes::add_source_cards());
    CHECK(console.session().deck->classes_present() == 2);
    const auto again = std::make_shared<const CardSet>(
        CardSet{console.session().learner.classes, console.session().deck->cards()});
    console.change(changes::add_cards(again));
    CHECK(sentence(console) == "The machine has all of these cards already.");
}
