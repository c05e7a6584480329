#include "mark1/cli/report.hpp"

#include "mark1/files/tables/left_out.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/message.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iomanip>
#include <ostream>
#include <sstream>

namespace mark1::cli {
void print_table(std::ostream& out, const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], to_code_points(row[column]).size());
        }
    }
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            out << std::string(2 + widths[column] - to_code_points(row[column]).size(), ' ')
                << row[column];
        }
        out << '\n';
    }
}

void print_paragraph(std::ostream& out, const std::string& text) {
    constexpr std::size_t line_length = 80;
    std::istringstream words(text);
    std::size_t used = 0;
    for (std::string word; words >> word;) {
        const bool fits = used + 1 + word.size() <= line_length;
        out << (used == 0 ? "" : fits ? " " : "\n") << word;
        used = (fits && used > 0 ? used + 1 : 0) + word.size();
    }
    out << '\n';
}

void print_names(std::ostream& out, const char* key, const std::vector<std::string>& names,
                 bool as_json) {
    if (as_json) {
        out << json_text({{key, Json(names)}});
        return;
    }
    for (const std::string& name : names) {
        out << name << '\n';
    }
}

std::string printable(std::string_view text) {
    std::u32string letters = to_code_points(text);
    std::ranges::replace_if(
        letters, [](char32_t letter) { return is_control(letter); }, U'\uFFFD');
    return to_utf8(letters);
}

void complain(std::ostream& err, std::string_view cause) {
    err << "mark1: " << printable(cause) << '\n';
}

void print_remarks(std::ostream& err, const std::vector<Message>& remarks) {
    for (const Message& remark : remarks) {
        complain(err, remark.english());
    }
}

std::string score(int right, int all) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(1) << 100.0 * right / all << "% (" << right << " of "
         << all << ')';
    return text.str();
}

std::string describe(const Learner& learner) {
    const Machine& machine = learner.machine;
    std::ostringstream text;
    text << machine.plugboard().size() << " A-units, "
         << (learner.settings.wiring.kind == Wiring::direct ? "one per photocell"
                                                            : "randomly wired")
         << ", and " << machine.r_units().size()
         << (machine.r_units().size() == 1 ? " R-unit" : " R-units")
         << (machine.enlarged()
                 ? " (an enlarged machine: the real one is reported to have had 512 and 8)"
                 : "")
         << (learner.settings.replug ? "; it re-plugs itself, which is past 1960" : "");
    return text.str();
}

void print_column_use(std::ostream& out, const ColumnUse& use, int indent, bool with_source) {
    out << std::left << std::setw(indent) << "Label:"
        << "column “" << printable(use.label) << "”"
        << (with_source ? " of " + printable(use.source) : "") << '\n';
    const char* heading = "Left out:";
    for (const auto& [columns, reason] : grouped_by_reason(use.left_out)) {
        out << std::setw(indent) << std::exchange(heading, "") << printable(columns) << " ("
            << reason.english() << ")\n";
    }
}

void print_notes(std::ostream& out, const ReadingNotes& notes, int indent) {
    for (const ColumnUse& use : notes.tables) {
        print_column_use(out, use, indent, notes.tables.size() > 1);
    }
    if (const std::size_t files = notes.files_left_out.size(); files > 0) {
        out << std::left << std::setw(indent) << "Left out:" << files
            << (files == 1 ? " file" : " files") << " that could not be used\n";
    }
}

Json with_column_use(Json report, const ColumnUse& use) {
    report["label"] = use.label;
    report["left_out"] = Json::array();
    for (const auto& [column, reason] : use.left_out) {
        report["left_out"].push_back({{"column", column}, {"reason", reason.english()}});
    }
    return report;
}

Json with_notes(Json report, const ReadingNotes& notes) {
    report["tables"] = Json::array();
    for (const ColumnUse& use : notes.tables) {
        report["tables"].push_back(with_column_use({{"file", use.source}}, use));
    }
    report["files_left_out"] = notes.files_left_out.size();
    return report;
}

void print_confusion(std::ostream& out, const std::vector<std::string>& classes,
                     const Evaluation& result) {
    std::vector<std::vector<std::string>> rows{{""}};
    for (int label = 0; label < size_of(classes); ++label) {
        rows.front().push_back(printable(classes[label]));
        rows.push_back({printable(classes[label])});
        for (const int count : result.confusion[label]) {
            rows.back().push_back(count == 0 ? "." : std::to_string(count));
        }
    }
    rows.front().emplace_back("don't know");
    out << "\nWhat each card is (rows) and what the machine answered (columns):\n";
    print_table(out, rows);
}

} // namespace mark1::cli
