#pragma once

#include "mark1/learning/deck.hpp"
#include "mark1/learning/knobs.hpp"
#include "mark1/learning/learner.hpp"

#include <variant>

namespace mark1 {

/// A cell of a table of results, under its JSON key. It is empty if there is no such figure.
struct TableCell {
    std::string key;
    std::variant<std::monostate, int, double, std::string> value;
};

/// One place along the plot, or one of its curves.
struct Level {
    Message label;
    std::vector<TableCell> cells;
};

/// A share that is measured, and the keys of its mean, its spread and the figure to compare with.
struct Measure {
    Message name;
    const char* key = "accuracy";
    const char* spread_key = "spread";
    const char* reference_key = nullptr;
};

struct Condition {
    int series = 0;
    int place = 0;

    bool operator==(const Condition&) const = default;
};

struct Score {
    int hits;
    int of;
};

/// One wiring under one condition: a score for each measure, and the machine as it ended.
struct Run {
    std::vector<Score> scores;
    Learner learner;
    std::shared_ptr<const Deck> taught;
    std::shared_ptr<const Deck> unseen;
};

struct Estimate {
    double mean = 0;
    double spread = 0; ///< The standard deviation between wirings.
    std::int64_t sample = 0;
    std::optional<double> reference{};
};

struct Row {
    Condition condition;
    std::vector<Estimate> estimates; ///< One for each measure.
};

/// What the rows show, and whether that fits what was reported or proved.
struct Finding {
    enum class Fit : std::uint8_t { nothing_to_compare, agrees, disagrees };

    Fit fit;
    Message text;

    static Finding judged(bool agrees, Message text) {
        return {agrees ? Fit::agrees : Fit::disagrees, std::move(text)};
    }
    [[nodiscard]] Message headline() const;
};

struct Results;

/// Every series at every place, over many wirings.
struct Plan {
    Message across;
    std::vector<Level> places;
    std::vector<Level> series{{}};
    std::vector<Measure> measures;
    int wirings = 1;
    /// Any thread may call it, and the same seed gives the same run.
    /// The plan must outlive the steps.
    std::function<Steps<Run>(Condition, std::uint64_t seed)> run;

    Message reference_name{};
    std::function<std::optional<double>(Condition, int measure)> reference = nullptr;
    std::function<Finding(const Results&)> conclude;

    [[nodiscard]] int conditions() const { return size_of(places) * size_of(series); }
};

Message spread_note(const Plan& plan);

struct Results {
    std::shared_ptr<const Plan> plan;
    std::vector<Row> rows{}; ///< Series by series, as far as they have been measured.

    [[nodiscard]] bool complete() const { return size_of(rows) == plan->conditions(); }
    /// A negative place counts from the end.
    [[nodiscard]] double mean(int series, int place, int measure = 0) const;
    /// The same in percent, for a sentence.
    [[nodiscard]] Argument percent(int series, int place, int measure = 0) const {
        return decimal(100 * mean(series, place, measure), 1);
    }
    /// A row as named cells, always under the same keys.
    [[nodiscard]] std::vector<TableCell> cells(const Row& row) const;
};

/// Measures each condition on the wirings from `first_seed` on, and tells `on_row` after each.
Steps<Results> measure(std::shared_ptr<const Plan> plan, std::uint64_t first_seed, Threads threads,
                       std::function<void(const Results&)> on_row = nullptr);

} // namespace mark1
