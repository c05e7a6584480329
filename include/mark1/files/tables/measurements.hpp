#pragma once

#include "mark1/files/tables/table.hpp"
#include "mark1/learning/perceptron.hpp"

namespace mark1 {

/// Which parts of a table to learn from. What is left empty is worked out, if that is safe.
struct TableChoice {
    std::vector<std::string> columns{};
    std::optional<std::string> label{};
    std::vector<std::string> classes{};
    /// For a plot, which names what it shows: the first two columns and classes of any more.
    bool for_a_plane = false;
};

/// A table's rows of two classes, for the small perceptron.
struct Measurements {
    std::vector<std::string> columns;
    std::string label;
    std::vector<std::string> classes;
    Examples examples;
    int incomplete_rows = 0; ///< Left out for a missing value.
};

Measurements read_measurements(const Table& table, const TableChoice& choice = {});

} // namespace mark1
