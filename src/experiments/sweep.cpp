#include "mark1/experiments/sweep.hpp"

#include "mark1/experiments/experiment_list.hpp"
#include "mark1/experiments/period_setup.hpp"
#include "mark1/learning/framing_check.hpp"

#include <algorithm>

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
        throw InputError(message("This experiment needs at least two cards of each class."));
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

Message best_setting(const Knob& knob, int value) {
    if (knob.kind == Knob::Kind::percent) {
        return message("It does best with this setting at {1}%.", decimal(value / 100.0));
    }
    return knob.kind == Knob::Kind::count
               ? message("It does best with this setting at {1}.", decimal(value))
               : message("It does best with “{1}”.", knob.choices[value].label);
}

Finding conclude_sweep(const Results& results, const Knob& knob, const std::vector<int>& values) {
    const auto in_test = [](const Row& row) { return row.estimates.front().mean; };
    const int best = std::ranges::max_element(results.rows, {}, in_test)->condition.place;
    const int worst = std::ranges::min_element(results.rows, {}, in_test)->condition.place;
    return {Finding::only_if(best != worst, best_setting(knob, values[best])),
            message("On the cards that we held back, its best score is {1}% and its worst is {2}%.",
                    results.percent(0, best), results.percent(0, worst))};
}

Plan plan_over(const Sweep& sweep, const std::vector<Level>& places,
               const std::vector<SweepSetup>& setups, const std::optional<Message>& unframed) {
    const auto run = [setups, classes = sweep.training.classes,
                      passes = sweep.passes](Condition condition, std::uint64_t seed) {
        SweepSetup setup = setups[condition.place];
        setup.settings.seed = seed;
        return run_setup(classes, std::move(setup), passes);
    };
    return {
        .across = sweep.knob->label,
        .up = message("Correct answers"),
        .places = places,
        .measures = {{message("Cards that we held back")},
                     {message("Cards that it learned from"), "train_accuracy", "train_spread"}},
        .wirings = 10,
        .featured = {0, size_of(places) / 2},
        .run = run,
        .conclude = [knob = sweep.knob, values = sweep.values, unframed](const Results& results) {
            Finding finding = conclude_sweep(results, *knob, values);
            if (unframed) {
                finding.figures = formula("{1} {2}", finding.figures, *unframed);
            }
            return finding;
        }};
}

} // namespace

Steps<Plan> plan_sweep(Sweep sweep, Threads threads) {
    if (sweep.test.empty()) {
        hold_out(sweep);
    }
    std::vector<Level> places;
    std::vector<SweepSetup> setups;
    std::optional<Message> unframed;
    if (sweep.values.empty()) {
        sweep.values = usual_values(sweep);
    }
    for (const int value : sweep.values) {
        SweepSetup setup = setups.empty() ? SweepSetup{} : setups.back();
        setup.settings = setups.empty() ? sweep.settings : setup.settings;
        sweep.knob->access.set(setup.settings, value);
        if (!setup.taught || setup.taught->camera() != setup.settings.aids.camera()) {
            co_yield ShareDone{};
            Exposed exposed = co_await expose_for(setup.settings, sweep.training.cards, threads);
            if (exposed.lost) {
                unframed = framing_notice(sweep.training.classes, *exposed.lost);
            }
            setup.taught = std::make_shared<const Deck>(std::move(exposed.deck));
            co_yield ShareDone{};
            Deck unseen =
                co_await Deck::expose_in_steps(setup.taught->camera(), sweep.test, threads);
            setup.unseen = std::make_shared<const Deck>(std::move(unseen));
        }
        places.push_back(level_of(*sweep.knob, value));
        setups.push_back(std::move(setup));
    }
    co_return plan_over(sweep, places, setups, unframed);
}

Experiment sweep_experiment() {
    return {"sweep",
            Experiment::Topic::what_if,
            message("Your own experiment"),
            message("What happens if you change one setting?"),
            message("The machine learns from your cards, or from ready-made ones if you have too "
                    "few. We hold some cards back to test it on."),
            message("This is your own experiment, so there is no published result for it."),
            nullptr};
}

} // namespace mark1
