#pragma once

#include "mark1/cli/arguments.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/learning/settings.hpp"

namespace mark1::cli {

void declare_json(Arguments& arguments);
void declare_threads(Arguments& arguments);
void declare_label(Arguments& arguments);
void declare_sheet(Arguments& arguments);
void declare_invert(Arguments& arguments);
void declare_join(Arguments& arguments);
Threads threads_from(const Arguments& arguments);

std::uint64_t seed_from(const Arguments& arguments);

/// How files are read for a machine with these settings.
Reading reading_for(const Settings& settings, const Arguments& arguments);

} // namespace mark1::cli
