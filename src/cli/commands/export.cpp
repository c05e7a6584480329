#include "mark1/cli/commands.hpp"
#include "mark1/cli/output_files.hpp"
#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/exhibit/documents/outputs.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/ui/screens/console/snapshot.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace mark1::cli {
namespace {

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

Command export_command() {
    return {"export",       "MACHINE",   "write its dials, curve, cards or picture", 1, 1,
            declare_export, export_files};
}

} // namespace mark1::cli
