#include "mark1/files/tables/left_out.hpp"

#include <algorithm>

namespace mark1 {
namespace {

Message reason_for(Unused unused) {
    switch (unused) {
    case Unused::empty:
        return message("no values");
    case Unused::text:
        return message("text, not numbers");
    case Unused::mixed:
        return message("numbers mixed with text");
    case Unused::mixed_units:
        return message("different units");
    case Unused::no_heading:
        return message("no heading");
    case Unused::row_numbers:
        return message("row numbers");
    case Unused::copy_of_label:
        return message("a copy of the label");
    case Unused::not_chosen:
        return message("not chosen");
    case Unused::no_room:
        break;
    }
    return message("the plot has room for only two");
}

} // namespace

std::optional<Unused> unused_for(ColumnSurvey::Kind kind) {
    switch (kind) {
    case ColumnSurvey::Kind::empty:
        return Unused::empty;
    case ColumnSurvey::Kind::mixed:
        return Unused::mixed;
    case ColumnSurvey::Kind::mixed_units:
        return Unused::mixed_units;
    case ColumnSurvey::Kind::text:
        return Unused::text;
    default:
        return std::nullopt;
    }
}

ColumnUse column_use(const Table& table, std::string label, const std::map<int, Unused>& unused) {
    ColumnUse use{table.source(), std::move(label)};
    for (const auto& [column, why] : unused) {
        if (why != Unused::empty || (table.has_header() && !table.columns()[column].name.empty())) {
            use.left_out.push_back({table.name_of(column), reason_for(why)});
        }
    }
    return use;
}

std::vector<ColumnUse::LeftOut> grouped_by_reason(const std::vector<ColumnUse::LeftOut>& columns) {
    std::vector<ColumnUse::LeftOut> groups;
    std::vector<std::vector<std::string>> names;
    const auto words = [](const ColumnUse::LeftOut& one) {
        return std::string_view(one.reason.pattern);
    };
    for (const auto& column : columns) {
        const std::size_t group = std::ranges::find(groups, words(column), words) - groups.begin();
        if (group == groups.size()) {
            groups.push_back(column);
            names.emplace_back();
        }
        names[group].push_back(column.column);
    }
    for (std::size_t group = 0; group < groups.size(); ++group) {
        groups[group].column = listed(names[group]);
    }
    return groups;
}

std::vector<Message> sentences_on(const ColumnUse& use) {
    std::vector<Message> sentences{
        message("{1}: the classes come from column “{2}”", use.source, use.label)};
    for (const auto& [columns, reason] : grouped_by_reason(use.left_out)) {
        sentences.push_back(
            message("{1}: these columns are left out: {2} ({3})", use.source, columns, reason));
    }
    return sentences;
}

} // namespace mark1
