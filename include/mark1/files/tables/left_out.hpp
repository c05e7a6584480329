#pragma once

#include "mark1/files/tables/column_survey.hpp"
#include "mark1/learning/cards.hpp"

#include <map>

// The words for what is not used of a table.

namespace mark1 {

enum class Unused : std::uint8_t {
    empty,
    text,
    mixed,
    mixed_units,
    no_heading,
    row_numbers,
    copy_of_label,
    not_chosen,
    no_room
};

/// Why a column of this kind is no input, if it is none.
std::optional<Unused> unused_for(ColumnSurvey::Kind kind);

/// `unused` is by column. One with neither a heading nor a value is no column to speak of.
ColumnUse column_use(const Table& table, std::string label, const std::map<int, Unused>& unused);

/// A sentence for the label, and one for each reason to leave columns out.
std::vector<Message> sentences_on(const ColumnUse& use);

/// The columns' names, listed under each reason.
std::vector<ColumnUse::LeftOut> grouped_by_reason(const std::vector<ColumnUse::LeftOut>& columns);

} // namespace mark1
