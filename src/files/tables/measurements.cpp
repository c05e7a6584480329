#include "mark1/files/tables/measurements.hpp"

#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/tables/numbers.hpp"
#include "mark1/files/text.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/support/message.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {
namespace {

std::vector<std::string> names_of(const Table& table, const std::vector<int>& columns) {
    std::vector<std::string> names;
    names.reserve(columns.size());
    for (const int column : columns) {
        names.push_back(table.columns()[column].name);
    }
    return names;
}

std::vector<int> filled_columns(const Table& table, bool numeric) {
    std::vector<int> found;
    for (int place = 0; place < size_of(table.columns()); ++place) {
        // A column with no name under a header is the row numbers that R and pandas add.
        const Table::Column& column = table.columns()[place];
        if (column.filled && column.numeric == numeric && !(numeric && column.name.empty())) {
            found.push_back(place);
        }
    }
    return found;
}

int label_column(const Table& table, const TableChoice& choice) {
    if (choice.label) {
        return table.column(*choice.label);
    }
    if (const auto named = table.column_named_label()) {
        return *named;
    }
    const std::vector<int> worded = filled_columns(table, false);
    std::vector<int> fitting = worded;
    if (worded.size() > 1) {
        // A column of remarks or of names is no label: few of its cells are filled, or few repeat.
        std::erase_if(fitting, [&](int column) {
            Spellings values;
            int filled = 0;
            for (const CsvRow& row : table.sample()) {
                if (!is_missing(row[column])) {
                    values.add(row[column]);
                    ++filled;
                }
            }
            const int different = size_of(values.names());
            return choice.classes.empty()
                       ? filled * 2 <= size_of(table.sample()) || different < 2 ||
                             (different > 2 && different * 2 > filled)
                       : !values.find(choice.classes.front());
        });
    }
    fitting.resize(choice.for_a_plane ? std::min<std::size_t>(1, fitting.size()) : fitting.size());
    if (fitting.size() != 1 && !worded.empty()) {
        throw InputError(
            message("{1}: any of these columns may be the label: {2}. Choose one with --label",
                    table.source(), listed(names_of(table, worded))));
    }
    return worded.empty() ? size_of(table.columns()) - 1 : fitting.front();
}

std::vector<int> input_columns(const Table& table, const TableChoice& choice, int label) {
    std::vector<int> inputs;
    for (const std::string& name : choice.columns) {
        inputs.push_back(table.column(name));
    }
    if (std::ranges::count(inputs, label) > 0) {
        throw InputError(message("{1}: column “{2}” cannot be both an input and the label",
                                 table.source(), table.columns()[label].name));
    }
    if (inputs.empty()) {
        inputs = filled_columns(table, true);
        std::erase(inputs, label);
    }
    if (inputs.empty()) {
        throw InputError(message("{1}: has no column of numbers beside the label", table.source()));
    }
    if (choice.for_a_plane && inputs.size() < 2) {
        throw InputError(message(
            "{1}: the plane needs two columns of numbers, and one with the class", table.source()));
    }
    inputs.resize(choice.for_a_plane ? 2 : inputs.size());
    return inputs;
}

std::vector<std::string> two_classes(const Table& table, const TableChoice& choice, int label,
                                     Spellings& spellings) {
    table.for_each_row([&](const CsvRow& row) {
        if (!is_missing(row[label])) {
            spellings.add(row[label]);
        }
    });
    std::vector<std::string> all = spellings.names();
    std::ranges::sort(all);
    std::vector<std::string> chosen;
    for (const std::string& name : choice.classes) {
        const auto known = spellings.find(name);
        if (!known) {
            throw InputError(
                message("{1}: has no class “{2}”; it has {3}", table.source(), name, listed(all)));
        }
        chosen.push_back(spellings.names()[*known]);
    }
    chosen = chosen.empty() ? all : chosen;
    // Many different values are measurements, not classes.
    if (choice.for_a_plane && chosen.size() > 2 && chosen.size() <= 10) {
        chosen.resize(2);
    }
    if (chosen.size() != 2 || chosen[0] == chosen[1]) {
        throw InputError(message(
            "{1}: two classes are needed, and column “{2}” has {3}: {4}. Pick two with --classes, "
            "or another column with --label",
            table.source(), table.columns()[label].name, all.size(), listed(all)));
    }
    return chosen;
}

} // namespace

Measurements read_measurements(const Table& table, const TableChoice& choice) {
    const int label = label_column(table, choice);
    const std::vector<int> inputs = input_columns(table, choice, label);
    Spellings spellings;
    Measurements found{names_of(table, inputs),
                       table.columns()[label].name,
                       two_classes(table, choice, label, spellings),
                       {size_of(inputs), {}, {}}};
    const auto first = spellings.find(found.classes[0]);
    const auto second = spellings.find(found.classes[1]);
    std::vector<double> values;
    table.for_each_row([&](const CsvRow& row) {
        const auto named = spellings.find(row[label]);
        if (named && named != first && named != second) {
            return;
        }
        values.clear();
        for (const int column : inputs) {
            if (const auto value = table.number(row, column)) {
                values.push_back(*value);
            }
        }
        if (named && values.size() == inputs.size()) {
            found.examples.add(values, named == second);
        } else {
            ++found.incomplete_rows;
        }
    });
    for (const bool is_second : {false, true}) {
        if (std::ranges::count(found.examples.second_class, is_second) == 0) {
            throw InputError(message("{1}: every row of “{2}” has a missing value", table.source(),
                                     found.classes[is_second ? 1 : 0]));
        }
    }
    return found;
}

} // namespace mark1
