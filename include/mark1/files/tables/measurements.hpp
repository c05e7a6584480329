#pragma once

#include "mark1/files/tables/table.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/learning/schoolbook/perceptron.hpp"

namespace mark1 {

/// Which parts of a table to learn from. What is left empty is worked out, if that is safe.
struct TableChoice {
    std::vector<std::string> columns{};
    std::optional<std::string> label{};
    std::vector<std::string> classes{};
    /// For a plot: the first two columns and classes of any more.
    bool for_a_plane = false;
};

/// A table's rows of two classes, for the small perceptron.
struct Measurements {
    std::vector<std::string> columns;
    std::vector<std::string> units; ///< What stood with each column's numbers, if anything.
    ColumnUse use;
    std::vector<std::string> classes;
    std::vector<std::string> other_classes;
    Examples examples;
    int incomplete_rows = 0; ///< Left out for a missing value.

    /// With its unit.
    [[nodiscard]] std::string heading(int input) const;
};

/// Throws `UnclearLabel` if it has to ask.
Steps<Measurements> read_measurements_in_steps(const Table& table, TableChoice choice);
inline Measurements read_measurements(const Table& table, const TableChoice& choice = {}) {
    return read_measurements_in_steps(table, choice).finish();
}

} // namespace mark1
