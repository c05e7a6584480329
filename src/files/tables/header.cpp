#include "mark1/files/tables/header.hpp"

#include "mark1/files/tables/numbers.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>

namespace mark1 {
namespace {

/// "0,1,2,3" or ",0,1,2", as pandas heads the columns that have no names.
bool numbers_its_cells(const CsvRow& row) {
    const std::size_t first = row[0].empty() ? 1 : 0;
    for (std::size_t column = first; column < row.cells.size(); ++column) {
        if (row[column] != std::to_string(column - first)) {
            return false;
        }
    }
    return row.cells.size() > 3;
}

/// What a row has in the telling columns.
struct RowContents {
    std::vector<double> numbers;
    std::size_t words = 0;

    RowContents(const Table& table, const CsvRow& row, const std::vector<int>& telling) {
        for (const int column : telling) {
            if (const auto number = table.likely_number(row, column)) {
                numbers.push_back(*number);
            } else if (!is_missing(row[column])) {
                ++words;
            }
        }
    }

    /// Data with a slip in it. Numbers that head columns, such as years, go up.
    [[nodiscard]] bool is_mostly_data() const {
        return numbers.size() > words &&
               std::ranges::adjacent_find(numbers, std::greater_equal{}) != numbers.end();
    }
};

/// A word that comes again in its column, in some other row than a repeated header, is a value.
bool has_recurring_word(const Table& table, const CsvRow& row, const std::vector<int>& telling) {
    return std::ranges::any_of(telling, [&](int column) {
        return !table.likely_number(row, column) && !is_missing(row[column]) &&
               std::ranges::any_of(table.sample(), [&](const CsvRow& other) {
                   return other[column] == row[column] && other.cells != row.cells &&
                          !RowContents(table, other, telling).numbers.empty();
               });
    });
}

/// Such as "mm, g," under "length, weight, kind": words over the numbers, and no class.
bool is_row_of_units(const Table& table, const CsvRow& row, const std::vector<int>& telling) {
    const RowContents contents(table, row, telling);
    return contents.numbers.empty() && contents.words > 0 &&
           contents.words == row.cells.size() - std::ranges::count_if(row.cells, is_missing);
}

} // namespace

bool is_label_heading(std::string_view cell) {
    const std::string name = folded(cell);
    return name == "label" || name == "class" || name == "target";
}

std::optional<HeaderRows> find_header(const Table& table, const std::vector<int>& telling) {
    const std::vector<CsvRow>& rows = table.sample();
    // Above the first whole row of data, the header is the row with most words over the numbers.
    std::optional<std::size_t> header;
    std::pair<std::size_t, std::size_t> best{0, SIZE_MAX};
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const CsvRow& row = rows[place];
        const RowContents contents(table, row, telling);
        const bool names_label = std::ranges::any_of(row.cells, is_label_heading);
        if (contents.numbers.size() == telling.size() &&
            row.cells.size() >= table.columns().size()) {
            // The pixels of a table are often headed by numbers.
            if (!header && (names_label || numbers_its_cells(row) || telling.empty()) &&
                2 * place < rows.size() - 1) {
                header = place;
            }
            break;
        }
        // Between spaces, a title has many cells too.
        const std::pair rank{contents.words, table.delimiter() == ' ' ? place : row.cells.size()};
        const auto is_data = [&] {
            return contents.is_mostly_data() ||
                   (!contents.numbers.empty() && has_recurring_word(table, row, telling));
        };
        if (rank > best && row.cells.size() > 1 && (names_label || !is_data())) {
            best = rank;
            header = place;
        }
    }
    if (!header) {
        return std::nullopt;
    }
    return HeaderRows{*header, *header + 1 < rows.size() &&
                                   is_row_of_units(table, rows[*header + 1], telling)};
}

} // namespace mark1
