#include "mark1/cli/commands.hpp"
#include "mark1/cli/picture_input.hpp"
#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/files/long_reading.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/files/saves/saved_machine.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace mark1::cli {
namespace {

void declare_classify(Arguments& arguments) {
    declare_sheet(arguments);
    declare_invert(arguments);
    declare_threads(arguments);
    declare_json(arguments);
}

/// Adds a result, and a line of the report, for each thing that was seen in a file.
void add_answers(const std::string& file, const SeenPicture& picture,
                 std::span<const Response> answers, const Learner& learner, Json& results,
                 std::string& report) {
    if (picture.seen.empty() && !picture.remark.empty()) {
        results.push_back({{"file", file},
                           {"answer", Json()},
                           {"weak", false},
                           {"drawings", 0},
                           {"remark", picture.remark}});
    }
    for (std::size_t at = 0; at < picture.seen.size(); ++at) {
        const SeenDrawing& drawing = picture.seen[at];
        const Response& response = answers[at];
        const auto answer = response.answer();
        const bool several = !drawing.box && picture.drawings > 1;
        const bool weak = answer && (several || learner.weak(response));
        results.push_back({{"file", file},
                           {"answer", answer ? Json(learner.classes[*answer]) : Json()},
                           {"weak", weak}});
        drawing.add_place_to(results.back());
        if (!picture.remark.empty()) {
            results.back()["drawings"] = picture.drawings;
            results.back()["remark"] = picture.remark;
        }
        report += printable(file + (drawing.box ? ", " + drawing.where() : "") + ": " +
                            (answer ? learner.classes[*answer] : "I don't know"));
        if (several) {
            report += " (for " + std::to_string(picture.drawings) + " drawings taken as one)";
        } else if (weak) {
            report += " (only just)";
        }
        report += '\n';
    }
}

int classify(const Arguments& arguments, Streams streams) {
    const Threads threads = threads_from(arguments);
    const Learner learner =
        open_machine(arguments.operands().front(), {.with_cards = false, .threads = threads})
            .learner;
    const auto files = std::span(arguments.operands()).subspan(1);
    std::vector<SeenPicture> pictures(files.size());
    std::vector<std::string> failures(files.size());
    in_parallel_steps(size_of(files), 1, threads, [&](int file, int /*last*/) {
        try {
            pictures[file] = see_picture(files[file], learner.settings, arguments);
        } catch (const InputError& error) {
            failures[file] = error.what();
        } catch (const std::bad_alloc&) {
            failures[file] = lack_of_memory(files[file]).what();
        }
    }).finish(ProgressBar(streams.err, "Reading").listener());
    std::vector<Retina> retinas;
    for (const SeenPicture& picture : pictures) {
        std::ranges::transform(picture.seen, std::back_inserter(retinas), &SeenDrawing::retina);
    }
    const auto all_answers = responses(learner.machine, retinas, threads);
    std::span answers(all_answers);
    Json results = Json::array();
    std::string report;
    int status = 0;
    for (int file = 0; file < size_of(files); ++file) {
        if (!failures[file].empty()) {
            results.push_back({{"file", files[file]},
                               {"answer", Json()},
                               {"weak", false},
                               {"error", failures[file]}});
            complain(streams.err, failures[file]);
            status = bad_input;
        } else if (!pictures[file].remark.empty()) {
            complain(streams.err, pictures[file].remark);
        }
        add_answers(files[file], pictures[file], answers, learner, results, report);
        answers = answers.subspan(pictures[file].seen.size());
    }
    streams.out << (arguments.has("json") ? json_text({{"results", results}}) : report);
    return status;
}

} // namespace

Command classify_command() {
    return {"classify",
            "MACHINE PICTURE...",
            "ask a saved machine what pictures are",
            2,
            SIZE_MAX,
            declare_classify,
            classify};
}

} // namespace mark1::cli
