#include "mark1/files/tables/column_survey.hpp"

#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/tables/numbers.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace mark1 {
namespace {

constexpr std::size_t most_values = 200;
/// In fewer rows, a column may well run like the label, or like a counter, by chance.
constexpr int fewest_telling_rows = 5;

/// Whether the values of one column have so far gone one to one with those of the label.
struct Pairing {
    int column;
    std::map<std::string, int> classes{};
    int rows = 0;
};

bool is_headed_id(const std::string& heading) {
    const std::string name = folded(heading);
    return name == "id" || name == "#" || name == "nr" || name == "nr." ||
           name.starts_with("unnamed: ") || name.ends_with("_id") || name.ends_with(" id") ||
           name.ends_with("-id") || name.ends_with(".id") || heading.ends_with("Id") ||
           (heading.ends_with("ID") && heading != in_capitals(heading));
}

/// These may also head a measurement, so the values have their say too.
bool may_head_row_numbers(const std::string& heading) {
    constexpr std::array names{"no",  "no.", "n",      "num", "number", "index", "idx",
                               "row", "rad", "nummer", "č.",  "číslo",  "p.č."};
    const std::string name = folded(heading);
    return std::ranges::count(names, name.substr(name.find_last_of(" _") + 1)) > 0;
}

} // namespace

void ColumnSurvey::add(std::string_view cell, std::optional<double> number) {
    ++rows_;
    if (number) {
        add_number(*number);
    } else if (is_missing(cell)) {
        dashes_ += static_cast<int>(cell == "-");
        return;
    } else {
        ++words_;
        with_other_unit_ += static_cast<int>(split_unit(cell).has_value());
    }
    if (spellings_.size() > most_values) {
        return;
    }
    if (spellings_.contains(cell)) {
        repeats_ = true;
    } else {
        spellings_.emplace(cell);
    }
}

void ColumnSurvey::add_number(double number) {
    const bool first = numbers_++ == 0;
    zeros_ += static_cast<int>(number == 0);
    whole_ = whole_ && number == std::floor(number);
    steps_of_one_ += static_cast<int>(!first && number == previous_ + 1);
    previous_ = number;
    rising_ = rising_ && (first || number > highest_);
    lowest_ = first ? number : std::min(lowest_, number);
    highest_ = first ? number : std::max(highest_, number);
}

ColumnSurvey::Kind ColumnSurvey::kind() const {
    if (numbers_ + words_ == 0) {
        return Kind::empty;
    }
    if (only_slips(words_, numbers_ + words_)) {
        return Kind::numbers;
    }
    if (with_other_unit_ == words_) {
        return Kind::mixed_units;
    }
    return numbers_ > 0 ? Kind::mixed : Kind::text;
}

std::vector<std::string> ColumnSurvey::values() const {
    Spellings names;
    if (has_signs()) {
        names.add("-");
    }
    if (spellings_.size() <= most_values) {
        for (const std::string& spelling : spellings_) {
            names.add(as_class_name(spelling));
        }
    }
    return names.names();
}

bool ColumnSurvey::has_signs() const {
    return dashes_ > 0 && spellings_.contains("+");
}

bool ColumnSurvey::lacks_class(std::string_view cell) const {
    return is_missing(cell) && (cell != "-" || !has_signs());
}

bool ColumnSurvey::could_be_label() const {
    constexpr int small_table = 10;
    const int filled = numbers_ + words_ + (has_signs() ? dashes_ : 0);
    const int different = size_of(values());
    return filled * 2 > rows_ && different >= 2 &&
           (different == 2 || different * 2 <= filled ||
            (numbers_ == 0 && filled <= small_table && different < filled));
}

bool ColumnSurvey::counts_rows() const {
    // Larger ones that go up are the times of a clock.
    constexpr double highest_row_number = 1e8;
    constexpr int fewest_shuffled = 12;
    return kind() == Kind::numbers && whole_ && !repeats_ && lowest_ >= 0 &&
           highest_ < highest_row_number &&
           numbers_ >= (rising_ ? fewest_telling_rows : fewest_shuffled) &&
           highest_ - lowest_ < numbers_ + std::floor(numbers_ / (rising_ ? 6.0 : 12.0));
}

Steps<TableSurvey> survey_columns(const Table& table, std::vector<int> columns) {
    TableSurvey survey(table.columns().size());
    const Table::TakeRow look_at = [&](const CsvRow& row) {
        for (const int column : columns) {
            survey[column].add(row[column], table.likely_number(row, column));
        }
    };
    co_await table.each_row_in_steps(look_at);
    co_return survey;
}

Steps<std::vector<int>> copies_of(const Table& table, const TableSurvey& survey, int label,
                                  std::vector<int> suspects) {
    const std::size_t class_count = survey[label].values().size();
    std::vector<Pairing> pairings;
    for (const int column : suspects) {
        if (column != label && class_count > 1 && survey[column].values().size() == class_count) {
            pairings.push_back({column});
        }
    }
    Spellings classes;
    const Table::TakeRow compare = [&](const CsvRow& row) {
        if (pairings.empty() || survey[label].lacks_class(row[label])) {
            return;
        }
        const int of_row = classes.add(row[label]);
        for (Pairing& pairing : pairings) {
            if (const std::string_view cell = row[pairing.column]; !is_missing(cell)) {
                const bool agrees = pairing.classes.emplace(cell, of_row).first->second == of_row;
                pairing.rows = agrees ? pairing.rows + 1 : -1;
            }
        }
        std::erase_if(pairings, [](const Pairing& pairing) { return pairing.rows < 0; });
    };
    if (!pairings.empty()) {
        co_await table.each_row_in_steps(compare);
    }
    std::vector<int> copies;
    for (const Pairing& pairing : pairings) {
        if (pairing.rows >= fewest_telling_rows) {
            copies.push_back(pairing.column);
        }
    }
    co_return copies;
}

RowNumbers row_numbers_in(const Table& table, const TableSurvey& survey, int column) {
    const ColumnSurvey& values = survey[column];
    const std::string& heading = table.columns()[column].name;
    if (values.kind() != ColumnSurvey::Kind::numbers || !values.whole() ||
        !table.columns()[column].unit.empty()) {
        return RowNumbers::no;
    }
    // R and pandas give their row numbers no heading.
    if ((heading.empty() && column == 0) || is_headed_id(heading) ||
        ((values.counts_rows() || values.mostly_counts_up()) && may_head_row_numbers(heading))) {
        return RowNumbers::by_heading;
    }
    return values.counts_rows() ? RowNumbers::by_values_alone : RowNumbers::no;
}

} // namespace mark1
