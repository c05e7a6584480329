#include "mark1/experiments/experiment.hpp"

#include <algorithm>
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

/// From all through the deck, and of as many classes as can be.
std::vector<SampleCard> samples_of(const Deck& deck, const std::vector<std::string>& classes) {
    const int count = std::min(4, deck.size());
    std::vector<int> taken;
    std::vector<int> shown(classes.size());
    std::vector<SampleCard> samples;
    for (int sample = 0; sample < count; ++sample) {
        int best = -1;
        for (int step = 0; step < deck.size(); ++step) {
            const int card = (sample * deck.size() / count + step) % deck.size();
            if ((best < 0 || shown[deck.label(card)] < shown[deck.label(best)]) &&
                std::ranges::count(taken, card) == 0) {
                best = card;
            }
        }
        taken.push_back(best);
        ++shown[deck.label(best)];
        samples.push_back(
            {std::make_shared<const Retina>(deck.retinas()[best]), classes[deck.label(best)]});
    }
    return samples;
}

Steps<> keep_scores(Steps<Run> run, std::vector<Score>& scores, std::vector<SampleCard>* samples) {
    Run ended = co_await run;
    scores = std::move(ended.scores);
    if (samples != nullptr) {
        *samples = samples_of(*ended.unseen, ended.learner.classes);
    }
}

} // namespace

Message Finding::verdict() const {
    if (fit == Fit::nothing_to_compare) {
        return message("Our result cannot be compared");
    }
    return fit == Fit::agrees ? message("Our result agrees") : message("Our result disagrees");
}

std::string Finding::english() const {
    return (answer ? answer->english() + " " : "") + figures.english();
}

Message averaging_note(const Plan& plan) {
    return plural("Each point comes from {1} machine with random wiring.",
                  "Each point comes from {1} machines with random wiring.", plan.wirings);
}

const Row* Results::row_at(Condition condition) const {
    const auto found = std::ranges::find(rows, condition, &Row::condition);
    return found == rows.end() ? nullptr : &*found;
}

const Estimate& Results::estimate(int series, int place, int measure) const {
    const int places = size_of(plan->places);
    return rows[series * places + (place + places) % places].estimates[measure];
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
        std::vector<SampleCard> samples;
        Steps<> runs = each_in_parallel(plan->wirings, threads, [&](int wiring) {
            return keep_scores(plan->run(condition, first_seed + wiring), by_wiring[wiring],
                               wiring == 0 ? &samples : nullptr);
        });
        do {
            co_yield ShareDone{number * wirings + runs.stepper().share().done,
                               plan->conditions() * wirings};
        } while (runs.stepper().step());
        runs.result();
        results.rows.push_back(row_of(*plan, condition, by_wiring));
        results.rows.back().samples = std::move(samples);
        if (on_row) {
            on_row(results);
        }
    }
    co_return results;
}

} // namespace mark1
