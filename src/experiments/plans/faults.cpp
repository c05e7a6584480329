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

Steps<Plan> plan_damage() {
    const std::vector shares{0, 10, 20, 30, 40, 50, 60, 70, 80, 90};
    constexpr int at_half = 5;
    const auto unseen = co_await unseen_wandering_letters();
    const auto run = [shares, unseen](Condition condition, std::uint64_t seed) {
        return run_damaged(static_cast<Damage>(condition.series), percent(shares[condition.place]),
                           period_settings(seed), unseen);
    };
    co_return Plan{
        .across = message("Share of the parts broken"),
        .places = percent_levels("broken", shares),
        .series = {{message("Units pulled"), {{"fault", "pulled"}}},
                   {message("Pulled, then retrained"), {{"fault", "pulled-and-retrained"}}},
                   {message("Photocells dead"), {{"fault", "dead-photocells"}}},
                   {message("Jammed before training"), {{"fault", "jammed"}}}},
        .measures = {{message("New cards right")}},
        .wirings = 60,
        .run = run,
        .conclude = [](const Results& results) {
            return Finding{
                Finding::Fit::nothing_to_compare,
                message(
                    "With half its units pulled it gets {1}% right, and {2}% after more training.",
                    results.percent(pulled, at_half), results.percent(retrained, at_half))};
        }};
}

Steps<Plan> plan_wrong_trainer() {
    const std::vector shares{0, 5, 10, 20, 30, 40, 50};
    constexpr int at_thirty = 4;
    const auto unseen = co_await unseen_wandering_letters();
    co_return Plan{
        .across = message("Cards given the wrong class"),
        .places = percent_levels("wrong", shares),
        .series = training_series(),
        .measures = {{message("New cards right")}},
        .wirings = 100,
        .run =
            [shares, unseen](Condition condition, std::uint64_t seed) {
                Settings settings = period_settings(seed);
                settings.training = training_of(condition);
                settings.wrong_trainer = percent(shares[condition.place]);
                return run_on_wandering_letters(settings, unseen);
            },
        .conclude =
            [](const Results& results) {
                return Finding{
                    Finding::Fit::nothing_to_compare,
                    message("With a trainer who is wrong 30% of the time, it gets {1}% after "
                            "forced training, and {2}% after error correction.",
                            results.percent(0, at_thirty), results.percent(1, at_thirty))};
            }};
}

} // namespace

Experiment damage_experiment() {
    return {
        "damage", message("A damaged machine"),
        message(
            "It learns E against X, up to two cells off centre. Then parts are broken at random."),
        message("We have no published figures to compare with."), plan_damage};
}

Experiment wrong_trainer_experiment() {
    return {
        "wrong-trainer", message("A careless trainer"),
        message("It learns E against X, up to two cells off centre, from a trainer who sometimes "
                "names the wrong letter."),
        message("We have no published figures to compare with."), plan_wrong_trainer};
}

} // namespace mark1
