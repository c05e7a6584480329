#include "mark1/experiments/results_table.hpp"

#include "mark1/files/tables/csv.hpp"

#include <algorithm>
#include <iomanip>

namespace mark1 {
namespace {

std::string text_of(const TableCell& table_cell, CsvStyle style) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(4);
    std::visit(
        [&]<typename Value>(const Value& value) {
            if constexpr (!std::is_same_v<Value, std::monostate>) {
                text << value;
            }
        },
        table_cell.value);
    std::string cell = text.str();
    if (std::holds_alternative<double>(table_cell.value)) {
        std::ranges::replace(cell, '.', style.decimal_mark);
    }
    return cell;
}

/// No cell holds the separator or a quote.
std::string csv_line(const std::vector<std::string>& cells, char separator) {
    std::string line;
    for (const std::string& cell : cells) {
        line.append(cell).push_back(separator);
    }
    line.pop_back();
    return line;
}

} // namespace

std::vector<std::vector<std::string>> results_table(const Results& results, CsvStyle style) {
    std::vector<std::vector<std::string>> table(1);
    for (const TableCell& table_cell : results.cells(results.rows.front())) {
        table.front().push_back(table_cell.key);
    }
    for (const Row& row : results.rows) {
        auto& cells = table.emplace_back();
        for (const TableCell& table_cell : results.cells(row)) {
            cells.push_back(text_of(table_cell, style));
        }
    }
    return table;
}

std::string results_csv(const Results& results, CsvStyle style) {
    const auto table = results_table(results, style);
    std::ostringstream out = begin_csv(csv_line(table.front(), ','), 0, style);
    for (const auto& cells : std::span(table).subspan(1)) {
        out << csv_line(cells, style.separator()) << "\r\n";
    }
    return out.str();
}

} // namespace mark1
