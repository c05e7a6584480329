#include "mark1/experiments/period_setup.hpp"
#include "mark1/experiments/results_table.hpp"
#include "mark1/experiments/sweep.hpp"
#include "mark1/experiments/theory.hpp"
#include "mark1/files/sets.hpp"

#include "catch.hpp"

#include <set>

using namespace mark1;

namespace {

Results measured(std::string_view name, int wirings, Threads threads = Threads::all()) {
    Plan plan = find_experiment(name)->plan().finish();
    plan.wirings = wirings;
    return measure(std::make_shared<const Plan>(std::move(plan)), 1, threads).finish();
}

Finding::Fit fit_of(const Results& results) {
    return results.plan->conclude(results).fit;
}

/// They are cards of the featured point's first machine, under their own classes.
void check_samples(const Results& results) {
    const Run run = results.plan->run(results.plan->featured, 1).finish();
    std::set<std::string> classes;
    for (const SampleCard& sample : results.row_at(results.plan->featured)->samples) {
        const auto retinas = run.unseen->retinas();
        const auto card = std::ranges::find(retinas, *sample.retina);
        REQUIRE(card != retinas.end());
        CHECK(sample.class_name ==
              run.learner.classes[run.unseen->label(static_cast<int>(card - retinas.begin()))]);
        classes.insert(sample.class_name);
    }
    CHECK(size_of(classes) == std::min(4, size_of(run.learner.classes)));
}

} // namespace

TEST_CASE("The formulas give the values worked out from the 1958 paper and from Cover",
          "[experiments]") {
    const WiringPlan mixed{Wiring::independent, 7, 3, 1};
    const WiringPlan excitatory{Wiring::independent, 10, 0, 5};
    CHECK(firing_chance(mixed, 0.5) == Approx(0.82812).margin(1e-5));
    CHECK(repeat_chance(mixed, 0.5, 1, 1) == Approx(0.79245).margin(1e-5));
    CHECK(firing_chance(excitatory, 0.5) == Approx(0.62305).margin(1e-5));
    CHECK(repeat_chance(excitatory, 0.5, 1, 1) == Approx(0.39498).margin(1e-5));
    CHECK(repeat_chance(mixed, 0.3, 0, 0) == Approx(1));
    CHECK(separable_share(40, 20) == Approx(0.5));
    CHECK(separable_share(4, 3) == Approx(14.0 / 16));
}

TEST_CASE("Measured Pa and Pc fit the formulas, and the check can tell when they do not",
          "[experiments]") {
    Results results = measured("activity", 20);
    CHECK(fit_of(results) == Finding::Fit::agrees);
    results.rows[5].estimates[1].mean += 0.05;
    CHECK(fit_of(results) == Finding::Fit::disagrees);
}

TEST_CASE("Bars are learned as well as in a separate simulation", "[experiments]") {
    const Results results = measured("bars", 150);
    CHECK(results.mean(0, 2) == Approx(0.750).margin(0.02));
    CHECK(results.mean(0, 4) == Approx(0.963).margin(0.02));
    CHECK(results.mean(0, 6) == Approx(0.999).margin(0.02));
    CHECK(results.plan->conclude(results).english().starts_with("With 100 dials"));
}

TEST_CASE("The alphabet is compared with the Navy's figures after 40 showings", "[experiments]") {
    Results results = measured("alphabet", 12);
    const auto table = results_table(results);
    for (const auto& row : std::span(table).subspan(1)) {
        const char* published = row[0] == "1" ? "1.0000" : "0.8500";
        CHECK(row.back() == (row[1] == "40" ? published : ""));
    }
    CHECK(table.back()[1] == "500");
    CHECK(fit_of(results) == Finding::Fit::agrees);
    results.rows.back().estimates[0].mean = 0.2;
    CHECK(fit_of(results) == Finding::Fit::agrees);
    results.rows[9 + 5].estimates[0] = {.mean = 0.97, .spread = 0.05, .reference = 0.85};
    CHECK(fit_of(results) == Finding::Fit::disagrees);
}

TEST_CASE("An answer is given only if the rows bear it out", "[experiments]") {
    Results results = measured("left-right", 4);
    CHECK(results.plan->conclude(results).answer);
    for (Row& row : results.rows) {
        row.estimates[0].mean = 0.625;
    }
    const Finding finding = results.plan->conclude(results);
    CHECK_FALSE(finding.answer);
    CHECK_THAT(finding.english(), Contains("after 50 cards it scores 62.5%"));
}

TEST_CASE("Parity and connectedness are learned just where a unit can see enough",
          "[experiments]") {
    const Results parity = measured("parity", 2);
    CHECK(parity.mean(0, 1) == 1);
    CHECK(parity.mean(1, 3) == 1);
    CHECK(widest_gap(parity) == 0);
    const Results figures = measured("connectedness", 4);
    CHECK(figures.mean(0, 0) == 1);
    CHECK(figures.mean(0, -1) == 0);
    CHECK(figures.mean(1, -1) == 1);
}

TEST_CASE("Each experiment runs without aids, alike on any threads, and is judged only by what was "
          "published",
          "[experiments]") {
    for (const Experiment& experiment : experiment_list()) {
        if (!experiment.is_sweep()) {
            CAPTURE(experiment.name);
            const Results results = measured(experiment.name, 2, {1});
            CHECK(results.complete());
            CHECK(results_csv(results) == results_csv(measured(experiment.name, 2, {3})));
            CHECK(results.plan->run({}, 1).finish().learner.settings.aids == Aids::none());
            check_samples(results);
            const std::set<std::string_view> with_published_figure{
                "e-vs-x", "alphabet", "activity", "capacity", "parity", "connectedness"};
            CHECK((fit_of(results) != Finding::Fit::nothing_to_compare) ==
                  with_published_figure.contains(experiment.name));
        }
    }
}

TEST_CASE("The runs of an experiment share its cards between threads", "[threads]") {
    CHECK(results_csv(measured("bars", 2, {1})) == results_csv(measured("bars", 2, {3})));
}

TEST_CASE("A long run is many steps, and the share done only grows", "[experiments]") {
    Plan plan = find_experiment("eight-letters")->plan().finish();
    Steps<Run> run = plan.run({0, size_of(plan.places) - 1}, 1);
    int steps = 0;
    while (run.stepper().step()) {
        ++steps;
    }
    CHECK(steps > run.result().learner.passes);

    plan.wirings = 2;
    std::vector<std::int64_t> done;
    measure(std::make_shared<const Plan>(plan), 1, {})
        .finish([&](std::int64_t runs, std::int64_t of) {
            done.push_back(runs);
            REQUIRE(of == 28);
        });
    CHECK(std::ranges::is_sorted(done));
    CHECK(done.back() >= 26);
}

TEST_CASE("A sweep tests on cards that it did not train on", "[experiments]") {
    const CardSet bars = read_bundled("bars", Part::training);
    const Run run = plan_sweep({.training = bars}, {}).finish().run({}, 1).finish();
    CHECK(run.taught->size() == 32);
    CHECK(run.unseen->size() == 8);
    for (const Card& card : run.unseen->cards()) {
        CHECK(std::ranges::count(run.taught->cards(), card.picture, &Card::picture) == 0);
    }
    CHECK_THROWS_WITH(
        plan_sweep({.training = {bars.classes, {bars.cards.front(), bars.cards.back()}}}, {})
            .finish(),
        Contains("two cards"));
}
