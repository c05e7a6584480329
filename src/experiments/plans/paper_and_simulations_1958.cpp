#include "mark1/experiments/experiment_list.hpp"
#include "mark1/experiments/period_setup.hpp"
#include "mark1/experiments/theory.hpp"
#include "mark1/learning/evaluation.hpp"

#include <cmath>
#include <numeric>

// The theory of the 1958 paper, and that year's simulations on the IBM 704.

namespace mark1 {
namespace {

constexpr WiringPlan drawn_independently(int excitatory, int inhibitory, int threshold) {
    return {Wiring::independent, excitatory, inhibitory, threshold, WiringPlan::anywhere};
}

/// Two stimuli of the same size, with no point in common.
std::vector<Stimulus> disjoint_pair(int lit_cells, Random random) {
    std::vector<int> cells(Retina::cells);
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    std::vector<Stimulus> pair{{{}, 0}, {{}, 1}};
    for (int place = 0; place < 2 * lit_cells; ++place) {
        pair[place % 2].retina.flip(cells[place]);
    }
    return pair;
}

Finding judge_activity(const Results& results) {
    // Each unit is a draw of its own. Among so many points, chance alone gives three errors.
    constexpr double most_standard_errors = 4;
    bool within = true;
    for (const Row& row : results.rows) {
        for (const auto& [mean, spread, sample, reference] : row.estimates) {
            const double theory = reference.value_or(mean);
            const auto draws = static_cast<double>(sample);
            within =
                within && std::abs(mean - theory) * draws <=
                              1 + most_standard_errors * std::sqrt(theory * (1 - theory) * draws);
        }
    }
    return {
        Finding::only_if(
            within,
            message(
                "Yes. The wires are random, but a formula can tell how many lamps will light.")),
        message("Our counts and the formulas differ by at most {1} lamps in every 100.",
                decimal(100 * widest_gap(results), 2)),
        Finding::agrees_if(within)};
}

/// Scores the units that fire for one card, and those of them that fire for a second too.
Steps<Run> count_firing_units(std::vector<std::string> classes, Settings settings, Percent lit) {
    Learner learner = co_await Learner::fresh_in_steps(std::move(classes), settings);
    const auto deck =
        deck_of(disjoint_pair(lit.of(Retina::cells), {settings.seed, Stream::stimuli}));
    const Activities heard = learner.machine.associate(deck->retinas());
    std::vector<std::uint64_t> first_alone(heard[0].begin(), heard[0].end());
    leave_out(first_alone, heard[1]);
    const int firing = firing_count(heard[0]);
    co_return Run{{{firing, settings.a_units}, {firing - firing_count(first_alone), firing}},
                  std::move(learner),
                  deck,
                  deck};
}

Steps<Plan> plan_activity() {
    static constexpr std::array units{drawn_independently(7, 3, 1), drawn_independently(10, 0, 5),
                                      drawn_independently(5, 5, 1)};
    const std::vector lit{10, 15, 20, 25, 30, 35, 40, 45, 50};
    const std::array names{message("Lamps that light easily"),
                           message("Lamps that need a lot of light"),
                           message("Lamps with as many “−” as “+” wires")};
    std::vector<Level> series;
    series.reserve(units.size());
    for (const WiringPlan& unit : units) {
        series.push_back(
            {names[series.size()],
             {{"x", unit.excitatory}, {"y", unit.inhibitory}, {"threshold", unit.threshold}}});
    }
    const auto run = [lit](Condition condition, std::uint64_t seed) {
        Settings settings = period_settings(seed);
        settings.wiring = units[condition.series];
        return count_firing_units({"1", "2"}, settings, percent(lit[condition.place]));
    };
    const auto theory = [lit](Condition condition, int measure) {
        const double share = lit[condition.place] / 100.0;
        return measure == 0 ? firing_chance(units[condition.series], share)
                            : repeat_chance(units[condition.series], share, 1, share / (1 - share));
    };
    co_return Plan{
        .across = message("Share of the card covered by dots"),
        .up = message("Share of the lamps that light"),
        .places = percent_levels("lit", lit),
        .series = series,
        .measures = {{message("For the first card (Pa)"), "pa_measured", "pa_spread", "pa_theory"},
                     {message("Again for the second card (Pc)"), "pc_measured", "pc_spread",
                      "pc_theory"}},
        .wirings = 200,
        .featured = {0, 2},
        .run = run,
        .reference_name = message("The 1958 formulas"),
        .reference = theory,
        .conclude = judge_activity,
        .columns_note = "x and y count a lamp's “+” and “−” wires. It lights when its lit “+” "
                        "wires outnumber its lit “−” wires by the threshold. The first kind of "
                        "lamp lights easily, and the second needs a lot of light."};
}

Finding conclude_bars(const Results& results, const std::vector<int>& units) {
    const std::vector<int> good = places_with_nine_in_ten(results, 0);
    return {
        Finding::only_if(!good.empty(), message("With {1} dials, it already gets 9 in 10 right.",
                                                good.empty() ? 0 : units[good.front()])),
        message("It gets {1}% right with 10 dials, and {2}% with all 512.", results.percent(0, 0),
                results.percent(0, -1))};
}

Steps<Plan> plan_bars() {
    const std::vector units{10, 20, 30, 50, 100, 200, 300, 512};
    constexpr int thickness = 4;
    std::vector<Stimulus> bars;
    for (int place = 0; place < Retina::side; ++place) {
        bars.push_back({with_block({}, 0, place, Retina::side, thickness), 0});
        bars.push_back({with_block({}, place, 0, thickness, Retina::side), 1});
    }
    const auto run = [units, deck = deck_of(bars)](Condition condition, std::uint64_t seed) {
        Settings settings = period_settings(seed);
        settings.wiring.kind = Wiring::independent;
        settings.a_units = units[condition.place];
        settings.training = Training::forced;
        return train_and_test({"horizontal", "vertical"}, settings, deck, deck, 1);
    };
    // From a separate program of ours: a check on the code, and no published figure.
    const auto simulated = [units](Condition condition, int /*measure*/) -> std::optional<double> {
        for (const auto& [count, accuracy] : {std::pair{30, 0.750}, {100, 0.963}, {300, 0.999}}) {
            if (count == units[condition.place]) {
                return accuracy;
            }
        }
        return std::nullopt;
    };
    co_return Plan{
        .across = message("Dials in the machine"),
        .up = right_in_test(),
        .places = count_levels("a_units", units),
        .measures = {{.reference_key = "simulated"}},
        .wirings = 2000,
        .featured = {0, 4},
        .run = run,
        .reference = simulated,
        .conclude = [units](const Results& results) { return conclude_bars(results, units); },
        .columns_note = "a_units is the number of dials. The last column comes from a separate "
                        "simulation of ours, which only checks the program."};
}

/// Cards with a square mark somewhere in the left or the right half.
Steps<std::shared_ptr<const Deck>> marked_cards(int count, Random random) {
    constexpr int mark = 8;
    constexpr int half = Retina::side / 2;
    return generate_deck(count, 2, [random](int side) mutable {
        const int left = side * half + random.between(0, half - mark);
        return with_block({}, left, random.between(0, Retina::side - mark), mark, mark);
    });
}

Steps<std::shared_ptr<const Deck>> unseen_marked_cards() {
    return marked_cards(200, {0, Stream::stimuli, 1});
}

/// Each card is shown once.
Steps<Run> run_on_marked_cards(Settings settings, int cards, std::shared_ptr<const Deck> unseen) {
    const std::vector<std::string> classes{"left", "right"};
    const Random random(settings.seed, Stream::stimuli);
    const auto taught = co_await marked_cards(cards, random);
    co_return co_await train_and_test(classes, settings, taught, unseen, 1);
}

/// Nobody told it which half is which, so either naming counts.
Steps<Run> with_either_naming(Steps<Run> untaught) {
    Run run = co_await untaught;
    const Evaluation result = co_await evaluate_in_steps(run.learner, *run.unseen);
    run.scores[0].hits =
        std::max(run.scores[0].hits, result.confusion[0][1] + result.confusion[1][0]);
    co_return run;
}

constexpr int fifty_cards = 6;

Finding conclude_left_right(const Results& results, const std::vector<int>& trials) {
    const std::vector<int> good = places_with_nine_in_ten(results, 0);
    return {
        Finding::only_if(!good.empty(),
                         message("After just {1} cards, 9 answers in 10 are correct.",
                                 good.empty() ? 0 : trials[good.front()])),
        message(
            "After 2 cards it scores {1}%, and after 50 cards it scores {2}%. Guessing gives 50%.",
            results.percent(0, 0), results.percent(0, fifty_cards))};
}

Steps<Plan> plan_left_right() {
    const std::vector trials{2, 4, 6, 10, 20, 30, 50, 100};
    const auto unseen = co_await unseen_marked_cards();
    co_return Plan{
        .across = message("Cards that it has seen"),
        .up = right_in_test(),
        .places = count_levels("trials", trials),
        .wirings = 200,
        .featured = {0, fifty_cards},
        .run =
            [trials, unseen](Condition condition, std::uint64_t seed) {
                return run_on_marked_cards(period_settings(seed), trials[condition.place], unseen);
            },
        .conclude =
            [trials](const Results& results) { return conclude_left_right(results, trials); }};
}

Finding conclude_spontaneous(const Results& results) {
    return {Finding::only_if(results.mean(0, -1) >= 0.9 && results.mean(2, -1) < 0.6,
                             message("It can sort them by itself, but only with the right rule.")),
            message("The gamma rule sorts {1}% of the cards correctly with fading, and {2}% "
                    "without. The alpha rule sorts {3}%. Guessing gives 50%.",
                    results.percent(0, -1), results.percent(1, -1), results.percent(2, -1))};
}

Steps<Plan> plan_spontaneous() {
    const std::vector cards{10, 30, 100, 300, 1000, 3000};
    const auto unseen = co_await unseen_marked_cards();
    const auto run = [cards, unseen](Condition condition, std::uint64_t seed) {
        Settings settings = period_settings(seed);
        settings.training = Training::spontaneous;
        settings.motors.system = condition.series == 2 ? System::alpha : System::gamma;
        settings.decay = percent(condition.series == 1 ? 0 : 1);
        return with_either_naming(run_on_marked_cards(settings, cards[condition.place], unseen));
    };
    co_return Plan{
        .across = message("Cards that it has seen"),
        .up = message("Cards sorted into the correct pile"),
        .places = count_levels("cards", cards),
        .series = {{message("Gamma rule, dials fade"), {{"system", "gamma"}, {"decay", 0.01}}},
                   {message("Gamma rule, dials do not fade"),
                    {{"system", "gamma"}, {"decay", 0.0}}},
                   {message("Alpha rule, dials fade"), {{"system", "alpha"}, {"decay", 0.01}}}},
        .wirings = 40,
        .featured = {0, size_of(cards) - 1},
        .run = run,
        .conclude = conclude_spontaneous};
}

} // namespace

Experiment activity_experiment() {
    return {
        "activity",
        Experiment::Topic::theory,
        message("Counting lamps"),
        message("Can a formula predict how many lamps will light?"),
        message(
            "The machine has 512 lamps, each with ten wires to random light sensors. A “+” wire "
            "helps to light it, and a “−” wire holds it back. We show a card of dots, and count "
            "the share of lamps that light. That share is called Pa. Then we show a card with all "
            "its dots in other places. The share of those lamps that light again is called Pc."),
        message("Frank Rosenblatt, who invented the machine, published formulas for both shares in "
                "1958. They give the rings in the plot."),
        plan_activity};
}

Experiment bars_experiment() {
    return {"bars",
            Experiment::Topic::what_if,
            message("Fewer dials"),
            message("How many dials does it need to tell two kinds of bar apart?"),
            message("The real machine had 512 dials, and we build smaller ones too. Each sees 20 "
                    "horizontal and 20 vertical bars once, and turns its dials for every card. "
                    "Then we ask it about the same bars. “I don't know” counts as a wrong answer."),
            nothing_published(),
            plan_bars};
}

Experiment left_right_experiment() {
    return {"left-right",
            Experiment::Topic::history,
            message("Left or right?"),
            message("How many cards does it take to learn left from right?"),
            message("Each card has a square on its left or its right side. We show the cards one "
                    "at a time, and the machine turns its dials whenever it answers wrongly. Then "
                    "we test it on 200 more cards."),
            message("In 1958, reporters watched a computer learn left from right in 50 tries. We "
                    "do not know its score, and we had to guess what its cards looked like."),
            plan_left_right};
}

Experiment spontaneous_experiment() {
    return {
        "spontaneous",
        Experiment::Topic::history,
        message("With no trainer"),
        message("Can it sort cards into two piles if nobody tells it how?"),
        message("We never tell the machine which side the square is on. Each card lights some of "
                "its dials, and it turns them towards its own answer. With the “alpha” rule, only "
                "the lit dials turn. With the “gamma” rule, the unlit dials also turn, the other "
                "way. We can also let every dial fade a little towards zero after each card."),
        message("Rosenblatt's computer program sorted two kinds of card by itself when its dials "
                "faded. We do not know its score."),
        plan_spontaneous};
}

} // namespace mark1
