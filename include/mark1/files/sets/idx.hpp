#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

bool looks_like_idx(std::string_view bytes);

/// MNIST's format. `images` is what the file at `path` holds; its labels lie beside it.
CardSet read_idx(std::string images, const Path& path);

} // namespace mark1
