#pragma once

#include "mark1/files/saves/json_field.hpp"
#include "mark1/learning/evaluation.hpp"

#include <iosfwd>
#include <string_view>

namespace mark1::cli {

/// A name from a file, with any control codes made harmless to a terminal.
std::string printable(std::string_view text);

void complain(std::ostream& err, std::string_view cause);
void print_remarks(std::ostream& err, const std::vector<Message>& remarks);

/// "97.5% (39 of 40)"
std::string score(int right, int all);
inline std::string score(const Evaluation& result) {
    return score(result.right(), result.cards);
}

/// "512 A-units, randomly wired, and 8 R-units"
std::string describe(const Learner& learner);

void print_table(std::ostream& out, const std::vector<std::vector<std::string>>& rows);
/// Broken into lines that fit a terminal.
void print_paragraph(std::ostream& out, const std::string& text);
/// A line each, or as JSON under `key`.
void print_names(std::ostream& out, const char* key, const std::vector<std::string>& names,
                 bool as_json);

/// The label column and the columns left out, under headings that are `indent` wide.
void print_column_use(std::ostream& out, const ColumnUse& use, int indent, bool with_source);
/// The same for each table, and the count of the files left out.
void print_notes(std::ostream& out, const ReadingNotes& notes, int indent);
/// `report` with the keys that say the same.
Json with_column_use(Json report, const ColumnUse& use);
Json with_notes(Json report, const ReadingNotes& notes);

void print_confusion(std::ostream& out, const std::vector<std::string>& classes,
                     const Evaluation& result);

} // namespace mark1::cli
