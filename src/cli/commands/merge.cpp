#include "mark1/cli/commands.hpp"
#include "mark1/cli/output_files.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/set_input.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/files/file_writer.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/files/sets/pattern_writing.hpp"
#include "mark1/files/sets/patterns.hpp"
#include "mark1/files/text.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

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
            if (!std::ranges::all_of(set.cards, fits_in_pattern_file)) {
                throw would_destroy(arguments, "save", "the detail of its large patterns");
            }
            comments = comments_in(as_text(read_file(name), name));
        }
    };
    const CardSet all =
        gathered_sets(arguments, reading_for({}, arguments), streams, keep_what_is_rewritten);
    write_file(*path, patterns_text(all).finish().insert(0, comments));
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

} // namespace mark1::cli
