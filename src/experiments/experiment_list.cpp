#include "mark1/experiments/experiment_list.hpp"

#include <algorithm>

namespace mark1 {

const std::vector<Experiment>& experiment_list() {
    static const std::vector all{
        left_right_experiment(), e_vs_x_experiment(),        eight_letters_experiment(),
        alphabet_experiment(),   spontaneous_experiment(),   bars_experiment(),
        damage_experiment(),     wrong_trainer_experiment(), sweep_experiment(),
        capacity_experiment(),   parity_experiment(),        connectedness_experiment(),
        activity_experiment()};
    return all;
}

const Experiment* find_experiment(std::string_view name) {
    const auto found = std::ranges::find(experiment_list(), name, &Experiment::name);
    return found == experiment_list().end() ? nullptr : &*found;
}

} // namespace mark1
