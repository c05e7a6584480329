#include "mark1/exhibit/kiosk/daily_counts.hpp"

#include "mark1/exhibit/failure.hpp"
#include "mark1/files/tables/table.hpp"

#include <algorithm>

namespace mark1 {

DailyCounts::DailyCounts(Path file) : file_(std::move(file)) {
    std::error_code ignored;
    if (!std::filesystem::exists(file_, ignored)) {
        return;
    }
    try {
        const std::string bytes = read_file(file_);
        const Table table(bytes, file_.string());
        const std::array columns{table.column("visits"), table.column("tested"),
                                 table.column("taught")};
        table.for_each_row([&](const CsvRow& row) {
            std::ranges::transform(columns, days_[row.cells.front()].begin(), [&](int column) {
                return static_cast<int>(
                    std::clamp(table.number(row, column).value_or(0), 0.0, 1e9));
            });
        });
    } catch (const InputError& error) {
        // It is set aside, since the next visit would write over it.
        std::filesystem::rename(file_, Path(file_) += ".damaged", ignored);
        reading_trouble_ = error.cause();
    }
}

void DailyCounts::count_visit(const std::string& date, bool tested, bool taught) {
    auto& [visits, tests, teachings] = days_[date];
    ++visits;
    tests += static_cast<int>(tested);
    teachings += static_cast<int>(taught);
    while (days_.size() > days_kept) {
        days_.erase(days_.begin());
    }
    if (file_.empty()) {
        return;
    }
    std::string text = "date,visits,tested,taught\n";
    for (const auto& [day, counts] : days_) {
        text += csv_text(day);
        for (const int count : counts) {
            text.append(",").append(std::to_string(count));
        }
        text += '\n';
    }
    writing_trouble_ = failure_of([&] {
        std::error_code ignored;
        std::filesystem::create_directories(file_.parent_path(), ignored);
        write_file(file_, text);
    });
}

} // namespace mark1
