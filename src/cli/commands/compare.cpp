#include "mark1/cli/commands.hpp"
#include "mark1/cli/knob_options.hpp"
#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/set_input.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/exhibit/pupils/fooling_table.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace mark1::cli {
namespace {

void declare_compare(Arguments& arguments) {
    arguments.option("teachers", "A,B,...",
                     "train one machine on these pupils' cards (default: one for each pupil)");
    declare_join(arguments);
    declare_threads(arguments);
    declare_json(arguments);
    declare_settings(arguments);
}

std::vector<std::string> names_in(const Classroom& classroom) {
    std::vector<std::string> names(classroom.pupils.size());
    std::ranges::transform(classroom.pupils, names.begin(), &AuthorsCards::name);
    return names;
}

std::set<int> pupils_called(const std::vector<std::string>& wanted,
                            const std::vector<std::string>& names) {
    std::set<int> pupils;
    for (const std::string& name : wanted) {
        const auto pupil = find_name(names, name);
        if (!pupil) {
            throw InputError(
                message("--teachers: no cards are by “{1}”; they are by {2}", name, listed(names)));
        }
        pupils.insert(*pupil);
    }
    return pupils;
}

/// Some machines, and how they did.
struct Comparison {
    struct Row {
        std::vector<std::string> teachers; ///< None for "everyone else".
        Tallies tallies;
    };
    std::vector<Row> rows;
    std::vector<Message> findings;
};

Comparison of_each_pupil(const Classroom& classroom, Threads threads, Streams streams) {
    const FoolingTable table = FoolingTable::of(classroom, threads)
                                   .finish(ProgressBar(streams.err, "Learning").listener());
    Comparison comparison{{}, table.findings(classroom)};
    for (int pupil = 0; pupil < table.pupils(); ++pupil) {
        comparison.rows.push_back({{classroom.pupils[pupil].name}, table.rows[pupil]});
    }
    comparison.rows.push_back({{}, table.rows.back()});
    return comparison;
}

Comparison of_team(const Classroom& classroom, const std::set<int>& teachers, Streams streams) {
    Comparison::Row row{{},
                        classroom.test_machine_of(teachers).finish(
                            ProgressBar(streams.err, "Learning").listener())};
    for (const int pupil : teachers) {
        row.teachers.push_back(classroom.pupils[pupil].name);
    }
    return {{row}, {finding_of(row.tallies)}};
}

Json comparison_to_json(const Classroom& classroom, const Comparison& comparison) {
    Json report{{"classes", Json(classroom.classes)},
                {"pupils", Json(names_in(classroom))},
                {"unnamed_cards", classroom.unnamed_cards},
                {"machines", Json::array()},
                {"findings", Json::array()}};
    for (const auto& [teachers, tallies] : comparison.rows) {
        Json machine{{"teachers", teachers.empty() ? Json() : Json(teachers)}};
        for (const Tally& tally : tallies) {
            machine["tested"].push_back(tally.cards);
            machine["fooled"].push_back(tally.fooled());
        }
        report["machines"].push_back(machine);
    }
    for (const Message& finding : comparison.findings) {
        report["findings"].push_back(finding.english());
    }
    return report;
}

/// In blocks of a few columns, so that a whole class fits a terminal.
void print_comparison(std::ostream& out, const Classroom& classroom, const Comparison& comparison) {
    constexpr int columns = 8;
    const int pupils = size_of(classroom.pupils);
    out << "How many of each pupil's drawings (columns) fooled each machine (rows):\n\n";
    for (int first = 0; first < pupils; first += columns) {
        const int last = std::min(pupils, first + columns);
        std::vector<std::vector<std::string>> rows{{"taught by"}};
        for (int pupil = first; pupil < last; ++pupil) {
            rows.front().push_back(printable(classroom.pupils[pupil].name));
        }
        for (const auto& [teachers, tallies] : comparison.rows) {
            rows.push_back(
                {teachers.empty() ? "everyone else" : printable(abridged(listed(teachers)))});
            for (int pupil = first; pupil < last; ++pupil) {
                const Tally& tally = tallies[pupil];
                rows.back().push_back(
                    tally.cards == 0 ? "."
                                     : formula("{1}/{2}", tally.fooled(), tally.cards).english());
            }
        }
        print_table(out, rows);
        out << '\n';
    }
    for (const Message& finding : comparison.findings) {
        print_paragraph(out, printable(finding.english()));
    }
}

int compare(const Arguments& arguments, Streams streams) {
    const Settings settings = settings_from(arguments);
    const Reading reading = reading_for(settings, arguments);
    const std::vector<std::string> teachers = arguments.list("teachers");
    CardSet set =
        for_training(gathered_sets(arguments, reading, streams), listed(arguments.operands()), {});
    const ReadingNotes notes = set.notes;
    const Classroom classroom = Classroom::of(std::move(set), settings, reading.threads).finish();
    if (classroom.unnamed_cards > 0) {
        print_remarks(streams.err, {classroom.remark_on_unnamed()});
    }
    const Comparison comparison =
        teachers.empty()
            ? of_each_pupil(classroom, reading.threads, streams)
            : of_team(classroom, pupils_called(teachers, names_in(classroom)), streams);
    if (arguments.has("json")) {
        streams.out << json_text(with_notes(comparison_to_json(classroom, comparison), notes));
    } else {
        print_comparison(streams.out, classroom, comparison);
    }
    return 0;
}

} // namespace

Command compare_command() {
    return {"compare",       "SET...", "see which pupil's drawings fool whose machine", 1, SIZE_MAX,
            declare_compare, compare};
}

} // namespace mark1::cli
