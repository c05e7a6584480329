#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/files/sets/reading.hpp"

namespace mark1 {

/// A picture file, or a .txt file with one pattern.
Picture read_picture(const Path& path, Tidying tidying = Tidying::on);

/// The cards that such a file gives to a set.
std::vector<Picture> pictures_in(const FileContents& file, const Reading& reading);

/// Going by its name.
bool is_pattern_file(const Path& path);

} // namespace mark1
