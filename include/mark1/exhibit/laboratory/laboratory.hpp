#pragma once

#include "mark1/exhibit/console/console.hpp"
#include "mark1/exhibit/documents/errand.hpp"
#include "mark1/experiments/experiment_list.hpp"

namespace mark1 {

/// Runs one experiment at a time off the window's thread, and hands its machines to the console.
class Laboratory {
public:
    /// Without a number of `wirings`, each experiment takes its own.
    explicit Laboratory(Console& console, std::optional<int> wirings = std::nullopt)
        : console_(console), wirings_(wirings) {}

    /// Starts it at once.
    void open(const Experiment& experiment);
    void run_on_new_wirings();
    /// Moves the sweep on to another knob.
    void turn_sweep(int knobs_on);
    void stop();
    void pick(Condition condition) { picked_ = condition; }
    /// Builds the first machine of the picked point again, and puts it in the console.
    void load_machine();

    /// Takes in what has been measured. Returns whether anything may have changed.
    bool poll();
    /// True once for each machine that has reached the console.
    bool take_delivery() { return std::exchange(delivered_, false); }

    [[nodiscard]] const Experiment* experiment() const { return experiment_; }
    [[nodiscard]] const Knob& swept_knob() const { return knobs()[swept_]; }
    /// Nothing until the plan is made.
    [[nodiscard]] const std::optional<Results>& results() const { return results_; }
    /// The point that was picked, or else the last of the first curve so far.
    [[nodiscard]] std::optional<Condition> chosen() const;
    [[nodiscard]] bool busy() const { return task_.has_value(); }
    [[nodiscard]] float share_done() const { return task_ ? task_->share_done() : 1; }
    [[nodiscard]] const std::optional<Message>& trouble() const { return trouble_; }

private:
    struct Mailbox {
        std::mutex mutex;
        std::optional<Results> latest;
    };

    void start();
    void collect();

    Console& console_;
    std::optional<int> wirings_;
    const Experiment* experiment_ = nullptr;
    int swept_ = static_cast<int>(&knob_named("a-units") - knobs().data());
    std::uint64_t first_seed_ = 1;
    std::optional<Results> results_;
    std::optional<Condition> picked_;
    std::optional<Message> trouble_;
    bool delivered_ = false;
    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
    std::optional<Errand> task_;
};

} // namespace mark1
