#include "fixtures.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"
#include "mark1/learning/explanation.hpp"
#include "mark1/learning/framing_check.hpp"

#include "catch.hpp"

#include <numeric>

using namespace mark1;
using namespace fixtures;

namespace {

std::vector<int> positions(const Machine& machine) {
    std::vector<int> all(machine.plugboard().size());
    for (int unit = 0; unit < size_of(all); ++unit) {
        all[unit] = machine.dials().dial(unit).position();
    }
    return all;
}

/// The perceptron rule as any textbook gives it.
std::vector<int> textbook_weights(const Plugboard& plugboard, const Deck& deck, int epochs) {
    const Activities activities(plugboard, deck.retinas());
    std::vector<int> weights(plugboard.size());
    for (int shown = 0; shown < epochs * deck.size(); ++shown) {
        const int card = shown % deck.size();
        const int target = deck.label(card) == 1 ? 1 : -1;
        int sum = 0;
        for (int unit = 0; unit < size_of(weights); ++unit) {
            sum += fires(activities[card], unit) ? weights[unit] : 0;
        }
        for (int unit = 0; unit < size_of(weights) && sum * target <= 0; ++unit) {
            weights[unit] += fires(activities[card], unit) ? target : 0;
        }
    }
    return weights;
}

} // namespace

TEST_CASE("Plain training is the textbook rule", "[learning]") {
    Settings settings;
    settings.make_plain();
    settings.wiring.kind = GENERATE(Wiring::random, Wiring::direct);
    const int epochs = GENERATE(1, 3, 30);
    const Deck deck = bundled_deck("digits", {"3", "5"}, settings.aids.camera());
    Learner learner = Learner::fresh({"3", "5"}, settings);
    practise(learner, deck, Practice(epochs));
    CHECK(learner.corrections > 0);
    CHECK(positions(learner.machine) ==
          textbook_weights(learner.machine.plugboard(), deck, epochs));
}

TEST_CASE("However time is sliced, training leaves the same machine", "[learning]") {
    const int seed = GENERATE(range(1, 7));
    std::vector<std::string> classes{"fish", "house", "star"};
    classes.resize(2 + seed % 2);
    const Deck deck = bundled_deck("doodles", classes);
    Learner whole = Learner::fresh(classes, {.seed = static_cast<std::uint64_t>(seed)});
    Learner sliced = whole;
    practise(whole, deck, Practice(3, {seed % 3 + 1}));

    Random random(seed, Stream::order);
    Practice practice(3);
    Trainer trainer;
    while (trainer.phase() != Trainer::Phase::finished) {
        trainer.advance(practice, sliced, deck, Ticks{random.below(1 << random.below(12))});
    }
    CHECK(whole.corrections > 10);
    CHECK(sliced == whole);
}

TEST_CASE("One seed gives this very machine everywhere", "[learning]") {
    const std::vector<std::string> classes{"circle", "square", "star"};
    Learner learner = Learner::fresh(classes, {});
    practise(learner, bundled_deck("doodles", classes), Practice(5));
    const auto dials = positions(learner.machine);
    CHECK(learner.corrections == 233);
    CHECK(std::inner_product(dials.begin(), dials.end(), dials.begin(), 0) == 278527922);
}

TEST_CASE("It learns real doodles and digits well enough to tell unseen ones", "[learning]") {
    const auto [name, least] =
        GENERATE(std::pair{"doodles", 0.74}, std::pair{"digits", 0.75}, std::pair{"bars", 0.95},
                 std::pair{"shapes", 0.95}, std::pair{"letters", 0.85});
    const CardSet set = read_bundled(name, Part::training);
    const Deck deck({}, set.cards);
    Learner learner = Learner::fresh(set.classes, {});
    practise(learner, deck);
    CHECK(evaluate(learner, Deck({}, read_bundled(name, Part::test).cards)).accuracy() >= least);
    CHECK_FALSE(classes_lost_to_framing(deck));
}

