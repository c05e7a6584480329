#pragma once

#include "mark1/files/tables/table.hpp"

namespace mark1 {

/// "label", "class" or "target".
bool is_label_heading(std::string_view cell);

struct HeaderRows {
    std::size_t place = 0; ///< In the sample.
    bool has_units_below = false;
};

/// For a table that knows its kinds of column, and still has all its first rows in its sample.
/// `telling` are the columns in which a word is a sign of a header.
std::optional<HeaderRows> find_header(const Table& table, const std::vector<int>& telling);

} // namespace mark1
