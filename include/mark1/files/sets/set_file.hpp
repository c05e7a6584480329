#pragma once

#include "mark1/files/sets/file_tree.hpp"
#include "mark1/files/sets/reading.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

enum class SetFormat : std::uint8_t { patterns, table, idx, machine, zip };

/// How a file would be read as a set, judged by its start alone.
SetFormat format_of_set(const Path& file);

/// An IDX file, whose labels are in `tree`; a table of pixels; a text file of patterns; or the
/// cards of a saved machine. The classes are in byte order.
Steps<CardSet> parse_set_in_steps(FileContents file, Reading reading = {},
                                  const FileTree& tree = disk_tree());

} // namespace mark1