TEST_CASE("Practice ends early on easy cards, and gives up on one picture in two classes",
          "[learning]") {
    Learner learner = Learner::fresh({"a", "b"}, {});
    const Deck easy({}, {card_of(circle(), 0), card_of(triangle(), 1)});
    CHECK(practise(learner, easy, Practice(1000)) < 200);
    CHECK(evaluate(learner, easy).mistakes.empty());

    const Deck torn({}, {card_of(circle(), 0), card_of(circle(), 1)});
    CHECK(practise(learner, torn, Practice(50)) == 50);
    CHECK_FALSE(evaluate(learner, torn).mistakes.empty());
}

TEST_CASE("An untaught machine's answers all count as wrong, under “don't know”", "[learning]") {
    const Deck deck({}, {card_of(circle(), 0), card_of(triangle(), 1), card_of(triangle(), 1)});
    const Evaluation result = evaluate(Learner::fresh({"a", "b"}, {}), deck);
    CHECK(result.accuracy() == 0);
    CHECK(result.confusion == std::vector<std::vector<int>>{{0, 0, 1}, {0, 0, 2}});
}

TEST_CASE("Classes that differ only in place or size are noticed, and no others", "[learning]") {
    const auto lost = [](const Stroke& one, const Stroke& other) {
        return classes_lost_to_framing(Deck({}, {card_of(one, 0), card_of(other, 1)})).has_value();
    };
    CHECK(lost(circle({0.2F, 0.5F}, 0.15F), circle({0.8F, 0.5F}, 0.15F)));
    CHECK(lost(circle({0.5F, 0.5F}, 0.15F), circle({0.5F, 0.5F}, 0.4F)));
    CHECK_FALSE(lost(circle({0.2F, 0.5F}, 0.15F), triangle({0.8F, 0.5F}, 0.15F)));
    CHECK_FALSE(lost(circle(), circle()));

    Deck sides({});
    for (const Card& card : read_bundled("doodles", Part::training).cards_of({"star"})) {
        const int side = sides.size() % 2;
        sides.add({std::make_shared<const Picture>(
                       Tracing{{side == 0 ? 0 : 0.55F, 0.3F}, 0.45F}.of(*card.picture)),
                   side});
    }
    CHECK(classes_lost_to_framing(sides));
}

TEST_CASE("The cells' votes add up to the answer's lead", "[learning]") {
    std::vector<std::string> classes{"circle", "fish", "star"};
    classes.resize(GENERATE(2, 3));
    Learner learner = Learner::fresh(classes, {});
    practise(learner, bundled_deck("doodles", classes), Practice(2));
    const auto votes = cell_votes(learner.machine);
    const auto lead = learner.machine.response().lead;
    CHECK(lead > 0);
    CHECK(std::accumulate(votes.begin(), votes.end(), 0.0) == Approx(lead).epsilon(0.001));
}

TEST_CASE("A run of right answers leaves the curve as they would one by one", "[learning]") {
    LearningCurve singly;
    LearningCurve in_runs;
    Random random(1, Stream::order);
    for (int run = 0; run < 300; ++run) {
        const int length = random.below(1 << random.below(9));
        in_runs.record_right(length);
        in_runs.record(false);
        for (int card = 0; card <= length; ++card) {
            singly.record(card < length);
        }
        REQUIRE(in_runs == singly);
    }
}

TEST_CASE("The learning curve follows the last 20 cards, and stays small", "[learning]") {
    LearningCurve curve;
    for (int card = 0; card < 25; ++card) {
        curve.record(card >= 10);
    }
    CHECK(curve.points.back() == LearningCurve::all_right * 15 / 20);
    for (int card = 0; card < 100'000; ++card) {
        curve.record(card % 2 == 0);
    }
    CHECK(curve.points.size() < LearningCurve::most_points);
    CHECK(curve.points.back() == LearningCurve::all_right / 2);
}
