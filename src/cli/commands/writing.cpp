#include "mark1/cli/commands.hpp"
#include "mark1/cli/output_files.hpp"
#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/exhibit/documents/outputs.hpp"
#include "mark1/files/file_writer.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/files/sets/card_sheet.hpp"
#include "mark1/files/sets/patterns.hpp"
#include "mark1/files/text.hpp"
#include "mark1/ui/screens/console/snapshot.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

// The commands that turn files into other files: merge and export.

namespace mark1::cli {
namespace {

void declare_merge(Arguments& arguments) {
    arguments.option("save", "FILE", "the text file of patterns to write");
    declare_join(arguments);
    declare_label(arguments);
    declare_sheet(arguments);
    declare_threads(arguments);
    declare_json(arguments);
}

int merge(const Arguments& arguments, Streams streams) {
    const auto path = arguments.text("save");
    if (!path) {
        throw UsageError("--save is needed, to say where the cards go");
    }
    // A file of patterns may be written again, since all that it held can go back into it.
    const auto rewritten = [&](const std::string& name) {
        return same_file(name, *path) && format_of_set(name) == SetFormat::patterns &&
               !is_bundled(name);
    };
    std::vector<std::string> others = arguments.operands();
    std::erase_if(others, rewritten);
    check_outputs(arguments, {"save"}, others);

    std::string comments;
    const auto keep_what_is_rewritten = [&](const std::string& name, const CardSet& set) {
        if (rewritten(name)) {
            if (!std::ranges::all_of(set.cards, fits_on_a_sheet)) {
                throw would_destroy(arguments, "save", "the detail of its large patterns");
            }
            comments = comments_in(as_text(read_file(name), name));
        }
    };
    const CardSet all =
        gathered_sets(arguments, reading_for({}, arguments), streams, keep_what_is_rewritten);
    write_file(*path, card_sheet(all).finish().insert(0, comments));
    if (arguments.has("json")) {
        streams.out << json_text(
            with_notes({{"classes", Json(all.classes)}, {"cards", all.cards.size()}}, all.notes));
    } else {
        streams.out << printable(*path + ": " + std::to_string(all.cards.size()) + " cards of " +
                                 listed(all.classes))
                    << '\n';
        print_notes(streams.out, all.notes, 11);
    }
    return 0;
}

constexpr std::array output_options{
    std::pair{"dials", Output::dials}, std::pair{"curve", Output::curve},
    std::pair{"cards", Output::cards}, std::pair{"png", Output::panel},
    std::pair{"gif", Output::film}};

void declare_export(Arguments& arguments) {
    arguments.option("dials", "FILE", "the dials, as CSV")
        .option("curve", "FILE", "the learning curve, as CSV")
        .option("cards", "FILE", "its cards, as a text file of patterns")
        .option("png", "FILE", "a picture of the console")
        .option("gif", "FILE", "an animation of it learning from zero");
    declare_json(arguments);
}

int export_files(const Arguments& arguments, Streams streams) {
    if (std::ranges::none_of(output_options,
                             [&](const auto& option) { return arguments.has(option.first); })) {
        throw UsageError("name a file to write, with --dials, --curve, --cards, --png or --gif");
    }
    std::vector<const char*> options(output_options.size());
    std::ranges::transform(output_options, options.begin(), [](auto named) { return named.first; });
    check_outputs(arguments, options, arguments.operands());
    Console console(Session::opened(open_machine(arguments.operands().front())).finish());
    if (const auto& cards = console.session().deck->cards(); !cards.empty()) {
        console.lay_card(cards.back(), console.session().learner.classes[cards.back().label]);
    }
    Json written = Json::array();
    for (const auto& [option, output] : output_options) {
        if (const auto path = arguments.text(option)) {
            write_output(output, *path, console, ui::console_snapshots("en"))
                .finish(ProgressBar(streams.err, "Writing").listener());
            written.push_back(*path);
        }
    }
    streams.out << (arguments.has("json") ? json_text({{"written", written}}) : "");
    return 0;
}

} // namespace

Command merge_command() {
    return {"merge",
            "SET... --save FILE",
            "gather sets into one text file of patterns",
            1,
            SIZE_MAX,
            declare_merge,
            merge};
}

Command export_command() {
    return {"export",       "MACHINE",   "write its dials, curve, cards or picture", 1, 1,
            declare_export, export_files};
}

} // namespace mark1::cli
