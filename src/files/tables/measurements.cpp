#include "mark1/files/tables/measurements.hpp"

#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/tables/label.hpp"
#include "mark1/files/tables/left_out.hpp"
#include "mark1/files/tables/numbers.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <numeric>

namespace mark1 {
namespace {

class MeasurementReader {
public:
    MeasurementReader(const Table& table, TableChoice choice)
        : table_(table), choice_(std::move(choice)) {}

    Steps<Measurements> read() {
        std::vector<int> all(table_.columns().size());
        std::iota(all.begin(), all.end(), 0);
        survey_ = co_await stage(0, 35, survey_columns(table_, all));
        if (choice_.label) {
            label_ = table_.column(*choice_.label);
        } else {
            label_ = co_await stage(35, 40, find_label(table_, survey_, choice_.classes));
        }
        if (choice_.columns.empty()) {
            const std::vector<int> copies =
                co_await stage(40, 45, copies_of(table_, survey_, label_, all));
            find_inputs(copies);
        } else {
            take_chosen_inputs();
        }
        for (const int column : inputs_) {
            found_.columns.push_back(table_.name_of(column));
            found_.units.push_back(table_.columns()[column].unit);
        }
        found_.use = column_use(table_, table_.name_of(label_), unused_);
        co_await stage(45, 60, pick_two_classes());
        co_await stage(60, 100, read_rows());
        co_return std::move(found_);
    }

private:
    void take_chosen_inputs() {
        for (int column = 0; column < size_of(survey_); ++column) {
            const bool empty = survey_[column].kind() == ColumnSurvey::Kind::empty;
            unused_[column] = empty ? Unused::empty : Unused::not_chosen;
        }
        unused_.erase(label_);
        for (const std::string& name : choice_.columns) {
            inputs_.push_back(table_.column(name));
            unused_.erase(inputs_.back());
        }
        if (std::ranges::count(inputs_, label_) > 0) {
            throw InputError(message("{1}: column “{2}” cannot be both an input and the label",
                                     table_.source(), table_.name_of(label_)));
        }
    }

    void find_inputs(const std::vector<int>& copies) {
        // Columns that only look like row numbers, or like the label, are used if inputs run short.
        std::vector<int> reserves;
        for (int column = 0; column < size_of(survey_); ++column) {
            if (column == label_) {
                continue;
            }
            const RowNumbers numbering = row_numbers_in(table_, survey_, column);
            const bool is_copy = std::ranges::binary_search(copies, column);
            const auto for_its_kind = unused_for(survey_[column].kind());
            if (is_copy || for_its_kind) {
                unused_[column] = is_copy ? Unused::copy_of_label : *for_its_kind;
            } else if (numbering != RowNumbers::no) {
                unused_[column] = Unused::row_numbers;
            } else if (table_.columns()[column].name.empty()) {
                unused_[column] = Unused::no_heading;
            } else {
                inputs_.push_back(column);
            }
            if (numbering == RowNumbers::by_values_alone ||
                (is_copy && !for_its_kind && choice_.for_a_plane)) {
                reserves.push_back(column);
            }
        }
        for (; size_of(inputs_) < (choice_.for_a_plane ? 2 : 1) && !reserves.empty();
             reserves.pop_back()) {
            inputs_.push_back(reserves.back());
            unused_.erase(reserves.back());
        }
        std::ranges::sort(inputs_);
        choice_.for_a_plane ? keep_two_inputs() : check_for_an_input();
    }

    void keep_two_inputs() {
        if (inputs_.size() < 2) {
            throw InputError(message("{1}: to be plotted, the table needs two columns of numbers, "
                                     "and one that says what each row is",
                                     table_.source()));
        }
        for (; inputs_.size() > 2; inputs_.pop_back()) {
            unused_[inputs_.back()] = Unused::no_room;
        }
    }

    void check_for_an_input() const {
        if (!inputs_.empty()) {
            return;
        }
        const ColumnUse use = column_use(table_, {}, unused_);
        if (use.left_out.empty()) {
            throw InputError(
                message("{1}: has no column of numbers beside the label", table_.source()));
        }
        throw InputError(message(
            "{1}: has no column to learn from, since “{2}” is left out ({3}). Name the inputs "
            "with --columns",
            table_.source(), use.left_out.back().column, use.left_out.back().reason));
    }

    Steps<> pick_two_classes() {
        const Table::TakeRow note_class = [this](const CsvRow& row) {
            if (!survey_[label_].lacks_class(row[label_])) {
                spellings_.add(as_class_name(row[label_]));
            }
        };
        co_await table_.each_row_in_steps(note_class);
        std::vector<std::string> all = spellings_.names();
        std::ranges::sort(all);
        std::vector<std::string>& chosen = found_.classes;
        for (const std::string& name : choice_.classes) {
            const auto known = spellings_.find(name);
            if (!known) {
                throw InputError(message("{1}: has no class “{2}”; it has {3}", table_.source(),
                                         name, listed(all)));
            }
            chosen.push_back(spellings_.names()[*known]);
        }
        chosen = chosen.empty() ? all : chosen;
        // Many different values are measurements, not classes.
        if (choice_.for_a_plane && chosen.size() > 2 && chosen.size() <= 10) {
            chosen.resize(2);
        }
        if (chosen.size() != 2 || chosen[0] == chosen[1]) {
            throw InputError(message("{1}: two classes are needed, and column “{2}” has {3}: {4}. "
                                     "Pick two with --classes, "
                                     "or another column with --label",
                                     table_.source(), table_.name_of(label_), all.size(),
                                     listed(all)));
        }
        std::erase(all, chosen[0]);
        std::erase(all, chosen[1]);
        found_.other_classes = std::move(all);
    }

    Steps<> read_rows() {
        found_.examples = {size_of(inputs_), {}, {}};
        const auto first = spellings_.find(found_.classes[0]);
        const auto second = spellings_.find(found_.classes[1]);
        std::vector<double> values;
        const Table::TakeRow add_row = [&](const CsvRow& row) {
            const auto named = spellings_.find(as_class_name(row[label_]));
            if (named && named != first && named != second) {
                return;
            }
            values.clear();
            for (const int column : inputs_) {
                if (const auto value = table_.number(row, column)) {
                    values.push_back(*value);
                }
            }
            if (named && values.size() == inputs_.size()) {
                found_.examples.add(values, named == second);
            } else {
                ++found_.incomplete_rows;
            }
        };
        co_await table_.each_row_in_steps(add_row);
        for (const bool is_second : {false, true}) {
            if (std::ranges::count(found_.examples.second_class, is_second) == 0) {
                throw InputError(message("{1}: every row of “{2}” has a missing value",
                                         table_.source(), found_.classes[is_second ? 1 : 0]));
            }
        }
    }

    const Table& table_;
    TableChoice choice_;
    TableSurvey survey_;
    int label_ = 0;
    std::vector<int> inputs_;
    std::map<int, Unused> unused_;
    Spellings spellings_;
    Measurements found_;
};

} // namespace

std::string Measurements::heading(int input) const {
    const std::string& unit = units[input];
    const std::string in_brackets = '(' + unit + ')';
    return unit.empty() || columns[input].ends_with(in_brackets)
               ? columns[input]
               : columns[input] + ' ' + in_brackets;
}

Steps<Measurements> read_measurements_in_steps(const Table& table, TableChoice choice) {
    MeasurementReader reader(table, std::move(choice));
    co_return co_await reader.read();
}

} // namespace mark1
