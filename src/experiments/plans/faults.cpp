#include "mark1/experiments/experiment_list.hpp"
#include "mark1/experiments/period_setup.hpp"
#include "mark1/learning/trainer.hpp"

// How the machine bears broken parts and a careless trainer.

namespace mark1 {
namespace {

Steps<std::shared_ptr<const Deck>> wandering_letters(int count, Random random) {
    return generate_deck(count, 2,
                         [random](int label) mutable { return e_or_x(label, 2, random); });
}

Steps<std::shared_ptr<const Deck>> unseen_wandering_letters() {
    return wandering_letters(400, {0, Stream::stimuli, 1});
}

Steps<Run> run_on_wandering_letters(Settings settings, std::shared_ptr<const Deck> unseen) {
    const Random random(settings.seed, Stream::stimuli);
    const auto taught = co_await wandering_letters(200, random);
    co_return co_await train_and_test(e_and_x(), settings, taught, unseen, std::nullopt);
}

/// In the order of the series.
enum Damage : std::uint8_t { pulled, retrained, dead, jammed };

Steps<Run> run_damaged(Damage damage, Percent share, Settings settings,
                       std::shared_ptr<const Deck> unseen) {
    settings.faults.jammed_motors = damage == jammed ? share : Percent{};
    Run run = co_await run_on_wandering_letters(settings, unseen);
    if (damage != jammed) {
        (damage == dead ? settings.faults.dead_photocells : settings.faults.pulled_units) = share;
        run.learner.adopt(settings);
    }
    if (damage == retrained) {
        Steps<int> practice = practise_in_steps(run.learner, *run.taught);
        co_await practice;
    }
    run.scores.front() = co_await score(run.learner, *unseen);
    co_return run;
}

constexpr int half_broken = 5;

Finding conclude_damage(const Results& results) {
    const double lost = results.mean(pulled, 0) - results.mean(pulled, half_broken);
    return {Finding::only_if(lost < 0.1,
                             message("It can lose half its lamps and still get most cards right.")),
            message("With half its lamps pulled out, it gets {1}% right. After more training, the "
                    "lamps that are left get {2}%.",
                    results.percent(pulled, half_broken), results.percent(retrained, half_broken))};
}

Steps<Plan> plan_damage() {
    const std::vector shares{0, 10, 20, 30, 40, 50, 60, 70, 80, 90};
    const auto unseen = co_await unseen_wandering_letters();
    const auto run = [shares, unseen](Condition condition, std::uint64_t seed) {
        return run_damaged(static_cast<Damage>(condition.series), percent(shares[condition.place]),
                           period_settings(seed), unseen);
    };
    co_return Plan{.across = message("Share of the parts that are broken"),
                   .up = right_in_test(),
                   .places = percent_levels("broken", shares),
                   .series = {{message("Lamps pulled out"), {{"fault", "pulled"}}},
                              {message("Lamps pulled out, then more training"),
                               {{"fault", "pulled-and-retrained"}}},
                              {message("Light sensors broken"), {{"fault", "dead-photocells"}}},
                              {message("Motors jammed before training"), {{"fault", "jammed"}}}},
                   .wirings = 60,
                   .featured = {pulled, half_broken},
                   .run = run,
                   .conclude = conclude_damage};
}

constexpr int thirty_percent_wrong = 4;

Finding conclude_wrong_trainer(const Results& results) {
    const auto falls = [&](int series) {
        return results.mean(series, 0) > results.mean(series, thirty_percent_wrong) &&
               results.mean(series, thirty_percent_wrong) > results.mean(series, -1);
    };
    return {Finding::only_if(
                falls(0) && falls(1),
                message("The more mistakes the trainer makes, the more the machine makes.")),
            message("When the trainer is wrong about 3 cards in 10, it gets {1}% right after "
                    "forced training and {2}% after error correction. Guessing gives 50%.",
                    results.percent(0, thirty_percent_wrong),
                    results.percent(1, thirty_percent_wrong))};
}

Steps<Plan> plan_wrong_trainer() {
    const std::vector shares{0, 5, 10, 20, 30, 40, 50};
    const auto unseen = co_await unseen_wandering_letters();
    co_return Plan{.across = message("Cards that the trainer names wrongly"),
                   .up = right_in_test(),
                   .places = percent_levels("wrong", shares),
                   .series = training_series(),
                   .wirings = 100,
                   .featured = {1, thirty_percent_wrong},
                   .run =
                       [shares, unseen](Condition condition, std::uint64_t seed) {
                           Settings settings = period_settings(seed);
                           settings.training = training_of(condition);
                           settings.wrong_trainer = percent(shares[condition.place]);
                           return run_on_wandering_letters(settings, unseen);
                       },
                   .conclude = conclude_wrong_trainer};
}

} // namespace

Experiment damage_experiment() {
    return {"damage",
            Experiment::Topic::what_if,
            message("A damaged machine"),
            message("How much can we break before the machine forgets?"),
            message("The machine learns to tell E from X. Its light sensors are wired to 512 "
                    "lamps, and each lamp has a dial that a motor turns. We break some of these "
                    "parts at random, and test it on 400 cards."),
            nothing_published(),
            plan_damage};
}

Experiment wrong_trainer_experiment() {
    return {
        "wrong-trainer",
        Experiment::Topic::what_if,
        message("A careless trainer"),
        message("Can it learn from a trainer who makes mistakes?"),
        message(
            "The machine learns to tell E from X, but its trainer sometimes names the wrong "
            "letter. We try two ways to train it. In “forced training”, its dials turn for every "
            "card. In “error correction”, they turn only when the trainer says that it was wrong."),
        nothing_published(),
        plan_wrong_trainer};
}

} // namespace mark1
