#include "mark1/files/tables/table.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/files/other_formats.hpp"
#include "mark1/files/tables/delimiter.hpp"
#include "mark1/files/tables/header.hpp"
#include "mark1/files/tables/numbers.hpp"
#include "mark1/files/text.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/support/message.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <map>

namespace mark1 {
namespace {

constexpr std::size_t rows_sampled = 1000;
constexpr std::size_t bytes_sampled = 500'000;
constexpr std::size_t most_cells_sampled = 4'000'000;

/// Such as the line under the header in Markdown, or its fence round a block.
bool is_ruled_line(const CsvRow& row) {
    return row[0].starts_with("```") ||
           (row.cells.back().size() >= 3 && std::ranges::all_of(row.cells, [](const auto& cell) {
                return cell.find_first_not_of("-:=+") == std::string::npos;
            }));
}

bool is_total(const CsvRow& row) {
    constexpr std::array words{"total",  "totals", "grand total", "sum",
                               "totalt", "summa",  "spolu",       "celkom"};
    return std::ranges::count(words, folded(row.cells.front())) +
               std::ranges::count(words, folded(row.cells.back())) >
           0;
}

std::vector<CsvRow> first_rows(std::string_view text, char delimiter, const std::string& source) {
    std::vector<CsvRow> rows;
    CsvReader reader(text, delimiter, source);
    std::size_t cells = 0;
    while (const CsvRow* row = reader.next()) {
        if (is_ruled_line(*row)) {
            continue;
        }
        rows.push_back(*row);
        cells += row->cells.size();
        if (rows.size() == rows_sampled || cells > most_cells_sampled ||
            (row->end >= bytes_sampled && rows.size() >= 20)) {
            break;
        }
    }
    return rows;
}

InputError no_table(const std::string& source) {
    return InputError(message("{1}: holds no table. Each row should have some numbers and the name "
                              "of what was measured, with commas, semicolons or tabs between them",
                              source));
}

/// A few very wide rows among many short ones would take hours to go through column by column.
bool is_mostly_holes(const std::vector<CsvRow>& sample, std::int64_t lines, std::string_view text) {
    constexpr std::int64_t most_cells_per_byte = 8;
    return std::ranges::any_of(sample, [&](const CsvRow& row) {
        return std::ssize(row.cells) * lines >
               most_cells_per_byte * std::ssize(text) + std::int64_t{most_cells_sampled};
    });
}

} // namespace

Steps<Table> Table::in_steps(std::string_view bytes, std::string source) {
    refuse_other_text(bytes, source);
    std::int64_t lines = 0;
    const auto count_rows = [&](std::string_view some) {
        lines += count_lines(some);
        // It is not yet known how many of them are titles and the header.
        check_card_count(lines - std::int64_t{rows_sampled}, source);
    };
    Table table;
    table.source_ = source;
    table.text_ = co_await as_text_in_steps(bytes, source, count_rows);
    table.delimiter_ = delimiter_of(table.text_.substr(0, bytes_sampled / 5));
    table.sample_ = first_rows(table.text_, table.delimiter_, source);
    co_yield ShareDone{1, 1};
    if (is_mostly_holes(table.sample_, lines, table.text_)) {
        throw no_table(source);
    }
    table.find_units();
    if (const auto header = find_header(table, table.find_columns())) {
        table.take_header(header->place);
        table.sample_.erase(table.sample_.begin(),
                            table.sample_.begin() + (header->has_units_below ? 1 : 0));
    }
    const auto is_title = [&](const CsvRow& row) {
        return row.cells.size() == 1 && !table.likely_number(row, 0) && !is_missing(row[0]);
    };
    table.sample_.erase(table.sample_.begin(), std::ranges::find_if_not(table.sample_, is_title));
    if (table.sample_.empty() || table.columns_.size() < 2 ||
        std::ranges::none_of(table.columns_, &Column::numeric)) {
        throw no_table(source);
    }
    const std::int64_t above = count_lines(table.text_.substr(0, table.sample_.front().end)) - 1;
    check_card_count(lines - above, source);
    co_yield ShareDone{1, 1};
    table.find_decimal_mark();
    co_return table;
}

std::span<const CsvRow> Table::body() const {
    return std::span(sample_).subspan(std::min<std::size_t>(sample_.size() / 2, 20));
}

void Table::find_units() {
    for (const CsvRow& row : body()) {
        columns_.resize(std::max(columns_.size(), row.cells.size()));
    }
    for (int column = 0; column < size_of(columns_); ++column) {
        std::map<std::string, int> units;
        int numbers = 0;
        for (const CsvRow& row : sample_) {
            if (likely_number(row, column)) {
                ++numbers;
            } else if (const auto quantity = split_unit(row[column])) {
                ++numbers;
                ++units[quantity->unit];
            }
        }
        // A lone "2 kg" among bare grams is not to be read as 2.
        for (const auto& [unit, cells] : units) {
            if (cells * 2 > numbers) {
                columns_[column].unit = unit;
            }
        }
    }
}

std::vector<int> Table::find_columns() {
    std::vector<int> telling;
    const auto has_number = [this](const CsvRow& row) {
        for (int column = 0; column < size_of(columns_); ++column) {
            if (likely_number(row, column)) {
                return true;
            }
        }
        return false;
    };
    std::vector<int> numbers(columns_.size());
    std::vector<int> words(columns_.size());
    // A row with no number is a header that comes again, or a note.
    for (const CsvRow& row : body()) {
        for (int column = has_number(row) ? size_of(row.cells) - 1 : -1; column >= 0; --column) {
            if (likely_number(row, column)) {
                ++numbers[column];
            } else if (!is_missing(row[column])) {
                ++words[column];
            }
        }
    }
    for (int column = 0; column < size_of(columns_); ++column) {
        const int filled = numbers[column] + words[column];
        columns_[column].name = std::to_string(column + 1);
        columns_[column].numeric = 2 * numbers[column] > words[column];
        columns_[column].filled = filled > 0;
        if (columns_[column].numeric && (words[column] < 2 || only_slips(words[column], filled))) {
            telling.push_back(column);
        }
    }
    return telling;
}

void Table::take_header(std::size_t place) {
    has_header_ = true;
    header_ = sample_[place].cells;
    std::vector<std::string> names = header_;
    // NumPy puts a "#" before the header, and R leaves out the cell above its row numbers.
    if (delimiter_ == ' ' && names.front() == "#" && names.size() > columns_.size()) {
        names.erase(names.begin());
    } else if (delimiter_ == ' ' && names.size() + 1 == columns_.size()) {
        names.emplace(names.begin());
    }
    columns_.resize(names.size());
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        columns_[column].name = names[column];
    }
    sample_.erase(sample_.begin(), sample_.begin() + static_cast<std::ptrdiff_t>(place) + 1);
}

