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
    const Argument gap = decimal(widest_gap(results), 4);
    return Finding::judged(
        within,
        within ? message("Every point is within sampling error. The widest gap is {1}.", gap)
               : message("Some points are beyond sampling error. The widest gap is {1}.", gap));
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
    std::vector<Level> series;
    series.reserve(units.size());
    for (const WiringPlan& unit : units) {
        series.push_back(
            {formula("x {1}, y {2}, t {3}", unit.excitatory, unit.inhibitory, unit.threshold),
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
    co_return Plan{.across = message("Share of the retina lit"),
                   .places = percent_levels("lit", lit),
                   .series = series,
                   .measures = {{formula("Pa"), "pa_measured", "pa_spread", "pa_theory"},
                                {formula("Pc"), "pc_measured", "pc_spread", "pc_theory"}},
                   .wirings = 200,
                   .run = run,
                   .reference_name = message("The 1958 formulas"),
                   .reference = theory,
                   .conclude = judge_activity};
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
    const auto simulated = [units](Condition condition, int /*measure*/) -> std::optional<double> {
        for (const auto& [count, accuracy] : {std::pair{30, 0.750}, {100, 0.963}, {300, 0.999}}) {
            if (count == units[condition.place]) {
                return accuracy;
            }
        }
        return std::nullopt;
    };
    co_return Plan{.across = message("A-units"),
                   .places = count_levels("a_units", units),
                   .measures = {{.name = message("Cards right"), .reference_key = "simulated"}},
                   .wirings = 2000,
                   .run = run,
                   .reference_name = message("A separate simulation"),
                   .reference = simulated,
                   .conclude = [](const Results& results) {
                       const double gap = widest_gap(results);
                       return Finding::judged(gap <= 0.02,
                                              message("The widest gap is {1}.", decimal(gap, 4)));
                   }};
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

Steps<Plan> plan_left_right() {
    const std::vector trials{2, 4, 6, 10, 20, 30, 50, 100};
    constexpr int at_fifty = 6;
    const auto unseen = co_await unseen_marked_cards();
    co_return Plan{
        .across = message("Cards shown"),
        .places = count_levels("trials", trials),
        .measures = {unseen_cards_right()},
        .wirings = 200,
        .run =
            [trials, unseen](Condition condition, std::uint64_t seed) {
                return run_on_marked_cards(period_settings(seed), trials[condition.place], unseen);
            },
        .conclude =
            [](const Results& results) {
                return Finding::judged(results.mean(0, at_fifty) >= learned_share,
                                       message("After 50 cards it gets {1}% of new ones right.",
                                               results.percent(0, at_fifty)));
            }};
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
        .across = message("Cards shown"),
        .places = count_levels("cards", cards),
        .series = {{message("Gamma, with decay"), {{"system", "gamma"}, {"decay", 0.01}}},
                   {message("Gamma, no decay"), {{"system", "gamma"}, {"decay", 0.0}}},
                   {message("Alpha, with decay"), {{"system", "alpha"}, {"decay", 0.01}}}},
        .measures = {{message("Unseen cards sorted right")}},
        .wirings = 40,
        .run = run,
        .conclude = [](const Results& results) {
            return Finding::judged(
                results.mean(0, -1) >= learned_share,
                message("Gamma sorts {1}% with decay, and {2}% without. Alpha sorts {3}%.",
                        results.percent(0, -1), results.percent(1, -1), results.percent(2, -1)));
        }};
}

} // namespace

Experiment activity_experiment() {
    return {
        "activity", message("How many units fire?"),
        message("Units have x excitatory and y inhibitory wires, and threshold t. Pa is the share "
                "that fire for a random card. Pc is the share of those that also fire for a "
                "second card, with no lit cell in common."),
        message("Rosenblatt's paper of 1958 gives a formula for each."), plan_activity};
}

Experiment bars_experiment() {
    return {"bars", message("Horizontal or vertical?"),
            message("Twenty horizontal and twenty vertical bars are shown once each, with forced "
                    "training. Then it is asked about the same bars."),
            message("We have no published curve. The figures to compare with come from a "
                    "separate simulation of ours."),
            plan_bars};
}

Experiment left_right_experiment() {
    return {"left-right", message("Left or right?"),
            message("Each card has a square mark in its left or right half. Errors are corrected. "
                    "The mark and the wiring are our guesses."),
            message("In 1958 the press reportedly saw a simulation on an IBM 704 learn such cards "
                    "in 50 trials."),
            plan_left_right};
}

Experiment spontaneous_experiment() {
    return {
        "spontaneous", message("With no teacher"),
        message("It sees cards marked left or right, and is never told which. Its own answer is "
                "reinforced. Decay takes 1% from each dial with each card."),
        message("On the IBM 704, with decay, it split two unlike classes untaught."),
        plan_spontaneous};
}

} // namespace mark1
