#include "fixtures.hpp"

#include "mark1/learning/evaluation.hpp"

#include "catch.hpp"

#include <set>

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

const Potentiometers& dials(const Console& console) {
    return console.session().learner.machine.dials();
}

void teach(Console& console, const Stroke& stroke, int label) {
    draw(console, stroke);
    console.teach(label);
    settle(console);
}

Console taught_console() {
    Console console(Session::usual());
    teach(console, circle(), 0);
    teach(console, triangle(), 1);
    return console;
}

} // namespace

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
    CHECK(console.session().deck.size() == 0);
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
    console.clear_pad();
    draw(console, triangle({0.8F, 0.8F}, 0.17F));
    CHECK(answer_of(console) == "triangle");
    console.clear_pad();
    draw(console, {{0.1F, 0.1F}, {0.9F, 0.9F}, {0.9F, 0.1F}, {0.1F, 0.9F}});
    CHECK_THAT(sentence(console),
               Contains("It only knows “circle” and “triangle”. This is a little more like"));
}

TEST_CASE("Presses queue while the motors run, and their timing changes nothing", "[exhibit]") {
    Console hurried(Session::usual());
    draw(hurried, circle());
    hurried.teach(0);
    hurried.advance(1s);

    const Potentiometers before = dials(hurried);
    hurried.press_pen(triangle().front());
    hurried.advance(10s);
    CHECK(dials(hurried) == before);
    CHECK_THAT(sentence(hurried), Contains("wait"));
    for (const Point point : triangle()) {
        hurried.drag_pen(point);
    }
    CHECK(hurried.machine_in_view().retina() == hurried.pad().retina({}));

    hurried.teach(1);
    CHECK(hurried.presses_waiting() == 1);
    settle(hurried);
    CHECK(dials(hurried) == dials(taught_console()));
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
    CHECK(sentence(console) == "Done. It gets all 100 of its cards right.");
}

TEST_CASE("It says when it gives up", "[exhibit]") {
    Console console(Session(Learner::fresh({"a", "b"}, {}),
                            {card_of(circle(), 0), card_of(circle(), 1)},
                            Session::usual().card_source));
    console.toggle_practice();
    settle(console);
    CHECK_THAT(sentence(console), Contains("It gave up after 40 passes"));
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
        CHECK(console.paused());
    }
}

TEST_CASE("Teaching the same card again relabels it", "[exhibit]") {
    Console console = taught_console();
    console.teach(0);
    settle(console);
    CHECK(console.session().deck.size() == 2);
    CHECK(answer_of(console) == "circle");
}

TEST_CASE("Each change keeps the cards, relearns them, and can be undone", "[exhibit]") {
    using Change = void (*)(Console&);
    const Change change = GENERATE(
        as<Change>{}, [](Console& c) { c.rewire(); },
        [](Console& c) { c.set_wiring(Wiring::direct); },
        [](Console& c) { c.toggle(knob_named("framing")); }, [](Console& c) { c.add_class("x"); },
        [](Console& c) { c.choose_set(CardSource::bundled("shapes")); });
    Console console = taught_console();
    const Learner before = console.session().learner;
    change(console);
    settle(console);
    CHECK(console.session().learner != before);
    CHECK(evaluate(console.session().learner, console.session().deck).right() == 2);
    console.undo();
    CHECK(console.session().learner == before);
}

TEST_CASE("Forgetting, clearing, removing and a turn by hand can be undone", "[exhibit]") {
    Console console = taught_console();
    const Potentiometers before = dials(console);
    console.grasp_dial();
    console.turn_dial(7, 99'999);
    CHECK(dials(console).dial(7).position() == Dial::stop_position);
    console.remove_card(0);
    CHECK(console.session().deck.label(0) == 1);
    console.clear_pad();
    console.forget_all();
    CHECK(console.session().untaught());
    for (int step = 0; step < 4; ++step) {
        console.undo();
    }
    CHECK(dials(console) == before);
    CHECK(console.session().deck.size() == 2);
    CHECK(answer_of(console) == "triangle");
}

TEST_CASE("Left against right turns the framing off, and says so", "[exhibit]") {
    Console console(Session::usual());
    teach(console, circle({0.2F, 0.5F}, 0.15F), 0);
    teach(console, circle({0.8F, 0.5F}, 0.15F), 1);
    CHECK_THAT(sentence(console), Contains("differ only in place or size"));
    draw(console, triangle({0.2F, 0.52F}, 0.17F));
    CHECK(answer_of(console) == "circle");
    console.forget_all();
    CHECK(console.session().learner.settings.aids.framing);
}

TEST_CASE("Class names are neither empty nor shared", "[exhibit]") {
    Console console(Session::usual());
    CHECK_FALSE(console.rename_class(0, "  "));
    CHECK_FALSE(console.rename_class(0, "triangle"));
    CHECK(console.rename_class(0, " kôň "));
    for (int more = 0; more < 9; ++more) {
        console.add_class("new");
    }
    const auto& classes = console.session().learner.classes;
    CHECK(classes.front() == "kôň");
    CHECK(std::set(classes.begin(), classes.end()).size() == 8);
}

TEST_CASE("The test is on unseen cards, or on spoilt copies if the set has none", "[exhibit]") {
    Console console = taught_console();
    CHECK(console.test_cards().deck.size() == 90);
    console.rename_class(0, "sun");
    console.rename_class(1, "tent");
    CHECK(console.test_cards().of_copies);
    CHECK(console.test_cards().deck.size() == 6);
}