void Table::find_decimal_mark() {
    std::map<char, int> only_with;
    std::string room;
    for (const CsvRow& row : sample_) {
        for (int column = 0; column < size_of(columns_); ++column) {
            const std::string_view cell = columns_[column].numeric ? bare(row, column, room) : "";
            const bool with_point = parse_number(cell, '.').has_value();
            if (with_point != parse_number(cell, ',').has_value()) {
                ++only_with[with_point ? '.' : ','];
            }
        }
    }
    if (only_with.size() == 1) {
        decimal_mark_ = only_with.begin()->first;
    }
}

std::string_view Table::bare(const CsvRow& row, int column, std::string& room) const {
    const std::string& unit = columns_[column].unit;
    if (unit.empty()) {
        return row[column];
    }
    if (auto quantity = split_unit(row[column]); quantity && quantity->unit == unit) {
        return room = std::move(quantity->number);
    }
    // Among percentages, 0.5 may be a half or a two-hundredth.
    if (unit == "%" && parse_number(row[column], '.') != 0.0 && !is_missing(row[column])) {
        return "%";
    }
    return row[column];
}

std::optional<double> Table::likely_number(const CsvRow& row, int column) const {
    std::string room;
    const std::string_view cell = bare(row, column, room);
    const char mark = decimal_mark_.value_or('.');
    const auto number = parse_number(cell, mark);
    return number ? number : parse_number(cell, mark == '.' ? ',' : '.');
}

