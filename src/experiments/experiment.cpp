#include "mark1/experiments/experiment.hpp"

#include <cmath>

namespace mark1 {
namespace {

Estimate estimate(const std::vector<std::vector<Score>>& by_wiring, int measure) {
    Estimate found;
    std::int64_t hits = 0;
    for (const auto& scores : by_wiring) {
        hits += scores[measure].hits;
        found.sample += scores[measure].of;
    }
    found.mean =
        static_cast<double>(hits) / static_cast<double>(std::max<std::int64_t>(found.sample, 1));
    double squares = 0;
    int counted = 0;
    for (const auto& scores : by_wiring) {
        if (const auto [its_hits, of] = scores[measure]; of > 0) {
            squares += std::pow(static_cast<double>(its_hits) / of - found.mean, 2);
            ++counted;
        }
    }
    found.spread = std::sqrt(squares / std::max(counted - 1, 1));
    return found;
}

Row row_of(const Plan& plan, Condition condition,
           const std::vector<std::vector<Score>>& by_wiring) {
    Row row{condition, {}};
    for (int measure = 0; measure < size_of(plan.measures); ++measure) {
        row.estimates.push_back(estimate(by_wiring, measure));
        if (plan.reference) {
            row.estimates.back().reference = plan.reference(condition, measure);
        }
    }
    return row;
}

Steps<> keep_scores(Steps<Run> run, std::vector<Score>& scores) {
    Run ended = co_await run;
    scores = std::move(ended.scores);
}

} // namespace

Message Finding::headline() const {
    if (fit == Fit::nothing_to_compare) {
        return message("What we find");
    }
    return fit == Fit::agrees ? message("Ours agrees") : message("Ours disagrees");
}

Message spread_note(const Plan& plan) {
    return message(
        "Wirings for each point: {1}. Upright lines reach one standard deviation each way.",
        decimal(plan.wirings));
}

double Results::mean(int series, int place, int measure) const {
    const int places = size_of(plan->places);
    return rows[series * places + (place + places) % places].estimates[measure].mean;
}

std::vector<TableCell> Results::cells(const Row& row) const {
    std::vector<TableCell> all = plan->series[row.condition.series].cells;
    const auto& of_place = plan->places[row.condition.place].cells;
    all.insert(all.end(), of_place.begin(), of_place.end());
    for (int measure = 0; measure < size_of(plan->measures); ++measure) {
        const Measure& keys = plan->measures[measure];
        const Estimate& found = row.estimates[measure];
        all.push_back({keys.key, found.mean});
        all.push_back({keys.spread_key, found.spread});
        if (keys.reference_key != nullptr) {
            all.push_back(found.reference ? TableCell{keys.reference_key, *found.reference}
                                          : TableCell{keys.reference_key, {}});
        }
    }
    return all;
}

Steps<Results> measure(std::shared_ptr<const Plan> plan, std::uint64_t first_seed, Threads threads,
                       std::function<void(const Results&)> on_row) {
    Results results{plan};
    const std::int64_t wirings = plan->wirings;
    for (int number = 0; number < plan->conditions(); ++number) {
        const Condition condition{number / size_of(plan->places), number % size_of(plan->places)};
        std::vector<std::vector<Score>> by_wiring(plan->wirings);
        Steps<> runs = each_in_parallel(plan->wirings, threads, [&](int wiring) {
            return keep_scores(plan->run(condition, first_seed + wiring), by_wiring[wiring]);
        });
        do {
            co_yield ShareDone{number * wirings + runs.stepper().share().done,
                               plan->conditions() * wirings};
        } while (runs.stepper().step());
        runs.result();
        results.rows.push_back(row_of(*plan, condition, by_wiring));
        if (on_row) {
            on_row(results);
        }
    }
    co_return results;
}

} // namespace mark1
