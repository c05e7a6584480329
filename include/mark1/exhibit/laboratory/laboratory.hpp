#pragma once

#include "mark1/exhibit/console/console.hpp"
#include "mark1/experiments/experiment_list.hpp"
#include "mark1/support/background_task.hpp"

namespace mark1 {

/// Runs one experiment at a time in the background, and hands its machines to the console.
class Laboratory {
public:
    /// How an experiment ended: with its finding, a failure, or Stop.
    struct Outcome {
        Message heading;
        Message text;
    };

    /// Without a number of `wirings`, each experiment takes its own.
    Laboratory(Console& console, TaskRunner& runner, std::optional<int> wirings = std::nullopt)
        : console_(console), runner_(runner), wirings_(wirings) {}

    /// Starts it at once.
    void open(const Experiment& experiment);
    /// Opens the one that is so many places further down the list.
    void open_next(int places_on);
    void run_on_new_wirings();
    /// Moves the sweep on to another knob.
    void turn_sweep(int knobs_on);
    /// Keeps the rows so far, and does not wait.
    void stop();
    void pick(Condition condition) { picked_ = condition; }
    /// Builds the first machine of the picked point again, and puts it in the console.
    void load_machine();

    /// Takes in what has been measured, or opens the first experiment if none is open. Returns
    /// whether anything may have changed.
    bool poll();
    /// True once for each machine that has reached the console.
    bool take_machine_loaded() { return std::exchange(machine_loaded_, false); }

    [[nodiscard]] const Experiment* experiment() const { return experiment_; }
    /// Null unless the experiment is a sweep.
    [[nodiscard]] const Knob* swept_knob() const;
    /// Nothing until the plan is made.
    [[nodiscard]] const std::optional<Results>& results() const { return results_; }
    /// The point that was picked; or else the plan's featured one, once the rows have reached it.
    [[nodiscard]] std::optional<Condition> chosen() const;
    /// Nothing unless it has run to its end.
    [[nodiscard]] const std::optional<Finding>& finding() const { return finding_; }
    /// It has stopped, with at least one row.
    [[nodiscard]] bool has_results_to_save() const {
        return !measuring_ && results_ && !results_->rows.empty();
    }
    [[nodiscard]] bool busy() const { return measuring_ || loading_; }
    [[nodiscard]] float share_done() const;
    /// Nothing while it is still at work.
    [[nodiscard]] std::optional<Outcome> outcome() const;

private:
    void start();
    void collect_rows();
    void hand_over(const Session& session);

    Console& console_;
    TaskRunner& runner_;
    std::optional<int> wirings_;
    const Experiment* experiment_ = nullptr;
    int swept_ = static_cast<int>(&knob_named("a-units") - knobs().data());
    std::uint64_t first_seed_ = 1;
    std::optional<Results> results_;
    std::optional<Finding> finding_;
    std::optional<Condition> picked_;
    std::optional<Message> failure_;
    std::optional<Message> loading_failure_;
    bool machine_loaded_ = false;
    /// Each task has its own, since one that was stopped may still post a row.
    std::shared_ptr<Latest<Results>> rows_so_far_;
    std::optional<BackgroundTask<Finding>> measuring_;
    std::optional<BackgroundTask<Session>> loading_;
};

} // namespace mark1
