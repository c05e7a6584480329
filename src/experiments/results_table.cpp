#include "mark1/experiments/reports.hpp"
#include "mark1/files/tables/csv.hpp"

#include <iomanip>

namespace mark1 {
namespace {

std::string text_of(const TableCell& table_cell) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(4);
    std::visit(
        [&]<typename Value>(const Value& value) {
            if constexpr (!std::is_same_v<Value, std::monostate>) {
                text << value;
            }
        },
        table_cell.value);
    return text.str();
}

/// No cell holds a comma or a quote.
std::string csv_line(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        line.append(cell).push_back(',');
    }
    line.pop_back();
    return line;
}

} // namespace

std::vector<std::vector<std::string>> results_table(const Results& results) {
    std::vector<std::vector<std::string>> table(1);
    for (const TableCell& table_cell : results.cells(results.rows.front())) {
        table.front().push_back(table_cell.key);
    }
    for (const Row& row : results.rows) {
        auto& cells = table.emplace_back();
        for (const TableCell& table_cell : results.cells(row)) {
            cells.push_back(text_of(table_cell));
        }
    }
    return table;
}

std::string results_csv(const Results& results) {
    const auto table = results_table(results);
    std::ostringstream out = begin_csv(csv_line(table.front()), 0);
    for (const auto& cells : std::span(table).subspan(1)) {
        out << csv_line(cells) << "\r\n";
    }
    return out.str();
}

} // namespace mark1
