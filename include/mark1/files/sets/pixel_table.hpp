#pragma once

#include "mark1/learning/cards.hpp"
#include "mark1/support/steps.hpp"

namespace mark1 {

/// A table with a label and a square number of pixels in each row. High values are ink.
Steps<CardSet> read_pixel_table(std::string_view bytes, std::string source,
                                std::optional<std::string> label);

} // namespace mark1
