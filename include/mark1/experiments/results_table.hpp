#pragma once

#include "mark1/experiments/experiment_list.hpp"

#include "mark1/files/tables/csv.hpp"

namespace mark1 {

/// The keys, and then each row, as text. Shares have four decimals.
std::vector<std::vector<std::string>> results_table(const Results& results, CsvStyle style = {});
std::string results_csv(const Results& results, CsvStyle style = {});
} // namespace mark1
