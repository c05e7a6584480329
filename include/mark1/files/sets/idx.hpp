#pragma once

#include "mark1/files/sets/file_tree.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

bool looks_like_idx(std::string_view bytes);

/// Where the labels of an IDX file of images lie, if they are there.
std::optional<Path> labels_beside(const Path& images, const FileTree& tree);
bool named_as_idx_labels(const Path& file);

/// MNIST's format.
Steps<CardSet> read_idx(FileContents images, const FileTree& tree);

} // namespace mark1
