#pragma once

#include "mark1/files/tables/column_survey.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

/// More than one column may hold the classes, and the user has to say which.
class UnclearLabel : public InputError {
public:
    struct Choice {
        std::string column; ///< As `Table::column` takes it.
        std::string values; ///< The first few.
    };

    using Choices = std::vector<Choice>;

    UnclearLabel(const Table& table, const TableSurvey& survey, const std::vector<int>& columns);

    [[nodiscard]] const Choices& choices() const { return choices_; }

private:
    Choices choices_;
};

/// The one candidate, not counting copies of it; of those, one with words is the best. Throws
/// `UnclearLabel` if there are more.
Steps<int> sole_label(const Table& table, const TableSurvey& survey, std::vector<int> candidates);

/// The label of a table of measurements. If `classes` are named, it must have them.
Steps<int> find_label(const Table& table, const TableSurvey& survey,
                      std::vector<std::string> classes);

} // namespace mark1
