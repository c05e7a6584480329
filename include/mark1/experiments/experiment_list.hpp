#pragma once

#include "mark1/experiments/experiment.hpp"

namespace mark1 {

/// An experiment as a menu lists it.
struct Experiment {
    enum class Topic : std::uint8_t { history, what_if, theory };

    std::string_view name;
    Topic topic;
    Message title;
    Message question;
    Message method; ///< What we do. It explains each term that the plot and the finding use.
    Message known;  ///< What was published or proved; or why there is nothing to compare with.
    Steps<Plan> (*plan)(); ///< A sweep has none, as `plan_sweep` needs the user's own cards.

    [[nodiscard]] bool is_sweep() const { return plan == nullptr; }
};

/// Topic by topic. The laboratory opens on the first.
const std::vector<Experiment>& experiment_list();
const Experiment* find_experiment(std::string_view name);

Experiment activity_experiment();
Experiment bars_experiment();
Experiment left_right_experiment();
Experiment spontaneous_experiment();
Experiment e_vs_x_experiment();
Experiment eight_letters_experiment();
Experiment alphabet_experiment();
Experiment damage_experiment();
Experiment wrong_trainer_experiment();
Experiment capacity_experiment();
Experiment parity_experiment();
Experiment connectedness_experiment();
Experiment sweep_experiment();

} // namespace mark1
