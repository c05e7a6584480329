#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace mark1 {

struct CsvRow {
    std::int64_t line = 0;
    std::size_t end = 0;            ///< How far into the text it reaches.
    std::vector<std::string> cells; ///< Trimmed, and without the empty ones at the end.

    /// Empty past the end of the row.
    [[nodiscard]] std::string_view operator[](std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
};

/// A space as the delimiter stands for any number of them.
/// Errors name `source` and the line. `text` must outlive the reader.
class CsvReader {
public:
    CsvReader(std::string_view text, char delimiter, std::string source);
    ~CsvReader();

    /// The next row that is not empty, until the next call. Null at the end.
    const CsvRow* next();

private:
    struct Parser;

    void read_line();

    std::string_view text_;
    std::string_view rest_;
    std::string source_;
    std::int64_t lines_read_ = 0;
    std::unique_ptr<Parser> parser_;
};

/// What a country's spreadsheets expect.
struct CsvStyle {
    char decimal_mark = '.';

    [[nodiscard]] char separator() const { return decimal_mark == ',' ? ';' : ','; }
};

/// A file with its header written, that takes numbers with so many decimals. `header` has commas.
std::ostringstream begin_csv(std::string header, int decimals, CsvStyle style = {});

/// A user's words as a cell that no spreadsheet takes for a formula.
std::string csv_text(std::string_view words);

} // namespace mark1
