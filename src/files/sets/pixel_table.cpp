#include "mark1/files/sets/pixel_table.hpp"

#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/stages.hpp"
#include "mark1/files/tables/numbers.hpp"
#include "mark1/files/tables/table.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

/// The first column, unless the header or the values show that it is the last.
int label_column(const Table& table, int first) {
    const int last = size_of(table.columns()) - 1;
    if (const auto named = table.column_named_label(); named == first || named == last) {
        return *named;
    }
    const auto varies = [&](int column) {
        return std::ranges::any_of(table.sample(), [&](const CsvRow& row) {
            return row[column] != table.sample().front()[column];
        });
    };
    const auto& columns = table.columns();
    const bool at_the_end =
        columns[first].numeric && (!columns[last].numeric || (!varies(first) && varies(last)));
    return at_the_end ? last : first;
}

/// The value that means full ink: 1, 16 as in the UCI digits, 255 or 65535.
int full_scale(const Table& table, int first_pixel, int pixels) {
    double highest = 0;
    for (const CsvRow& row : table.sample()) {
        for (int pixel = 0; pixel < pixels; ++pixel) {
            highest = std::max(highest, table.number(row, first_pixel + pixel).value_or(0));
        }
    }
    for (const int scale : {1, 16, 255}) {
        if (highest <= scale) {
            return scale;
        }
    }
    return 65'535;
}

} // namespace

Steps<CardSet> read_pixel_table(std::string_view bytes, std::string source) {
    const Table table = co_await stage(0, 5, Table::in_steps(bytes, std::move(source)));
    const int first = table.has_header() && table.columns().front().name.empty() ? 1 : 0;
    const int pixels = size_of(table.columns()) - first - 1;
    const auto side = static_cast<int>(std::lround(std::sqrt(pixels)));
    if (side < 2 || side * side != pixels) {
        throw InputError(message(
            "{1}: a table of pixels has a label and a square number of values in each row, such as "
            "25 or 784, but this one has {2}. For a table of measurements, use “mark1 fit”",
            table.source(), pixels));
    }
    const int label = label_column(table, first);
    const int first_pixel = label == first ? first + 1 : first;
    const int scale = full_scale(table, first_pixel, pixels);

    CardSet set;
    Spellings spellings;
    int incomplete = 0;
    const auto add_card = [&](const CsvRow& row) {
        Picture picture(side, side);
        bool whole = !row[label].empty();
        for (int pixel = 0; pixel < pixels; ++pixel) {
            const auto value = table.number(row, first_pixel + pixel);
            // Bipolar tables have -1 for paper.
            if (value > scale || value.value_or(0) < -1) {
                throw InputError(
                    message("{1}, line {2}: “{3}” is outside this table's pixel values, 0 to {4}",
                            table.source(), row.line, row[first_pixel + pixel], scale));
            }
            whole = whole && value;
            picture.ink()[pixel] = static_cast<std::uint8_t>(
                std::lrint(std::max(0.0, value.value_or(0)) * Picture::full_ink / scale));
        }
        if (whole) {
            set.cards.push_back(
                {std::make_shared<const Picture>(std::move(picture)), spellings.add(row[label])});
        } else {
            ++incomplete;
        }
    };
    co_await stage(5, 100, table.each_row_in_steps(add_card));
    set.classes = spellings.names();
    if (incomplete > 0) {
        set.remarks.push_back(rows_left_out(table.source(), incomplete));
    }
    co_return set;
}

} // namespace mark1
