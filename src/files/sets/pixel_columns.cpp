#include "mark1/files/sets/pixel_columns.hpp"

#include "mark1/files/tables/label.hpp"
#include "mark1/files/tables/left_out.hpp"
#include "mark1/files/tables/numbers.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mark1 {
namespace {

bool is_square(int pixels) {
    const auto side = std::lround(std::sqrt(std::max(0, pixels)));
    return side >= 2 && side * side == pixels;
}

/// "pixel" for "pixel12", and "x" for "3x14".
std::string without_digits(std::string heading) {
    std::erase_if(heading, is_digit);
    return heading;
}

/// The corners of pictures are nearly always paper, while labels are spread over their classes.
bool is_label_and_corner(const ColumnSurvey& label, const ColumnSurvey& corner) {
    return label.values().size() > 2 && label.share_of_zeros() < 0.5 &&
           corner.share_of_zeros() > 0.8;
}

/// The values of the columns that are pixels, whichever end the label is at.
class InnerPixels {
public:
    InnerPixels(const Table& table, std::span<const int> columns) {
        for (const CsvRow& row : table.sample()) {
            for (const int column : columns) {
                if (const auto value = table.likely_number(row, column)) {
                    highest_ = std::max(highest_, *value);
                    lowest_ = std::min(lowest_, *value);
                    if (levels_.size() <= 2) {
                        levels_.insert(*value);
                    }
                }
            }
        }
    }

    [[nodiscard]] bool rule_out(const ColumnSurvey& column) const {
        const auto is_grey = [&](const std::string& cell) {
            const auto value = parse_number(cell);
            return !levels_.contains(value.value_or(lowest_));
        };
        const bool black_and_white = levels_.size() == 2;
        return column.highest() > full_scale_for(highest_) ||
               (black_and_white && std::ranges::any_of(column.values(), is_grey));
    }
    [[nodiscard]] bool is_paper_or_ink(double value) const {
        return value == lowest_ || value == highest_;
    }

private:
    std::set<double> levels_;
    double lowest_ = 0;
    double highest_ = 0;
};

class PixelColumnFinder {
public:
    explicit PixelColumnFinder(const Table& table) : table_(table), rest_(table.columns().size()) {
        std::iota(rest_.begin(), rest_.end(), 0);
    }

    Steps<PixelColumns> find(std::optional<std::string> chosen) {
        std::vector<int> candidates =
            chosen ? std::vector{table_.column(*chosen)} : table_.columns_headed_label();
        if (candidates.empty()) {
            candidates = label_by_kind_or_heading();
        }
        if (candidates.empty() && is_square(size_of(rest_) - 1) && !has_unnamed_first()) {
            candidates = label_beside_paper();
        }
        // Most tables are plain, and are spared a second reading.
        if (candidates.size() != 1 || !is_square(size_of(rest_) - 1) || has_unnamed_first()) {
            survey_ = co_await survey_columns(table_, doubtful(candidates));
            leave_out_non_pixels(candidates, chosen.has_value());
        }
        if (candidates.empty() && !is_square(size_of(rest_) - 1)) {
            if (const auto columns = one_for_each_class()) {
                co_return *columns;
            }
            throw not_square(size_of(rest_) - 1);
        }
        if (candidates.empty()) {
            candidates = label_by_values();
        }
        int label = candidates.front();
        if (candidates.size() > 1) {
            label = co_await sole_label(table_, survey_, candidates);
        }
        std::erase(rest_, label);
        if (!survey_.empty()) {
            const std::vector<int> copies =
                co_await copies_of(table_, survey_, label, doubtful(candidates));
            leave_out_the_others(copies);
        }
        if (!is_square(size_of(rest_))) {
            throw not_square(size_of(rest_));
        }
        PixelColumns found{rest_, {label}, column_use(table_, table_.name_of(label), unused_)};
        co_return found;
    }

private:
    [[nodiscard]] bool has_unnamed_first() const { return table_.columns().front().name.empty(); }

    /// The columns with words; or the end whose heading stands out from those of the pixels.
    [[nodiscard]] std::vector<int> label_by_kind_or_heading() const {
        const auto& columns = table_.columns();
        std::vector<int> found;
        std::ranges::copy_if(rest_, std::back_inserter(found), [&](int column) {
            return columns[column].filled && !columns[column].numeric;
        });
        if (found.empty() && is_square(size_of(rest_) - 1) && !has_unnamed_first()) {
            const auto stem = [&](int column) { return without_digits(columns[column].name); };
            std::ranges::copy_if(
                std::array{0, rest_.back()}, std::back_inserter(found),
                [&](int end) { return stem(1) == stem(2) && stem(end) != stem(1); });
        }
        return found;
    }

    /// An end with several classes in the first rows, where the pixel beside it and the other end
    /// are paper, as in MNIST.
    [[nodiscard]] std::vector<int> label_beside_paper() const {
        const auto sampled = [&](int column) {
            ColumnSurvey survey;
            for (const CsvRow& row : table_.sample()) {
                survey.add(row[column], table_.likely_number(row, column));
            }
            return survey;
        };
        const int last = rest_.back();
        for (const auto& [end, beside] : {std::pair{0, 1}, {last, last - 1}}) {
            const ColumnSurvey label = sampled(end);
            if (label.could_be_label() && is_label_and_corner(label, sampled(beside)) &&
                is_label_and_corner(label, sampled(last - end))) {
                return {end};
            }
        }
        return {};
    }

