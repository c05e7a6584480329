#pragma once

#include "mark1/experiments/experiment_list.hpp"

namespace mark1 {

/// The keys, and then each row, as text. Shares have four decimals.
std::vector<std::vector<std::string>> results_table(const Results& results);
std::string results_csv(const Results& results);
/// A plot that stands alone, in English.
std::string results_svg(const Experiment& experiment, const Results& results);

} // namespace mark1
