#pragma once

#include "mark1/ui/paint/shapes.hpp"

/// The round parts of the console, each painted from a formula so that it is sharp at any size.
namespace mark1::ui::sprites {

/// White, to be tinted.
Colour disc(Point at);
Colour ring(Point at);
/// Grey, lit from above, to be tinted.
Colour knob(Point at);

/// An A-unit's neon lamp: a glowing ring, which fits a knob of `neon_bore` times its radius.
Colour neon(Point at);
constexpr float neon_bore = 0.64F;

/// A lit bulb with its halo, and the same bulb dark.
Colour bulb(Point at);
Colour dark_bulb(Point at);
Colour screw(Point at);
/// A small toggle switch, thrown down.
Colour toggle(Point at);

} // namespace mark1::ui::sprites
