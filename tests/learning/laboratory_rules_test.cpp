#include "fixtures.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"
#include "mark1/learning/replugging.hpp"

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

TEST_CASE("Re-plugging changes only the units that it names, and zeroes their dials",
          "[learning]") {
    const Deck deck = bundled_deck("doodles", shapes);
    const Learner before = trained({}, deck, 3);
    Learner after = before;
    const std::vector<int> units = replug(after, deck).finish();
    CHECK(units.size() == 64);
    for (int unit = 0; unit < 512; ++unit) {
        const bool named = std::ranges::count(units, unit) == 1;
        REQUIRE((after.machine.plugboard().units()[unit] !=
                 before.machine.plugboard().units()[unit]) == named);
        REQUIRE(after.machine.dials().dial(unit) ==
                (named ? Dial{} : before.machine.dials().dial(unit)));
    }
}

TEST_CASE("Re-plugging helps a small machine on unseen cards, within the plugboard's sockets",
          "[learning]") {
    const Deck deck = bundled_deck("doodles", shapes);
    const Deck unseen({}, read_bundled("doodles", Part::test).cards_of(shapes));
    const Learner replugged = trained({.a_units = 32, .replug = true}, deck, 30);
    CHECK(evaluate(replugged, unseen).accuracy() >
          evaluate(trained({.a_units = 32}, deck, 30), unseen).accuracy() + 0.1);

    const Learner crowded = trained({.wiring = {Wiring::random, 12, 12}, .replug = true}, deck, 4);
    for (int cell = 0; cell < Retina::cells; ++cell) {
        REQUIRE(std::ranges::count_if(crowded.machine.plugboard().units(),
                                      [&](const AUnit& unit) { return unit.hears(cell); }) <= 40);
    }
}

TEST_CASE("A plugboard with no room for new wires is left as it is", "[learning]") {
    const Deck deck = bundled_deck("doodles", shapes);
    Learner learner = trained({}, deck, 2);
    learner.settings.wiring = {Wiring::random, 6, 6, 1, 3};
    CHECK(replug(learner, deck).finish().empty());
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