    /// The candidates, the two columns at each end, and those that hold no numbers.
    [[nodiscard]] std::vector<int> doubtful(const std::vector<int>& candidates) const {
        std::vector<int> numeric;
        std::set<int> found(candidates.begin(), candidates.end());
        for (int column = 0; column < size_of(table_.columns()); ++column) {
            table_.columns()[column].numeric ? numeric.push_back(column)
                                             : void(found.insert(column));
        }
        const int ends = std::min(2, size_of(numeric));
        found.insert(numeric.begin(), numeric.begin() + ends);
        found.insert(numeric.end() - ends, numeric.end());
        return {found.begin(), found.end()};
    }

    void drop_unused(std::vector<int>& columns) const {
        std::erase_if(columns, [&](int column) { return unused_.contains(column); });
    }

    void leave_out_non_pixels(std::vector<int>& candidates, bool chosen) {
        const bool any_fits = std::ranges::any_of(
            candidates, [&](int column) { return survey_[column].could_be_label(); });
        for (const int column : rest_) {
            const auto why = unused_for(survey_[column].kind());
            const bool stays = std::ranges::binary_search(candidates, column) &&
                               (chosen || survey_[column].could_be_label() ||
                                (!any_fits && is_square(size_of(rest_) - 1)));
            if (!table_.columns()[column].numeric && why && !stays) {
                unused_[column] = *why;
            }
        }
        drop_unused(rest_);
        // Labels 0 to 9 look like row numbers, so the first column stays if it may be the label.
        if (!rest_.empty() && candidates != std::vector{rest_.front()} &&
            (has_unnamed_first() || !is_square(size_of(rest_) - 1)) &&
            row_numbers_in(table_, survey_, rest_.front()) != RowNumbers::no) {
            unused_[rest_.front()] = Unused::row_numbers;
        }
        drop_unused(rest_);
        drop_unused(candidates);
    }

    void leave_out_the_others(const std::vector<int>& copies) {
        for (const int column : rest_) {
            const auto why = unused_for(survey_[column].kind());
            const bool numeric = table_.columns()[column].numeric;
            // One pixel may well tell the classes apart.
            if (std::ranges::binary_search(copies, column) &&
                !(numeric && is_square(size_of(rest_)))) {
                unused_[column] = Unused::copy_of_label;
            } else if (!numeric && why) {
                unused_[column] = *why;
            }
        }
        drop_unused(rest_);
    }

    /// Either end, or both if their values leave it open.
    [[nodiscard]] std::vector<int> label_by_values() const {
        const InnerPixels inner(table_, std::span(rest_).subspan(1, rest_.size() - 2));
        const auto alone = [&](const auto& test) -> std::optional<int> {
            const ColumnSurvey& first = survey_[rest_.front()];
            const ColumnSurvey& last = survey_[rest_.back()];
            if (test(first, last) == test(last, first)) {
                return std::nullopt;
            }
            return test(first, last) ? rest_.front() : rest_.back();
        };
        using Survey = const ColumnSurvey&;
        const auto is_no_pixel = [&](Survey end, Survey /*other*/) { return inner.rule_out(end); };
        const auto other_is_no_label = [&](Survey /*end*/, Survey other) {
            return other.lowest() == other.highest() ? inner.is_paper_or_ink(other.lowest())
                                                     : !other.whole() || other.values().empty();
        };
        const auto only_it_repeats = [](Survey end, Survey other) {
            return end.could_be_label() && !other.could_be_label() && other.values().size() > 1;
        };
        for (const auto found : {alone(is_no_pixel), alone(other_is_no_label),
                                 alone(is_label_and_corner), alone(only_it_repeats)}) {
            if (found) {
                return {*found};
            }
        }
        return {rest_.front(), rest_.back()};
    }

    /// The last columns, if each of them stands for a class.
    [[nodiscard]] std::optional<PixelColumns> one_for_each_class() const {
        constexpr int most_classes = 64;
        for (int classes = 2; classes <= most_classes; ++classes) {
            if (!is_square(size_of(rest_) - classes)) {
                continue;
            }
            const std::vector<int> labels(rest_.end() - classes, rest_.end());
            if (std::ranges::all_of(table_.sample(), [&](const CsvRow& row) {
                    return sole_one_in(table_, row, labels).has_value();
                })) {
                const std::string name =
                    table_.name_of(labels.front()) + "–" + table_.name_of(labels.back());
                return PixelColumns{{rest_.begin(), rest_.end() - classes},
                                    labels,
                                    column_use(table_, name, unused_)};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] InputError not_square(int pixels) const {
        return InputError(message(
            "{1}: a table of pixels has a label and a square number of values in each row, such as "
            "25 or 784, but this one has {2}. For a table of measurements, use “mark1 fit”",
            table_.source(), std::max(0, pixels)));
    }

    const Table& table_;
    std::vector<int> rest_; ///< The columns that may still be pixels.
    TableSurvey survey_;
    std::map<int, Unused> unused_;
};

} // namespace

Steps<PixelColumns> find_pixel_columns(const Table& table, std::optional<std::string> label) {
    PixelColumnFinder finder(table);
    co_return co_await finder.find(std::move(label));
}

int full_scale_for(double highest) {
    for (const int scale : {1, 16, 255, 256, 1023, 4095}) {
        if (highest <= scale) {
            return scale;
        }
    }
    return 65'535;
}

std::optional<int> sole_one_in(const Table& table, const CsvRow& row,
                               std::span<const int> columns) {
    const auto value = [&](int column) { return table.likely_number(row, column).value_or(-1); };
    const auto one = std::ranges::find(columns, 1.0, value);
    return one != columns.end() &&
                   std::ranges::count(columns, 0.0, value) == std::ssize(columns) - 1
               ? std::optional(static_cast<int>(one - columns.begin()))
               : std::nullopt;
}

} // namespace mark1
