#include "mark1/experiments/sweep.hpp"

#include "mark1/experiments/experiment_list.hpp"
#include "mark1/experiments/period_setup.hpp"
#include "mark1/learning/placement.hpp"

namespace mark1 {

/// What one place of a sweep is run with. g++ refuses a type with no linkage in a coroutine that
/// has it.
struct SweepSetup {
    Settings settings;
    std::shared_ptr<const Deck> taught;
    std::shared_ptr<const Deck> unseen;
};

namespace {

std::vector<int> usual_values(const Sweep& sweep) {
    std::vector<int> values = sweep.knob->notches;
    if (sweep.knob == &knob_named("a-units")) {
        constexpr int most_without_asking = 4096;
        std::erase_if(values, [&](int units) {
            return units < size_of(sweep.training.classes) || units > most_without_asking;
        });
    }
    return values;
}

void hold_out(Sweep& sweep) {
    std::vector<int> seen(sweep.training.classes.size());
    std::vector<Card> kept;
    for (Card& card : sweep.training.cards) {
        (seen[card.label]++ % 5 == 1 ? sweep.test : kept).push_back(std::move(card));
    }
    if (sweep.test.empty()) {
        throw InputError(message("A sweep needs at least two cards of a class."));
    }
    sweep.training.cards = std::move(kept);
}

Level level_of(const Knob& knob, int value) {
    TableCell table_cell{knob.key(), value};
    if (knob.kind == Knob::Kind::percent) {
        table_cell.value = double{1} * value / Percent::whole;
    } else if (knob.kind != Knob::Kind::count) {
        table_cell.value = knob.choices[value].name;
    }
    return {knob.reading(value), {table_cell}};
}

Steps<Run> run_setup(std::vector<std::string> classes, SweepSetup setup,
                     std::optional<int> passes) {
    Run run = co_await train_and_test(std::move(classes), setup.settings, setup.taught,
                                      setup.unseen, passes);
    const Score own_cards = co_await score(run.learner, *run.taught);
    run.scores.push_back(own_cards);
    co_return run;
}

Finding best_place(const Results& results) {
    int best = 0;
    for (int place = 1; place < size_of(results.rows); ++place) {
        best = results.mean(0, place) > results.mean(0, best) ? place : best;
    }
    return {Finding::Fit::nothing_to_compare,
            message("The best of these settings gets {1}% of the unseen cards right.",
                    results.percent(0, best))};
}

Plan plan_over(const Sweep& sweep, const std::vector<Level>& places,
               const std::vector<SweepSetup>& setups) {
    const auto run = [setups, classes = sweep.training.classes,
                      passes = sweep.passes](Condition condition, std::uint64_t seed) {
        SweepSetup setup = setups[condition.place];
        setup.settings.seed = seed;
        return run_setup(classes, std::move(setup), passes);
    };
    return {.across = sweep.knob->label,
            .places = places,
            .measures = {unseen_cards_right(),
                         {message("Its own cards right"), "train_accuracy", "train_spread"}},
            .wirings = 10,
            .run = run,
            .conclude = best_place};
}

} // namespace

Steps<Plan> plan_sweep(Sweep sweep, Threads threads) {
    if (sweep.test.empty()) {
        hold_out(sweep);
    }
    std::vector<Level> places;
    std::vector<SweepSetup> setups;
    const std::vector<int> values = sweep.values.empty() ? usual_values(sweep) : sweep.values;
    for (const int value : values) {
        SweepSetup setup = setups.empty() ? SweepSetup{} : setups.back();
        setup.settings = setups.empty() ? sweep.settings : setup.settings;
        sweep.knob->access.set(setup.settings, value);
        if (!setup.taught || setup.taught->camera() != setup.settings.aids.camera()) {
            co_yield ShareDone{};
            Exposed exposed = co_await expose_for(setup.settings, sweep.training.cards, threads);
            setup.taught = std::make_shared<const Deck>(std::move(exposed.deck));
            co_yield ShareDone{};
            Deck unseen =
                co_await Deck::expose_in_steps(setup.taught->camera(), sweep.test, threads);
            setup.unseen = std::make_shared<const Deck>(std::move(unseen));
        }
        places.push_back(level_of(*sweep.knob, value));
        setups.push_back(std::move(setup));
    }
    co_return plan_over(sweep, places, setups);
}

Experiment sweep_experiment() {
    return {"sweep", message("Your own experiment"),
            message("One setting runs through its range, on your own cards. Unless there are test "
                    "cards, every fifth is held back to test on."),
            message("We have no published figures to compare with."), nullptr};
}

} // namespace mark1
