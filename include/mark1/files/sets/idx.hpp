#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

bool looks_like_idx(std::string_view bytes);

/// Where the labels of an IDX file of images lie, if they are there.
std::optional<Path> labels_beside(const Path& images);

/// MNIST's format.
Steps<CardSet> read_idx(FileContents images);

} // namespace mark1
