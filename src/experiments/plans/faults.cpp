#include "mark1/experiments/experiment_list.hpp"
#include "mark1/experiments/period_setup.hpp"
#include "mark1/learning/trainer.hpp"

// How the machine bears broken parts and a careless trainer.

namespace mark1 {
namespace {

Run run_on_wandering_letters(const Settings& settings) {
    const auto letters = [](int count, Random random) {
        return deck_of(count, 2, [&](int label) { return e_or_x(label, 2, random); });
    };
    static const auto unseen = letters(400, {0, Stream::stimuli, 1});
    return train_and_test({"E", "X"}, settings, letters(200, {settings.seed, Stream::stimuli}),
                          unseen, std::nullopt);
}

Plan plan_damage() {
    const std::vector shares{0, 10, 20, 30, 40, 50, 60, 70, 80, 90};
    constexpr int at_half = 5;
    enum Series : std::uint8_t { pulled, retrained, dead, jammed };
    const auto run = [shares](Condition condition, std::uint64_t seed,
                              const Progress& /*progress*/) {
        const Percent share = percent(shares[condition.place]);
        Settings settings = period_settings(seed);
        settings.faults.jammed_motors = condition.series == jammed ? share : Percent{};
        Run damaged = run_on_wandering_letters(settings);
        if (condition.series != jammed) {
            (condition.series == dead ? settings.faults.dead_photocells
                                      : settings.faults.pulled_units) = share;
            damaged.learner.adopt(settings);
        }
        if (condition.series == retrained) {
            practise(damaged.learner, *damaged.taught);
        }
        damaged.scores = {score(damaged.learner, *damaged.unseen)};
        return damaged;
    };
    return {
        .across = message("Share of the parts broken"),
        .places = percents("broken", shares),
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

Plan plan_wrong_trainer() {
    const std::vector shares{0, 5, 10, 20, 30, 40, 50};
    constexpr int at_thirty = 4;
    return {.across = message("Cards given the wrong class"),
            .places = percents("wrong", shares),
            .series = training_series(),
            .measures = {{message("New cards right")}},
            .wirings = 100,
            .run =
                [shares](Condition condition, std::uint64_t seed, const Progress& /*progress*/) {
                    Settings settings = period_settings(seed);
                    settings.training = training_of(condition);
                    settings.wrong_trainer = percent(shares[condition.place]);
                    return run_on_wandering_letters(settings);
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
