#pragma once

#include "mark1/experiments/experiment_list.hpp"
#include "mark1/files/catalogue.hpp"

namespace mark1 {

/// A plot that stands alone, with its question and, if the results are complete, its finding.
std::string results_svg(const Experiment& experiment, const Results& results,
                        const Catalogue& catalogue = Catalogue());

} // namespace mark1
