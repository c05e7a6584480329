#pragma once

#include "mark1/files/tables/table.hpp"

#include <algorithm>
#include <set>

namespace mark1 {

/// What a column holds, over all the rows. The first ones are no guide in a sorted table.
class ColumnSurvey {
public:
    enum class Kind : std::uint8_t { empty, numbers, mixed, mixed_units, text };

    /// `number` is nothing for a cell that is not one.
    void add(std::string_view cell, std::optional<double> number);

    [[nodiscard]] Kind kind() const;
    /// Its different values, as class names. None if they are too many.
    [[nodiscard]] std::vector<std::string> values() const;
    /// Most cells are filled, with a few values that come again and again.
    [[nodiscard]] bool could_be_label() const;
    /// Whole numbers that go up one by one, perhaps with gaps or shuffled.
    [[nodiscard]] bool counts_rows() const;
    /// It may begin again, such as for each class.
    [[nodiscard]] bool mostly_counts_up() const { return 3 * steps_of_one_ > 2 * numbers_; }
    [[nodiscard]] bool whole() const { return whole_; }
    [[nodiscard]] double lowest() const { return lowest_; }
    [[nodiscard]] double highest() const { return highest_; }
    [[nodiscard]] double share_of_zeros() const { return 1.0 * zeros_ / std::max(1, numbers_); }

    /// Whether this cell of the column names no class. Beside “+”, a “-” is one.
    [[nodiscard]] bool lacks_class(std::string_view cell) const;

private:
    [[nodiscard]] bool has_signs() const;

    void add_number(double number);

    int rows_ = 0;
    int numbers_ = 0;
    int words_ = 0;
    int with_other_unit_ = 0;
    int zeros_ = 0;
    int dashes_ = 0;
    int steps_of_one_ = 0;
    double previous_ = 0;
    bool whole_ = true;
    bool rising_ = true;
    bool repeats_ = false; ///< Among the first values.
    double lowest_ = 0;
    double highest_ = 0;
    std::set<std::string, std::less<>> spellings_;
};

/// One for each of the table's columns, but only `columns` are looked at.
using TableSurvey = std::vector<ColumnSurvey>;
Steps<TableSurvey> survey_columns(const Table& table, std::vector<int> columns);

/// Those of `suspects` that sort the rows just as `label` does, under any names.
Steps<std::vector<int>> copies_of(const Table& table, const TableSurvey& survey, int label,
                                  std::vector<int> suspects);

enum class RowNumbers : std::uint8_t { no, by_values_alone, by_heading };
RowNumbers row_numbers_in(const Table& table, const TableSurvey& survey, int column);

} // namespace mark1
