#pragma once

#include "mark1/cli/arguments.hpp"
#include "mark1/learning/knobs.hpp"

namespace mark1::cli {

/// --seed, --plain, and a flag for each of the laboratory's knobs.
void declare_settings(Arguments& arguments);
Settings settings_from(const Arguments& arguments);

/// Only the faults of the hardware, which a trained machine can be given afterwards.
void declare_faults(Arguments& arguments);
/// Sets the knobs that the flags name.
Settings with_knobs(Settings settings, const Arguments& arguments);

std::vector<std::string> knob_names();
/// `option` is the flag that the text was given to.
int knob_value(const Knob& knob, const std::string& text, const std::string& option);

std::optional<int> passes_from(const Arguments& arguments);

} // namespace mark1::cli
