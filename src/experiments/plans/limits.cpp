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
    return {{message("Wirings that learn every card"), "solved", "spread", "theory"}};
}

Steps<Plan> plan_capacity() {
    constexpr int dials = 20;
    constexpr int at_twice = 4;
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
    co_return Plan{
        .across = message("Random cards, for 20 dials"),
        .places = count_levels("cards", cards),
        .measures = solved(),
        .wirings = 200,
        .run = run,
        .reference_name = message("Cover's curve"),
        .reference =
            [cards](Condition condition, int /*measure*/) {
                return separable_share(cards[condition.place], dials);
            },
        .conclude =
            [](const Results& results) {
                // Three standard errors of a share near a half.
                const double chance = 1.5 / std::sqrt(results.plan->wirings);
                return Finding::judged(
                    widest_gap(results) <= chance,
                    message("With 40 cards, {1}% of the wirings learn every one, against "
                            "Cover's 50%. Ours gives up after 2,000 passes.",
                            results.percent(0, at_twice)));
            }};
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
        // One more stripe is always lit, so that no card is blank.
        const int width = Retina::side / (count + 1);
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
        .across = message("Stripes"),
        .places = count_levels("stripes", stripes),
        .series = {{message("2 wires"), {{"wires", 2}}}, {message("4 wires"), {{"wires", 4}}}},
        .measures = solved(),
        .wirings = 40,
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
        .conclude =
            [](const Results& results) {
                return Finding::judged(widest_gap(results) == 0,
                                       message("With four wires a unit, {1}% of the wirings "
                                               "learn four stripes, and {2}% learn five.",
                                               results.percent(1, 3), results.percent(1, 4)));
            }};
}

/// Three level lines. At each end, the middle one is joined to the top or to the bottom. The
/// figure is in one piece just when the two ends differ.
std::shared_ptr<const Deck> three_line_figures(int width) {
    constexpr int pen = 2;
    constexpr int top = 3;
    constexpr int pitch = 6;
    const int left = (Retina::side - width) / 2;
    Retina lines;
    for (int line = 0; line < 3; ++line) {
        lines = with_block(lines, left, top + line * pitch, width, pen);
    }
    std::vector<Stimulus> figures;
    for (const int left_end : {0, 1}) {
        for (const int right_end : {0, 1}) {
            const Retina half = with_block(lines, left, top + left_end * pitch, pen, pitch);
            figures.push_back(
                {with_block(half, left + width - pen, top + right_end * pitch, pen, pitch),
                 static_cast<int>(left_end != right_end)});
        }
    }
    return deck_of(figures);
}

Steps<Plan> plan_connectedness() {
    const std::vector widths{6, 8, 10, 12, 14, 16, 18, 20};
    static constexpr std::array patches{9, WiringPlan::anywhere};
    constexpr int both_ends = 4;
    co_return Plan{
        .across = message("Width of the figure, in cells"),
        .places = count_levels("width", widths),
        .series = {{message("Patch of 9"), {{"patch", patches[0]}}},
                   {message("Whole retina"), {{"patch", patches[1]}}}},
        .measures = solved(),
        .wirings = 100,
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
                const int between_ends = widths[condition.place] - both_ends;
                return between_ends + 2 > patches[condition.series] ? std::optional(0.0)
                                                                    : std::nullopt;
            },
        .conclude =
            [](const Results& results) {
                return Finding::judged(
                    widest_gap(results) == 0,
                    message(
                        "With small patches, {1}% of the wirings learn the narrowest figures, and "
                        "{2}% the widest.",
                        results.percent(0, 0), results.percent(0, -1)));
            }};
}

} // namespace

Experiment capacity_experiment() {
    return {"capacity", message("How much can it remember?"),
            message("A machine with 20 dials is given random cards in two random classes. Can it "
                    "learn every one?"),
            message("Cover proved in 1965 that N weights separate half of all labellings of 2N "
                    "points in general position."),
            plan_capacity};
}

Experiment parity_experiment() {
    return {
        "parity", message("Odd or even?"),
        message("Each stripe on the card is lit or dark. It is taught every such card, and must "
                "say whether an odd number is lit."),
        message("Minsky and Papert proved in 1969 that this takes a unit that sees every stripe."),
        plan_parity};
}

Experiment connectedness_experiment() {
    return {"connectedness", message("In one piece?"),
            message("Four figures of three lines differ only at their two ends. Two are in one "
                    "piece, and two are not."),
            message("Minsky and Papert proved in 1969 that units which each see a small patch "
                    "cannot tell."),
            plan_connectedness};
}

} // namespace mark1