std::optional<double> Table::number(const CsvRow& row, int column) const {
    std::string room;
    const std::string_view cell = bare(row, column, room);
    const auto with_point = parse_number(cell, '.');
    if (with_point && cell.find_first_of(".,") == std::string_view::npos) {
        return with_point;
    }
    const auto with_comma = parse_number(cell, ',');
    if (with_point && with_comma) {
        // "1.234" or "1,234". With no other evidence, only the mark that suits the delimiter is
        // safe.
        const char written = cell.find(',') == std::string_view::npos ? '.' : ',';
        if (!decimal_mark_ && (written == ',') != (delimiter_ == ';')) {
            throw InputError(message(
                "{1}, line {2}: “{3}” may have a decimal mark or a thousands separator. Save the "
                "table without thousands separators, or with another number of decimals",
                source_, row.line, cell));
        }
        return decimal_mark_.value_or(written) == '.' ? with_point : with_comma;
    }
    if (!with_point && !with_comma && !is_missing(cell)) {
        const std::string& unit = columns_[column].unit;
        throw InputError(unit.empty()
                             ? message("{1}, line {2}: “{3}” in column “{4}” is not a number",
                                       source_, row.line, abridged(row[column]), name_of(column))
                             : message("{1}, line {2}: “{3}” in column “{4}” is not a number in "
                                       "{5}, as the others are",
                                       source_, row.line, abridged(row[column]), name_of(column),
                                       unit));
    }
    return with_point ? with_point : with_comma;
}

Steps<> Table::each_row_in_steps(TakeRow take) const {
    CsvReader reader(text_, delimiter_, source_);
    std::size_t reported = 0;
    while (const CsvRow* next = reader.next()) {
        const CsvRow& row = *next;
        // A byte of a table is several times the work of any other.
        if (row.end - reported > bytes_per_step / 4) {
            reported = row.end;
            co_yield ShareDone{static_cast<std::int64_t>(row.end), std::ssize(text_)};
        }
        if (row.line < sample_.front().line || row.cells == header_ || is_ruled_line(row)) {
            continue;
        }
        check_row(row);
        take(row);
    }
}

void Table::check_row(const CsvRow& row) const {
    // Between spaces, nothing shows which cell is missing.
    if (row.cells.size() > columns_.size() ||
        (delimiter_ == ' ' && row.cells.size() < columns_.size())) {
        throw InputError(
            message("{1}, line {2}: this row has {3} cells, but the table has {4} columns", source_,
                    row.line, row.cells.size(), columns_.size()));
    }
    if (text_.find_first_not_of(" \t\r\n,;", row.end) == std::string_view::npos && is_total(row)) {
        throw InputError(
            message("{1}, line {2}: this looks like a row of totals. Remove it, and try again",
                    source_, row.line));
    }
}

int Table::column(const std::string& name) const {
    std::vector<std::string> names;
    std::vector<int> fitting;
    for (const Column& column : columns_) {
        if (folded(column.name) == folded(name)) {
            fitting.push_back(size_of(names));
        }
        names.push_back(column.name);
    }
    if (fitting.size() > 1) {
        throw InputError(
            message("{1}: has {2} columns called “{3}”. Give the number of the one that you mean",
                    source_, fitting.size(), name));
    }
    for (int column = 0; column < size_of(names) && fitting.empty(); ++column) {
        if (name == std::to_string(column + 1)) {
            return column;
        }
    }
    if (fitting.empty()) {
        throw InputError(
            message("{1}: has no column “{2}”; it has {3}", source_, name, listed(names)));
    }
    return fitting.front();
}

std::string Table::name_of(int column) const {
    return columns_[column].name.empty() ? std::to_string(column + 1) : columns_[column].name;
}

std::string Table::key_of(int column) const {
    const auto heading = [](const Column& one) { return folded(one.name); };
    return std::ranges::count(columns_, heading(columns_[column]), heading) > 1
               ? std::to_string(column + 1)
               : name_of(column);
}

std::vector<int> Table::columns_headed_label() const {
    std::vector<int> found;
    for (int column = 0; column < size_of(columns_); ++column) {
        if (is_label_heading(columns_[column].name)) {
            found.push_back(column);
        }
    }
    return found;
}

Message rows_left_out(const std::string& source, int rows) {
    return plural("{2}: left out {1} row with a missing value",
                  "{2}: left out {1} rows with missing values", rows, source);
}

} // namespace mark1
