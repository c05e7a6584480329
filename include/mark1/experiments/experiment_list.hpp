#pragma once

#include "mark1/experiments/experiment.hpp"

namespace mark1 {

/// An experiment as a menu lists it.
struct Experiment {
    std::string_view name;
    Message title;
    Message method;        ///< What we do.
    Message known;         ///< What was reported or proved, with no more certainty than we have.
    Steps<Plan> (*plan)(); ///< A sweep has none, as `plan_sweep` needs the user's own cards.

    [[nodiscard]] bool is_sweep() const { return plan == nullptr; }
};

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
