#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/support/parallel.hpp"
#include "mark1/support/progress.hpp"

#include <array>

namespace mark1 {

constexpr std::array<std::string_view, 5> bundled_sets{"doodles", "shapes", "bars", "digits",
                                                       "letters"};

enum class Part : std::uint8_t { training, test };

/// A file or folder of the user's comes before a bundled set of the same name.
bool is_bundled(const std::string& name);
CardSet read_bundled(std::string_view name, Part part);

/// A bundled name, a folder of class folders, an IDX file or a text file of patterns.
/// The classes are in byte order.
CardSet read_set(const std::string& name, Part part, Threads threads = {},
                 const Progress& progress = unwatched);

/// A picture file, or a .txt file with one pattern.
Picture read_picture(const Path& path);

} // namespace mark1
