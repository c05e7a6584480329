#pragma once

#include "mark1/files/sets/layout.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

/// The cards of a folder or a zip: its pictures, or its files of cards, whichever are more. What
/// cannot be used is named and passed over.
Steps<CardSet> read_collection(const FileTree& tree, Path top, SetLayout layout, Reading reading);

} // namespace mark1
