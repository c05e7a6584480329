#pragma once

#include "mark1/files/sets/file_tree.hpp"

#include <memory>

namespace mark1 {

/// What is in a zip, as though it were a folder at `path`. Nothing is unpacked to the disk.
std::unique_ptr<FileTree> open_zip(const Path& path);

} // namespace mark1
