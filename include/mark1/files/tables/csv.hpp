#pragma once

#include <functional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace mark1 {

struct CsvRow {
    int line = 0;
    std::size_t end = 0;            ///< How far into the text it reaches.
    std::vector<std::string> cells; ///< Trimmed, and without the empty ones at the end.

    /// Empty past the end of the row.
    [[nodiscard]] std::string_view operator[](std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
};

/// Calls `take` with each row that is not empty, until that returns false.
/// Errors name `source` and the line.
void read_csv(std::string_view text, char delimiter, const std::string& source,
              const std::function<bool(const CsvRow&)>& take);

/// A file with its header written, that takes numbers with so many decimals.
std::ostringstream begin_csv(std::string_view header, int decimals);

/// A user's words as a cell that no spreadsheet takes for a formula.
std::string csv_text(std::string_view words);

} // namespace mark1
