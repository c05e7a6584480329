#pragma once

#include "mark1/files/tables/csv.hpp"
#include "mark1/learning/learner.hpp"

namespace mark1 {

/// A row for each A-unit.
std::string dials_csv(const Learner& learner, CsvStyle style = {});
/// A row for each point of the learning curve.
std::string curve_csv(const LearningCurve& curve, CsvStyle style = {});

} // namespace mark1
