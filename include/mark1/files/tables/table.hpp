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
    };

    /// `bytes` must outlive the table. Errors name `source` and the line.
    static Steps<Table> in_steps(std::string_view bytes, std::string source);
    Table(std::string_view bytes, std::string source)
        : Table(in_steps(bytes, std::move(source)).finish()) {}

    [[nodiscard]] const std::string& source() const { return source_; }
    [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
    [[nodiscard]] bool has_header() const { return has_header_; }
    /// By name in any letter case, or by number from 1. Throws unless exactly one column fits.
    [[nodiscard]] int column(const std::string& name) const;
    /// The column that is headed "label", "class" or the like.
    [[nodiscard]] std::optional<int> column_named_label() const;

    /// The first rows of data.
    [[nodiscard]] const std::vector<CsvRow>& sample() const { return sample_; }
    using TakeRow = std::function<void(const CsvRow&)>;
    [[nodiscard]] Steps<> each_row_in_steps(TakeRow take) const;
    void for_each_row(TakeRow take) const { each_row_in_steps(std::move(take)).finish(); }
    /// Nothing if the value is missing. Throws if it is something else than a number.
    [[nodiscard]] std::optional<double> number(const CsvRow& row, int column) const;

private:
    Table() = default;

    void find_columns();
    void take_header();
    void find_decimal_mark();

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
