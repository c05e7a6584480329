#include "mark1/files/tables/table.hpp"

#include "mark1/files/stages.hpp"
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

bool is_number(std::string_view cell) {
    return parse_number(cell, '.') || parse_number(cell, ',');
}

bool is_word(std::string_view cell) {
    return !is_number(cell) && !is_missing(cell);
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
        rows.push_back(*row);
        cells += row->cells.size();
        if (rows.size() == rows_sampled || cells > most_cells_sampled ||
            (row->end >= bytes_sampled && rows.size() >= 20)) {
            break;
        }
    }
    return rows;
}

/// Commas come last, since they stand in the numbers of tables that use one of the others.
char delimiter_of(std::string_view text) {
    std::map<char, int> lines_with;
    int lines = 0;
    for (text = text.substr(0, bytes_sampled); !text.empty();) {
        const std::string_view line = trimmed(take_line(text));
        for (const char delimiter : {'\t', ';', '|', ','}) {
            lines_with[delimiter] +=
                static_cast<int>(line.find(delimiter) != std::string_view::npos);
        }
        lines += static_cast<int>(line.find_first_of("\t;|,") != std::string_view::npos);
    }
    for (const char delimiter : {'\t', ';', '|'}) {
        if (lines_with[delimiter] * 3 > lines * 2) {
            return delimiter;
        }
    }
    return ',';
}

} // namespace

Steps<Table> Table::in_steps(std::string_view bytes, std::string source) {
    std::int64_t rows = 0;
    const auto count_rows = [&](std::string_view lines) {
        rows += count_lines(lines);
        check_card_count(rows, source);
    };
    Table table;
    table.source_ = source;
    table.text_ = co_await as_text_in_steps(bytes, source, count_rows);
    table.delimiter_ = delimiter_of(table.text_);
    table.sample_ = first_rows(table.text_, table.delimiter_, source);
    co_yield ShareDone{1, 1};
    table.find_columns();
    table.take_header();
    if (table.sample_.empty() || table.columns_.size() < 2 ||
        std::ranges::none_of(table.columns_, &Column::numeric)) {
        throw InputError(
            message("{1}: holds no table: rows of numbers and a label, with commas, semicolons "
                    "or tabs between them",
                    source));
    }
    co_yield ShareDone{1, 1};
    table.find_decimal_mark();
    co_return table;
}

void Table::find_columns() {
    // The later half, since titles and headers stand at the top.
    const auto body = std::span(sample_).subspan(std::min<std::size_t>(sample_.size() / 2, 20));
    std::vector<int> balance;
    for (const CsvRow& row : body) {
        balance.resize(std::max(balance.size(), row.cells.size()));
        columns_.resize(balance.size());
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (!is_missing(row[column])) {
                balance[column] += is_number(row[column]) ? 2 : -1;
                columns_[column] = {std::to_string(column + 1), balance[column] > 0, true};
            }
        }
    }
}

void Table::take_header() {
    const auto count_numeric = [&](const CsvRow& row, bool (*test)(std::string_view)) {
        int count = 0;
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            count += static_cast<int>(columns_[column].numeric && test(row[column]));
        }
        return count;
    };
    const auto numeric = std::ranges::count(columns_, true, &Column::numeric);
    const auto is_data = [&](const CsvRow& row) {
        return count_numeric(row, is_number) == numeric && row.cells.size() >= columns_.size();
    };
    // Above the first whole row of data, the header is the row with most words over the numbers.
    auto header = sample_.end();
    int most_words = 0;
    for (auto row = sample_.begin(); row != sample_.end() && !is_data(*row); ++row) {
        if (const int words = count_numeric(*row, is_word);
            words > most_words || (words > 0 && header != sample_.end() && words == most_words &&
                                   row->cells.size() > header->cells.size())) {
            most_words = words;
            header = row;
        }
    }
    if (header != sample_.end() && header->cells.size() > 1) {
        has_header_ = true;
        header_ = header->cells;
        columns_.resize(header_.size());
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            columns_[column].name = header_[column];
        }
        sample_.erase(sample_.begin(), header + 1);
    }
    const auto is_title = [](const CsvRow& row) {
        return row.cells.size() == 1 && is_word(row[0]);
    };
    sample_.erase(sample_.begin(), std::ranges::find_if_not(sample_, is_title));
}

void Table::find_decimal_mark() {
    std::map<char, int> only_with;
    for (const CsvRow& row : sample_) {
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            const bool with_point = columns_[column].numeric && parse_number(row[column], '.');
            const bool with_comma = columns_[column].numeric && parse_number(row[column], ',');
            if (with_point != with_comma) {
                ++only_with[with_point ? '.' : ','];
            }
        }
    }
    if (only_with.size() == 1) {
        decimal_mark_ = only_with.begin()->first;
    }
}

std::optional<double> Table::number(const CsvRow& row, int column) const {
    const std::string_view cell = row[column];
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
        throw InputError(message("{1}, line {2}: “{3}” in column “{4}” is not a number", source_,
                                 row.line, abridged(cell), columns_[column].name));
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
        if (row.line < sample_.front().line || row.cells == header_) {
            continue;
        }
        if (row.cells.size() > columns_.size()) {
            throw InputError(
                message("{1}, line {2}: this row has {3} cells, but the table has {4} columns",
                        source_, row.line, row.cells.size(), columns_.size()));
        }
        if (is_total(row) &&
            text_.find_first_not_of(" \t\r\n,;", row.end) == std::string_view::npos) {
            throw InputError(message("{1}, line {2}: this looks like a row of totals; remove it",
                                     source_, row.line));
        }
        take(row);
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
            message("{1}: has {2} columns called “{3}”; give the number of the one that you mean",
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

std::optional<int> Table::column_named_label() const {
    for (int column = 0; column < size_of(columns_); ++column) {
        if (const std::string name = folded(columns_[column].name);
            name == "label" || name == "class" || name == "target") {
            return column;
        }
    }
    return std::nullopt;
}

Message rows_left_out(const std::string& source, int rows) {
    return plural("{2}: left out {1} row with a missing value",
                  "{2}: left out {1} rows with missing values", rows, source);
}

} // namespace mark1
