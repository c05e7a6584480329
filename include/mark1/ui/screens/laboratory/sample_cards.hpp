#pragma once

#include "mark1/experiments/experiment.hpp"
#include "mark1/ui/paint/picture_cache.hpp"

namespace mark1::ui {

/// The sample cards of one point, each over the name of its class, on a dark ground.
void draw_sample_cards(Canvas& canvas, PictureCache& pictures, Rect area, const Plan& plan,
                       const Row& row);

} // namespace mark1::ui
