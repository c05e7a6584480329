#include "fixtures.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

const std::vector<std::string> shapes{"circle", "square", "star", "triangle"};

Learner trained(const Settings& settings, const Deck& deck,
                std::optional<int> passes = std::nullopt, Threads threads = {}) {
    Learner learner = Learner::fresh(shapes, settings);
    practise(learner, deck, Practice(passes, threads));
    return learner;
}

} // namespace

TEST_CASE("Forced training reinforces every card once", "[learning]") {
    const Deck deck = bundled_deck("doodles", shapes);
    const Learner learner =
        trained({.training = Training::forced, .motors = {System::gamma}}, deck);
    CHECK(learner.corrections == deck.size());
    CHECK(evaluate(learner, deck).accuracy() > 0.6);
}

TEST_CASE("Spontaneous training never hears the labels", "[learning]") {
    const Deck deck = bundled_deck("doodles", shapes);
    std::vector<Card> mislabelled = deck.cards();
    for (Card& card : mislabelled) {
        card.label = 3 - card.label;
    }
    const Settings settings{.training = Training::spontaneous, .motors = {System::gamma}};
    const Learner learner = trained(settings, deck, 2);
    CHECK(learner.machine.dials() == trained(settings, Deck({}, mislabelled), 2).machine.dials());
    CHECK(learner.machine.dials() != Potentiometers(512));
}

TEST_CASE("Four classes are learned on two binary R-units", "[learning]") {
    const Deck deck = bundled_deck("doodles", shapes);
    const Learner learner = trained({.coding = Coding::binary}, deck);
    CHECK(learner.machine.r_units().size() == 2);
    CHECK(evaluate(learner, deck).accuracy() > 0.93);
}

TEST_CASE("A trainer who is always wrong teaches the opposite", "[learning]") {
    const std::vector<std::string> classes{"horizontal", "vertical"};
    const Deck deck = bundled_deck("bars", classes);
    Learner learner = Learner::fresh(classes, {.wrong_trainer = percent(100)});
    practise(learner, deck);
    CHECK(evaluate(learner, deck).right() == 0);
}

TEST_CASE("Whatever the knobs, a saved machine goes on exactly, on any number of threads",
          "[threads]") {
    const Knob& knob = knobs()[GENERATE(range(0, size_of(knobs())))];
    CAPTURE(knob.name);
    Settings settings{.a_units = 100, .motors = {System::gamma}};
    const int usual = knob.access.get(settings);
    knob.access.set(settings, knob.notch_from(usual, usual == knob.notches.back() ? -1 : 1));
    REQUIRE(knob.access.get(settings) != usual);
    const Deck deck =
        bundled_deck("shapes", {"circle", "square", "cross", "triangle"}, settings.aids.camera());
    Learner learner = trained(settings, deck, 2);
    Learner opened = parse_machine(machine_text({learner, {}}), "saved").learner;
    practise(learner, deck, Practice(3));
    practise(opened, deck, Practice(3, {3}));
    CHECK(opened.machine.dials() == learner.machine.dials());
    CHECK(opened.machine.plugboard() == learner.machine.plugboard());
    CHECK(opened.settings == learner.settings);
}
