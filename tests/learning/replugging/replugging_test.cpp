#include "fixtures.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"
#include "mark1/learning/replugging/replugging.hpp"
#include "mark1/learning/replugging/wire_search.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

const std::vector<std::string> outlines{"circle", "square", "star", "triangle"};

Learner after_passes(const Settings& settings, const Deck& deck, int passes, Threads threads = {}) {
    Learner learner = Learner::fresh(outlines, settings);
    practise(learner, deck, Practice(passes, threads));
    return learner;
}

double on_unseen(const Learner& learner) {
    return evaluate(learner, Deck(learner.settings.aids.camera(),
                                  read_bundled("doodles", Part::test).cards_of(outlines)))
        .accuracy();
}

} // namespace

TEST_CASE("Each move is one wire of one unit, and no other wire and no dial changes",
          "[learning]") {
    const Deck deck = bundled_deck("doodles", outlines);
    const Learner before =
        after_passes({.coding = GENERATE(Coding::one_each, Coding::binary)}, deck, 3);
    Learner after = before;
    const std::vector<WireMove> moves = move_wires(after, deck, Variation(after, deck)).finish();
    CHECK(moves.size() > 50);
    CHECK(after.machine.dials() == before.machine.dials());
    for (int unit = 0; unit < 512; ++unit) {
        const AUnit& was = before.machine.plugboard().units()[unit];
        const AUnit& is = after.machine.plugboard().units()[unit];
        const auto move = std::ranges::find(moves, unit, &WireMove::unit);
        const UnitChange change{move == moves.end() ? std::nullopt : std::optional(*move),
                                is.threshold - was.threshold};
        REQUIRE(std::abs(change.threshold_step) <= 1);
        REQUIRE(change.applied_to(was) == is);
    }
}

TEST_CASE("Moving wires helps a small machine on unseen cards", "[learning]") {
    const Deck deck = bundled_deck("doodles", outlines);
    CHECK(on_unseen(after_passes({.a_units = 32, .replug = true}, deck, 30)) >
          on_unseen(after_passes({.a_units = 32}, deck, 30)) + 0.1);
}

TEST_CASE("No photocell ever gets more than its 40 wires", "[learning]") {
    const Deck deck = bundled_deck("doodles", outlines);
    const Learner crowded =
        after_passes({.wiring = {Wiring::random, 14, 14}, .replug = true}, deck, 12);
    int most = 0;
    for (int cell = 0; cell < Retina::cells; ++cell) {
        most = std::max(most, static_cast<int>(std::ranges::count_if(
                                  crowded.machine.plugboard().units(),
                                  [&](const AUnit& unit) { return unit.hears(cell); })));
    }
    CHECK(most == 40);
}

TEST_CASE("An eighth of a large machine's units are replaced, and only their dials are zeroed",
          "[learning]") {
    const Deck deck = bundled_deck("doodles", outlines);
    const Learner before = after_passes({}, deck, 3);
    std::vector<Troubles> troubles(outlines.size());
    for (int card = 0; card < deck.size(); ++card) {
        troubles[deck.label(card)].too_low.add(deck.retinas()[card]);
        troubles[(deck.label(card) + 1) % 4].too_high.add(deck.retinas()[card]);
    }
    Learner after = before;
    const std::vector<int> units = replace_units(after, troubles).finish();
    CHECK(units.size() == 64);
    for (int unit = 0; unit < 512; ++unit) {
        const bool named = std::ranges::count(units, unit) == 1;
        REQUIRE((after.machine.plugboard().units()[unit] !=
                 before.machine.plugboard().units()[unit]) == named);
        REQUIRE(after.machine.dials().dial(unit) ==
                (named ? Dial{} : before.machine.dials().dial(unit)));
    }
}

TEST_CASE("Re-plugging leaves the same machine on any number of threads", "[threads]") {
    Settings settings{.replug = true};
    settings.choose_units(GENERATE(64, 4200));
    const Deck deck = bundled_deck("doodles", outlines, settings.aids.camera());
    const Learner alone = after_passes(settings, deck, 4);
    CHECK(alone.machine.plugboard() != Learner::fresh(outlines, settings).machine.plugboard());
    CHECK(after_passes(settings, deck, 4, {3}) == alone);
}
