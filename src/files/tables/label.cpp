#include "mark1/files/tables/label.hpp"

#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {
namespace {

using ColumnList = std::vector<int>;

/// The first few, which are all that the question lists.
std::span<const int> first_of(const ColumnList& columns) {
    constexpr std::size_t most = 24;
    return std::span(columns).first(std::min(most, columns.size()));
}

Message question_about(const Table& table, const ColumnList& columns) {
    std::vector<std::string> keys;
    for (const int column : first_of(columns)) {
        keys.push_back(table.key_of(column));
    }
    const bool needs_quotes = keys.back().find_first_of(" ()&;|<>*?#$") != std::string::npos;
    return message("{1}: any of these columns may be the label: {2}. Choose one with --label, as "
                   "in --label {3}",
                   table.source(), listed(keys),
                   needs_quotes ? '\'' + keys.back() + '\'' : keys.back());
}

/// The columns that could be the label, by their kind.
struct LabelCandidates {
    ColumnList measured; ///< All that hold something else than row numbers.
    ColumnList worded;
    ColumnList repeating_words;
    ColumnList codes;      ///< A few numbers, again and again.
    ColumnList two_valued; ///< Those of the codes that give just two classes.
    std::optional<int> first_numeric;
    int numeric = 0; ///< Columns of numbers that are not all the same.

    LabelCandidates(const Table& table, const TableSurvey& survey,
                    const std::vector<std::string>& classes) {
        constexpr int most_codes = 10;
        for (int column = 0; column < size_of(survey); ++column) {
            const ColumnSurvey& its = survey[column];
            if (its.kind() == ColumnSurvey::Kind::empty ||
                row_numbers_in(table, survey, column) != RowNumbers::no) {
                continue;
            }
            measured.push_back(column);
            const auto values = its.values();
            const auto has = [&](const auto& name) { return find_name(values, name).has_value(); };
            if (its.kind() != ColumnSurvey::Kind::numbers) {
                worded.push_back(column);
                if (classes.empty() ? its.could_be_label() : std::ranges::any_of(classes, has)) {
                    repeating_words.push_back(column);
                }
                continue;
            }
            first_numeric = first_numeric.value_or(column);
            numeric += static_cast<int>(values.size() != 1);
            if (its.could_be_label() && size_of(table.sample()) >= 4 &&
                size_of(values) <= most_codes && (its.whole() || column == size_of(survey) - 1) &&
                std::ranges::all_of(classes, has)) {
                codes.push_back(column);
                if (values.size() == 2 || !classes.empty()) {
                    two_valued.push_back(column);
                }
            }
        }
    }

    [[nodiscard]] ColumnList likeliest() const {
        const int last = measured.back();
        const auto ends_with_last = [&](const ColumnList& list) {
            return !list.empty() && list.back() == last;
        };
        // Where every input is a yes or a no, two values say nothing about a column.
        const ColumnList rivals = size_of(two_valued) == numeric && numeric > 1
                                      ? ColumnList{two_valued.back()}
                                      : two_valued;
        if (!repeating_words.empty()) {
            return repeating_words == ColumnList{last} ? repeating_words
                                                       : joined(repeating_words, rivals);
        }
        if (ends_with_last(rivals)) {
            return joined({last}, rivals.front() == first_numeric ? ColumnList{rivals.front()}
                                                                  : ColumnList{});
        }
        if (!codes.empty()) {
            // Labels stand at an end. One in the middle may be an input for a last column of
            // amounts.
            const ColumnList likely = rivals.empty() ? codes : rivals;
            return likely.front() == first_numeric && !ends_with_last(codes)
                       ? likely
                       : joined(likely, {last});
        }
        return worded.empty() ? ColumnList{last} : worded;
    }

    static ColumnList joined(const ColumnList& some, const ColumnList& more) {
        ColumnList all;
        std::ranges::set_union(some, more, std::back_inserter(all));
        return all;
    }
};

} // namespace

UnclearLabel::UnclearLabel(const Table& table, const TableSurvey& survey,
                           const std::vector<int>& columns)
    : InputError(question_about(table, columns)) {
    constexpr std::size_t most_shown = 3;
    for (const int column : first_of(columns)) {
        std::vector<std::string> values = survey[column].values();
        if (values.size() > most_shown) {
            values.resize(most_shown);
            values.emplace_back("…");
        }
        choices_.push_back({table.key_of(column), abridged(listed(values))});
    }
}

Steps<int> sole_label(const Table& table, const TableSurvey& survey, std::vector<int> candidates) {
    const auto worded = std::ranges::find_if(candidates, [&](int column) {
        return survey[column].kind() != ColumnSurvey::Kind::numbers;
    });
    const int best = worded != candidates.end() ? *worded : candidates.back();
    const std::vector<int> copies = co_await copies_of(table, survey, best, candidates);
    std::erase_if(candidates,
                  [&](int column) { return std::ranges::binary_search(copies, column); });
    if (candidates.size() > 1) {
        throw UnclearLabel(table, survey, candidates);
    }
    co_return best;
}

Steps<int> find_label(const Table& table, const TableSurvey& survey,
                      std::vector<std::string> classes) {
    std::vector<int> candidates = table.columns_headed_label();
    if (candidates.empty()) {
        const LabelCandidates all(table, survey, classes);
        candidates = all.measured.empty() ? ColumnList{size_of(survey) - 1} : all.likeliest();
    }
    co_return co_await sole_label(table, survey, std::move(candidates));
}

} // namespace mark1
