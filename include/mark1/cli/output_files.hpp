#pragma once

#include "mark1/cli/arguments.hpp"
#include "mark1/files/disk.hpp"

namespace mark1::cli {

/// To be called before any work. Refuses the files that `options` name, if one cannot be written,
/// is the same as another, or is part of one of the `inputs`: sets or machines.
void check_outputs(const Arguments& arguments, const std::vector<const char*>& options,
                   const std::vector<std::string>& inputs);

/// Says that `option` names a file that the command reads, and that `lost` would be lost.
UsageError would_destroy(const Arguments& arguments, const char* option, const std::string& lost);

} // namespace mark1::cli
