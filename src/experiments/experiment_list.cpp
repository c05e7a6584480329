#include "mark1/experiments/experiment_list.hpp"

#include <algorithm>

namespace mark1 {

const std::vector<Experiment>& experiment_list() {
    static const std::vector all{
        activity_experiment(),    bars_experiment(),   left_right_experiment(),
        spontaneous_experiment(), e_vs_x_experiment(), eight_letters_experiment(),
        alphabet_experiment(),    damage_experiment(), wrong_trainer_experiment(),
        capacity_experiment(),    parity_experiment(), connectedness_experiment(),
        sweep_experiment()};
    return all;
}

const Experiment* find_experiment(std::string_view name) {
    const auto found = std::ranges::find(experiment_list(), name, &Experiment::name);
    return found == experiment_list().end() ? nullptr : &*found;
}

} // namespace mark1
