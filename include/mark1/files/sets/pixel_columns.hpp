#pragma once

#include "mark1/files/tables/table.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

/// What each column of a table of pixels is for.
struct PixelColumns {
    std::vector<int> pixels; ///< A square number of them.
    /// One; or one for each class, of which a row has a 1 in only its own.
    std::vector<int> labels;
    ColumnUse use;
};

/// Throws `UnclearLabel` if it has to ask.
Steps<PixelColumns> find_pixel_columns(const Table& table, std::optional<std::string> label);

/// The value that means full ink: 1, 16 as in the UCI digits, 255 or 65535.
int full_scale_for(double highest);

/// The place among `columns` of the row's only 1, if all the others are 0.
std::optional<int> sole_one_in(const Table& table, const CsvRow& row, std::span<const int> columns);

} // namespace mark1
