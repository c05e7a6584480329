#pragma once

#include "mark1/files/tables/csv.hpp"
#include "mark1/support/message.hpp"
#include "mark1/support/steps.hpp"

#include <functional>
#include <optional>

namespace mark1 {

/// A table as a spreadsheet saves it. Its first rows tell its delimiter, its header, which columns
/// hold numbers, and their decimal mark; the rest is read as it is asked for, and must agree.
class Table {
public:
    struct Column {
        std::string name; ///< With no header, its number from 1.
        bool numeric = false;
        bool filled = false;
        std::string unit{}; ///< What its numbers are written with, such as "mm", "%" or "$".
    };

    /// `bytes` must outlive the table. Errors name `source` and the line.
    static Steps<Table> in_steps(std::string_view bytes, std::string source);
    Table(std::string_view bytes, std::string source)
        : Table(in_steps(bytes, std::move(source)).finish()) {}

    [[nodiscard]] const std::string& source() const { return source_; }
    [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
    [[nodiscard]] char delimiter() const { return delimiter_; }
    [[nodiscard]] bool has_header() const { return has_header_; }
    /// By name in any letter case, or by number from 1. Throws unless exactly one column fits.
    [[nodiscard]] int column(const std::string& name) const;
    /// Its heading, or else its number.
    [[nodiscard]] std::string name_of(int column) const;
    /// The same, but its number also if others have that heading.
    [[nodiscard]] std::string key_of(int column) const;
    /// Those that are headed "label", "class" or "target".
    [[nodiscard]] std::vector<int> columns_headed_label() const;

    /// The first rows of data.
    [[nodiscard]] const std::vector<CsvRow>& sample() const { return sample_; }
    using TakeRow = std::function<void(const CsvRow&)>;
    [[nodiscard]] Steps<> each_row_in_steps(TakeRow take) const;
    void for_each_row(TakeRow take) const { each_row_in_steps(std::move(take)).finish(); }
    /// Nothing if the value is missing. Throws if it is something else than a number.
    [[nodiscard]] std::optional<double> number(const CsvRow& row, int column) const;
    /// To tell what kind of column it is: it guesses at "1,234", and gives nothing for a word.
    [[nodiscard]] std::optional<double> likely_number(const CsvRow& row, int column) const;

private:
    Table() = default;

    /// The sample less its first 20 rows, or its first half, since titles and headers stand at the
    /// top.
    [[nodiscard]] std::span<const CsvRow> body() const;
    void find_units();
    /// Returns the columns in which a word is a sign of a header.
    std::vector<int> find_columns();
    void take_header(std::size_t place);
    void find_decimal_mark();
    /// The cell, less its column's unit. `room` holds it, if it had one.
    [[nodiscard]] std::string_view bare(const CsvRow& row, int column, std::string& room) const;
    void check_row(const CsvRow& row) const;

    std::string_view text_;
    std::string source_;
    char delimiter_ = ',';
    std::optional<char> decimal_mark_; ///< Nothing if the first rows leave it open.
    std::vector<Column> columns_;
    bool has_header_ = false;
    std::vector<std::string> header_;
    std::vector<CsvRow> sample_;
};

Message rows_left_out(const std::string& source, int rows);

} // namespace mark1
