#pragma once

#include "mark1/support/message.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace mark1 {

using Path = std::filesystem::path;

/// The whole file, unpacked if it is gzipped.
std::string read_file(const Path& path);

/// Replaces the file all at once: a crash or a full disk leaves the earlier one whole.
void write_file(const Path& path, std::string_view bytes);

/// Where the fonts, translations and bundled sets are, found from the running program.
Path assets_folder();

/// The system's reason, in words that can be translated if it is a common one.
Argument cause_of(std::error_code error);

Path home_folder();
/// Where the user's own work in progress is kept.
Path state_folder();
/// Where the user's own translations go.
Path data_folder();

} // namespace mark1
