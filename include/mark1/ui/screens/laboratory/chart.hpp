#pragma once

#include "mark1/experiments/experiment.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// On a sheet of paper. A press picks the nearest point.
void draw_chart(Surface surface, Rect sheet, const Results& results,
                std::optional<Condition> chosen, std::function<void(Condition)> pick);

} // namespace mark1::ui
