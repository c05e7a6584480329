#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/experiments/experiment_list.hpp"
#include "mark1/experiments/period_setup.hpp"
#include "mark1/experiments/theory.hpp"

#include <bit>
#include <cmath>

// What the theorems of the 1960s say that no such machine can do.

namespace mark1 {
namespace {

constexpr int patient_passes = 2000;

/// Scores whether it learned every card.
Steps<Run> try_to_memorise(std::vector<std::string> classes, Settings settings,
                           std::shared_ptr<const Deck> deck) {
    // The finest steps give the dials their widest range.
    settings.motors = {};
    Run run = co_await train_and_test(std::move(classes), settings, deck, deck, patient_passes);
    const Score cards = run.scores.front();
    run.scores = {{static_cast<int>(cards.hits == cards.of), 1}};
    co_return run;
}

std::vector<Measure> solved() {
    return {{.key = "solved", .reference_key = "theory", .yes_or_no = true}};
}

Message learn_every_card() {
    return message("Machines that learn every card");
}

constexpr int two_cards_a_dial = 4;

Finding conclude_capacity(const Results& results) {
    // Three standard errors of a share near a half.
    const double chance = 1.5 / std::sqrt(results.plan->wirings);
    return {Finding::only_if(results.mean(0, two_cards_a_dial - 1) > 0.5 &&
                                 results.mean(0, two_cards_a_dial + 1) < 0.5,
                             message("It can remember about two cards for each dial.")),
            message("{1}% of the machines learn 20 cards, {2}% learn 40 cards, and {3}% learn 60.",
                    results.percent(0, 1), results.percent(0, two_cards_a_dial),
                    results.percent(0, -1)),
            Finding::agrees_if(widest_gap(results) <= chance)};
}

Steps<Plan> plan_capacity() {
    constexpr int dials = 20;
    const std::vector cards{10, 20, 30, 35, 40, 45, 50, 60};
    const auto run = [cards](Condition condition, std::uint64_t seed) {
        Settings settings = period_settings(seed);
        settings.a_units = dials;
        // Such a unit fires for just half of all half-lit cards.
        settings.wiring = {Wiring::random, 5, 4, 1, WiringPlan::anywhere};
        Random random(seed, Stream::stimuli);
        std::vector<Stimulus> stimuli(cards[condition.place]);
        for (Stimulus& stimulus : stimuli) {
            stimulus = {random_cells(Retina::cells / 2, random), random.below(2)};
        }
        return try_to_memorise({"0", "1"}, settings, deck_of(stimuli));
    };
    co_return Plan{.across = message("Cards to remember"),
                   .up = learn_every_card(),
                   .places = count_levels("cards", cards),
                   .measures = solved(),
                   .wirings = 200,
                   .featured = {0, two_cards_a_dial},
                   .run = run,
                   .reference_name = message("What Cover's formula says"),
                   .reference =
                       [cards](Condition condition, int /*measure*/) {
                           return separable_share(cards[condition.place], dials);
                       },
                   .conclude = conclude_capacity};
}

/// One more stripe is always lit, so that no card is blank.
int width_of_stripes(int count) {
    return Retina::side / (count + 1);
}

Finding conclude_parity(const Results& results) {
    const bool never = widest_gap(results) == 0;
    return {Finding::only_if(
                never && results.mean(1, 3) > 0,
                message("It only learns this if one lamp can see all the stripes at once.")),
            message("With four wires to each lamp, {1}% of the machines learn cards with four "
                    "stripes, and {2}% learn cards with five.",
                    results.percent(1, 3), results.percent(1, 4)),
            Finding::agrees_if(never)};
}

Steps<Plan> plan_parity() {
    const std::vector stripes{1, 2, 3, 4, 5, 6, 7};
    static constexpr std::array units{WiringPlan{Wiring::random, 2, 0, 1, WiringPlan::anywhere},
                                      WiringPlan{Wiring::random, 3, 1, 2, WiringPlan::anywhere}};
    const auto order = [](Condition condition) {
        return units[condition.series].excitatory + units[condition.series].inhibitory;
    };
    std::vector<std::shared_ptr<const Deck>> decks;
    for (const int count : stripes) {
        const int width = width_of_stripes(count);
        std::vector<Stimulus> stimuli;
        for (unsigned lit = 0; lit < 1U << count; ++lit) {
            Retina retina = with_block({}, count * width, 0, width, Retina::side);
            for (int stripe = 0; stripe < count; ++stripe) {
                retina = with_block(retina, stripe * width, 0,
                                    ((lit >> stripe) & 1U) != 0 ? width : 0, Retina::side);
            }
            stimuli.push_back({retina, std::popcount(lit) % 2});
        }
        decks.push_back(deck_of(stimuli));
        co_yield ShareDone{};
    }
    co_return Plan{
        .across = message("Stripes to count"),
        .up = learn_every_card(),
        .places = count_levels("stripes", stripes),
        .series = {{message("Two wires to each lamp"), {{"wires", 2}}},
                   {message("Four wires to each lamp"), {{"wires", 4}}}},
        .measures = solved(),
        .wirings = 40,
        .featured = {1, 3},
        .run =
            [decks](Condition condition, std::uint64_t seed) {
                Settings settings = period_settings(seed);
                settings.wiring = units[condition.series];
                return try_to_memorise({"even", "odd"}, settings, decks[condition.place]);
            },
        .reference_name = message("Proved impossible"),
        .reference =
            [stripes, order](Condition condition, int /*measure*/) {
                return stripes[condition.place] > order(condition) ? std::optional(0.0)
                                                                   : std::nullopt;
            },
        .conclude = conclude_parity,
        .stripes =
            [stripes](Condition condition) {
                return Stripes{stripes[condition.place],
                               width_of_stripes(stripes[condition.place])};
            }};
}

Finding conclude_connectedness(const Results& results) {
    const bool never = widest_gap(results) == 0;
    return {Finding::only_if(
                never && results.mean(1, -1) > 0,
                message("It only learns this if one lamp can see both ends of the shape.")),
            message("When each lamp sees a small patch, {1}% of the machines learn the narrowest "
                    "shapes and {2}% the widest. With wires from anywhere, {3}% learn the widest.",
                    results.percent(0, 0), results.percent(0, -1), results.percent(1, -1)),
            Finding::agrees_if(never)};
}

Steps<Plan> plan_connectedness() {
    const std::vector widths{6, 8, 10, 12, 14, 16, 18, 20};
    static constexpr std::array patches{9, WiringPlan::anywhere};
    constexpr int both_ends = 4;
    co_return Plan{.across = message("Width of the shape, in light sensors"),
                   .up = learn_every_card(),
                   .places = count_levels("width", widths),
                   .series = {{message("Each lamp sees a small patch"), {{"patch", patches[0]}}},
                              {message("Wires come from anywhere"), {{"patch", patches[1]}}}},
                   .measures = solved(),
                   .wirings = 100,
                   .featured = {0, 4},
                   .run =
                       [widths](Condition condition, std::uint64_t seed) {
                           Settings settings = period_settings(seed);
                           settings.wiring.patch = patches[condition.series];
                           return try_to_memorise({"apart", "connected"}, settings,
                                                  three_line_figures(widths[condition.place]));
                       },
                   .reference_name = message("Proved impossible"),
                   .reference =
                       [widths](Condition condition, int /*measure*/) {
                           // A patch must span the gap, and one cell of each end.
                           const int between_ends = widths[condition.place] - both_ends;
                           return between_ends + 2 > patches[condition.series] ? std::optional(0.0)
                                                                               : std::nullopt;
                       },
                   .conclude = conclude_connectedness};
}

} // namespace

Experiment capacity_experiment() {
    return {
        "capacity",
        Experiment::Topic::theory,
        message("A memory test"),
        message("How many cards can a machine with 20 dials remember?"),
        message(
            "Each card is just random dots, and we toss a coin to call it 0 or 1. There is no "
            "pattern to find, so the machine has to learn the cards by heart. We let it go through "
            "them up to 2,000 times, and count the machines that get every card right."),
        message("In 1965, Thomas Cover proved that with two cards for each dial, this can be done "
                "half of the time. His formula gives the rings in the plot."),
        plan_capacity};
}

Experiment parity_experiment() {
    return {"parity",
            Experiment::Topic::theory,
            message("Odd or even?"),
            message("Can it tell whether the number of lit stripes is odd or even?"),
            message("Each stripe is lit or dark. The dim one on the right is always there, and "
                    "does not count. We train the machine on every possible card. It sees a card "
                    "only through its lamps, and each lamp has just a few wires to the light "
                    "sensors. One wire can watch one stripe."),
            message("In 1969, Marvin Minsky and Seymour Papert proved that this is impossible "
                    "unless at least one lamp sees every stripe."),
            plan_parity};
}

Experiment connectedness_experiment() {
    return {"connectedness",
            Experiment::Topic::theory,
            message("In one piece?"),
            message("Can it tell whether a shape is all in one piece?"),
            message("Two of these shapes are in one piece, and two are not. To tell which, you "
                    "have to look at both ends. The machine sees a card only through its lamps. "
                    "First we wire each lamp to a small patch, 9 light sensors wide. Then we let "
                    "its wires come from anywhere."),
            message("In 1969, Marvin Minsky and Seymour Papert proved that lamps which each see "
                    "only a small patch cannot do this for large shapes."),
            plan_connectedness};
}

} // namespace mark1
