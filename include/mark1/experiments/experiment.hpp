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
    Message name{}; ///< For the legend of a plan that has several.
    const char* key = "accuracy";
    const char* spread_key = "spread";
    const char* reference_key = nullptr;
    bool yes_or_no = false; ///< For each wiring. The mean then says all, and no spread is drawn.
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

/// One of the cards that a machine was tested on, as its camera saw it.
struct SampleCard {
    std::shared_ptr<const Retina> retina;
    std::string class_name;
};

struct Row {
    Condition condition;
    std::vector<Estimate> estimates;   ///< One for each measure.
    std::vector<SampleCard> samples{}; ///< Of the first wiring.
};

/// What the rows show, and whether that fits a published figure or a theorem.
struct Finding {
    enum class Fit : std::uint8_t { nothing_to_compare, agrees, disagrees };

    /// The answer to the experiment's question, if the rows bear it out.
    std::optional<Message> answer;
    Message figures;
    Fit fit = Fit::nothing_to_compare;

    static std::optional<Message> only_if(bool borne_out, Message answer) {
        return borne_out ? std::optional(std::move(answer)) : std::nullopt;
    }
    static Fit agrees_if(bool fits) { return fits ? Fit::agrees : Fit::disagrees; }

    [[nodiscard]] Message verdict() const;
    /// The answer and the figures.
    [[nodiscard]] std::string english() const;
};

/// The stripes that are to be counted, from the card's left edge.
struct Stripes {
    int count;
    int width; ///< In cells.
};

struct Results;

/// Every series at every place, over many wirings.
struct Plan {
    Message across; ///< The titles of the two axes.
    Message up;
    std::vector<Level> places;
    std::vector<Level> series{{}};
    std::vector<Measure> measures{{}};
    int wirings = 1;
    Condition featured{}; ///< The point that is marked at first.
    /// Any thread may call it, and the same seed gives the same run.
    /// The plan must outlive the steps.
    std::function<Steps<Run>(Condition, std::uint64_t seed)> run;

    /// Without it, the figures to compare with are only in the table.
    std::optional<Message> reference_name{};
    std::function<std::optional<double>(Condition, int measure)> reference = nullptr;
    std::function<Finding(const Results&)> conclude;

    /// For cards of stripes, which run together unless they are ruled.
    std::function<Stripes(Condition)> stripes = nullptr;
    const char* columns_note = nullptr; ///< In English: what the keys of its table do not tell.

    [[nodiscard]] int conditions() const { return size_of(places) * size_of(series); }
};

Message averaging_note(const Plan& plan);

struct Results {
    std::shared_ptr<const Plan> plan;
    std::vector<Row> rows{}; ///< Series by series, as far as they have been measured.

    [[nodiscard]] bool complete() const { return size_of(rows) == plan->conditions(); }
    /// Null if it has not been measured yet.
    [[nodiscard]] const Row* row_at(Condition condition) const;
    /// A negative place counts from the end.
    [[nodiscard]] const Estimate& estimate(int series, int place, int measure = 0) const;
    [[nodiscard]] double mean(int series, int place, int measure = 0) const {
        return estimate(series, place, measure).mean;
    }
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
