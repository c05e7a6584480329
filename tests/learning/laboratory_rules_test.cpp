#include "fixtures.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"
#include "mark1/learning/teach_one_card.hpp"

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
    const Settings settings{.training = Training::spontaneous,
                            .motors = {System::gamma},
                            .replug = GENERATE(false, true)};
    const Learner learner = trained(settings, deck, 4);
    CHECK(learner.machine.dials() == trained(settings, Deck({}, mislabelled), 4).machine.dials());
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

TEST_CASE("Plain settings have no aid, and the focus does not depend on the order of the knobs",
          "[learning]") {
    Settings plain;
    plain.make_plain();
    knob_named("a-units").access.set(plain, 8192);
    for (const Knob& knob : knobs()) {
        CHECK((knob.group != Knob::Group::aids || knob.access.get(plain) == 0));
    }
    Settings settings;
    settings.choose_units(8192);
    CHECK(settings.aids.sharp_focus);
    Settings own_choice = settings;
    knob_named("close-up").access.set(settings, 0);
    CHECK_FALSE(settings.aids.sharp_focus);
    knob_named("sharp-focus").access.set(own_choice, 0);
    own_choice.choose_units(16'384);
    CHECK_FALSE(own_choice.aids.sharp_focus);
}

TEST_CASE("A blank card does not use up the rehearsal", "[learning]") {
    const Card blank{std::make_shared<const Picture>(20, 20), 0};
    const Deck deck({}, {blank, card_of(circle(), 0), card_of(triangle(), 1)});
    Learner learner = Learner::fresh({"a", "b"}, {});
    practise(learner, deck, Practice(2));
    TeachOneCard teaching;
    Trainer trainer;
    while (trainer.advance(teaching, learner, deck, Trainer::look) == Ticks{0}) {
        REQUIRE(trainer.trial().card != 0);
    }
    CHECK(trainer.trials() > 1);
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
