#include "mark1/files/sets/pixel_table.hpp"

#include "mark1/files/sets/pixel_columns.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/tables/left_out.hpp"
#include "mark1/files/tables/numbers.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

int full_scale(const Table& table, const std::vector<int>& pixels) {
    double highest = 0;
    for (const CsvRow& row : table.sample()) {
        for (const int column : pixels) {
            highest = std::max(highest, table.number(row, column).value_or(0));
        }
    }
    return full_scale_for(highest);
}

/// Empty if it is missing.
std::string class_in(const Table& table, const CsvRow& row, const std::vector<int>& labels) {
    if (labels.size() == 1) {
        // A sign such as "-" or "?" may well be what the picture shows.
        const std::string_view cell = row[labels.front()];
        return as_class_name(cell.size() > 1 && is_missing(cell) ? "" : cell);
    }
    const auto place = sole_one_in(table, row, labels);
    if (!place) {
        return {};
    }
    return table.has_header() ? table.name_of(labels[*place]) : std::to_string(*place);
}

} // namespace

Steps<CardSet> read_pixel_table(std::string_view bytes, std::string source,
                                std::optional<std::string> label) {
    const Table table = co_await stage(0, 5, Table::in_steps(bytes, std::move(source)));
    const PixelColumns columns = co_await stage(5, 20, find_pixel_columns(table, std::move(label)));
    const auto side = static_cast<int>(std::lround(std::sqrt(columns.pixels.size())));
    const int scale = full_scale(table, columns.pixels);

    CardSet set;
    Spellings spellings;
    int incomplete = 0;
    const auto add_card = [&](const CsvRow& row) {
        Picture picture(side, side);
        const std::string name = class_in(table, row, columns.labels);
        bool whole = !name.empty();
        for (int pixel = 0; pixel < size_of(columns.pixels); ++pixel) {
            const auto value = table.number(row, columns.pixels[pixel]);
            // Bipolar tables have -1 for paper.
            if (value > scale || value.value_or(0) < -1) {
                throw InputError(
                    message("{1}, line {2}: “{3}” is outside this table's pixel values, 0 to {4}",
                            table.source(), row.line, row[columns.pixels[pixel]], scale));
            }
            whole = whole && value;
            picture.ink()[pixel] = static_cast<std::uint8_t>(
                std::lrint(std::max(0.0, value.value_or(0)) * Picture::full_ink / scale));
        }
        if (whole) {
            set.cards.push_back(
                {std::make_shared<const Picture>(std::move(picture)), spellings.add(name)});
        } else {
            ++incomplete;
        }
    };
    co_await stage(20, 100, table.each_row_in_steps(add_card));
    set.classes = spellings.names();
    set.notes.tables = {columns.use};
    set.remarks = sentences_on(columns.use);
    if (incomplete > 0) {
        set.remarks.push_back(rows_left_out(table.source(), incomplete));
    }
    co_return set;
}

} // namespace mark1
