#include "fixtures.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

/// Two kinds of drawing that are hard to tell apart, so that there is much to rehearse.
Stroke hard_drawing(int number) {
    const float lean = 0.02F * static_cast<float>(number);
    Stroke stroke = circle({0.5F, 0.5F}, 0.3F + lean / 2);
    stroke.push_back({0.4F + lean, number % 2 == 0 ? 0.4F : 0.6F});
    return stroke;
}

/// It takes no step unless it is told to, however short the work.
struct SlowRunner : SlicedRunner {
    void run(std::shared_ptr<Work> work, bool /*likely_short*/) override {
        SlicedRunner::run(std::move(work), false);
    }
};

Session digits_session() {
    CardSet digits = read_bundled("digits", Part::training);
    return session_with(digits.classes, digits.cards);
}

} // namespace

TEST_CASE("Queued teaching hurries, ends within 5 seconds, and leaves the dials that waiting would",
          "[exhibit]") {
    Console patient(Session::usual());
    Console hurried(Session::usual());
    for (int card = 0; card < 6; ++card) {
        teach(patient, hard_drawing(card), card % 2);
        draw(hurried, hard_drawing(card));
        hurried.teach(card % 2);
        hurried.advance(20ms);
    }
    CHECK_THAT(sentence(hurried), Contains("hurrying"));
    draw(hurried, triangle());
    const Retina fresh = hurried.pad().retina({});
    RealTime waited = 0s;
    int frames_in_motion = 0;
    for (; hurried.busy(); waited += 20ms) {
        const Potentiometers before = dials(hurried);
        hurried.advance(20ms);
        frames_in_motion += dials(hurried) == before ? 0 : 1;
        REQUIRE(hurried.machine_in_view().retina() == fresh);
    }
    CHECK(waited <= 5s);
    CHECK(frames_in_motion > 20);
    CHECK(hurried.session().learner.machine.dials() == dials(patient));
}

TEST_CASE("A card that the machine rehearses, or mirrors, is shown as its own, and then gives way",
          "[exhibit]") {
    Console console(Session::usual());
    teach(console, circle(), 0);
    draw(console, triangle());
    const auto own = console.pad().card().picture;
    console.teach(1);
    int rehearsed = 0;
    int in_mirror = 0;
    for (; console.busy(); console.advance(100ms)) {
        if (const auto trial = console.trial_in_view()) {
            const bool rehearsal = trial->purpose == Trial::Purpose::rehearsal;
            rehearsed += rehearsal ? 1 : 0;
            in_mirror += trial->mirrored ? 1 : 0;
            REQUIRE(console.shows_machines_card() == (rehearsal || trial->mirrored));
            REQUIRE(console.shows_mirror_image() == trial->mirrored);
            const Picture& in_deck = *console.session().deck->cards()[trial->card].picture;
            REQUIRE(*console.pad().card().picture ==
                    (trial->mirrored ? mirrored(in_deck) : in_deck));
        }
    }
    CHECK(rehearsed > 0);
    CHECK(in_mirror > 0);
    CHECK(console.pad().card().picture == own);
}

TEST_CASE("No action waits for work, and a new change cancels the relearning", "[exhibit]") {
    SlowRunner runner;
    Console console(digits_session(), runner);
    const Knob& units = knob_named("a-units");
    console.turn_knob(units, 1);
    CHECK(console.session().learner.machine.plugboard().size() == 512);
    while (console.queue().training() == nullptr) {
        runner.step();
        console.advance(0s);
    }
    CHECK(console.queue().relearning());
    console.turn_knob(units, 1);
    console.turn_knob(units, 1);
    CHECK_FALSE(console.queue().relearning());
    settle(console);

    Console direct(digits_session());
    fixtures::set_knob(direct, units,
                       units.notch_from(units.notch_from(units.notch_from(512, 1), 1), 1));
    CHECK(console.session().learner == direct.session().learner);
    CHECK_FALSE(console.session().untaught());
}

TEST_CASE("Stop ends the relearning with the dials as they are", "[exhibit]") {
    SlowRunner runner;
    Console console(digits_session(), runner);
    console.change(changes::rewire());
    while (console.session().untaught()) {
        runner.step();
        console.advance(0s);
    }
    REQUIRE(console.trains_itself());
    const Potentiometers then = dials(console);
    console.toggle_practice();
    CHECK_FALSE(console.busy());
    CHECK(dials(console) == then);
}

TEST_CASE("Requests that are still waiting can be undone, and are in the settled session",
          "[exhibit]") {
    SlowRunner runner;
    Console console(Session::usual(), runner);
    draw(console, circle());
    console.teach(0);
    draw(console, triangle());
    console.teach(1);
    console.change(changes::forget_all());
    console.undo();
    CHECK(console.session().deck->size() == 0);
    const Learner expected = taught_console().session().learner;
    CHECK(console.queue().settled(true).finish().learner == expected);
    settle(console);
    CHECK(console.session().learner == expected);
}

TEST_CASE("A large machine that is saved in a hurry learns its cards again when it is opened",
          "[exhibit]") {
    SlowRunner runner;
    Console console(digits_session(), runner);
    fixtures::set_knob(console, knob_named("a-units"), 4096);
    while (!console.queue().relearning()) {
        runner.step();
        console.advance(0s);
    }
    const SavedMachine saved =
        parse_machine(machine_text(console.queue().settled(true).finish().saved()), "m");
    CHECK(saved.must_relearn);
    Console reopened(Session::opened(saved).finish());
    settle(reopened);
    settle(console);
    CHECK(dials(reopened) == dials(console));
}

TEST_CASE("Steps of Undo hold no copy of the cards", "[exhibit]") {
    Console console(digits_session());
    const auto picture = console.session().deck->cards().front().picture;
    const auto teach_one = [&](int number) {
        console.edit_card().flip_cell(number);
        console.teach(0);
        settle(console);
    };
    teach_one(0);
    const long holders = picture.use_count();
    for (int number = 1; number < 20; ++number) {
        teach_one(number);
    }
    console.change(changes::remove_card(console.session().deck->cards()[7]));
    CHECK(picture.use_count() == holders);
}

TEST_CASE("A change that fails in any way is reported, and changes nothing", "[exhibit]") {
    Console console = taught_console();
    const Learner before = console.session().learner;
    console.change({Change::Kind::slow, [](Session& session) -> Steps<Notice> {
                        session.learner.classes.clear();
                        co_yield ShareDone{};
                        throw std::bad_alloc();
                    }});
    CHECK(sentence(console) == "The computer does not have enough memory for that.");
    CHECK(console.session().learner == before);
}
