#include "mark1/cli/commands.hpp"
#include "mark1/cli/knob_options.hpp"
#include "mark1/cli/looking.hpp"
#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/stages.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

// The commands that ask something and change nothing: test, classify and show.

namespace mark1::cli {
namespace {

void declare_batch(Arguments& arguments) {
    declare_threads(arguments);
    declare_json(arguments);
}

void declare_test(Arguments& arguments) {
    declare_label(arguments);
    declare_sheet(arguments);
    declare_batch(arguments);
    declare_faults(arguments);
}

void declare_invert(Arguments& arguments) {
    arguments.flag("invert", "swap ink and ground, if the wrong one was taken for ink");
}

void declare_classify(Arguments& arguments) {
    declare_sheet(arguments);
    declare_invert(arguments);
    declare_batch(arguments);
}

int test(const Arguments& arguments, Streams streams) {
    const Threads threads = threads_from(arguments);
    Learner learner =
        open_machine(arguments.operands()[0], {.with_cards = false, .threads = threads}).learner;
    learner.adopt(with_knobs(learner.settings, arguments));
    CardSet set = test_cards(arguments.operands()[1], learner.classes,
                             reading_for(learner.settings, arguments), streams);
    const Deck deck(learner.settings.aids.camera(), std::move(set.cards), threads);
    const Evaluation result = evaluate(learner, deck, threads);
    if (arguments.has("json")) {
        streams.out << json_text(with_notes({{"classes", Json(learner.classes)},
                                             {"accuracy", result.accuracy()},
                                             {"confusion", result.confusion}},
                                            set.notes));
    } else {
        streams.out << "Machine:     " << describe(learner) << '\n';
        print_notes(streams.out, set.notes, 13);
        streams.out << "Test cards:  " << score(result) << '\n';
        print_confusion(streams.out, learner.classes, result);
    }
    return 0;
}

/// Adds a result, and a line of the report, for each thing that was seen in a file.
void add_answers(const std::string& file, const Look& look, std::span<const Response> heard,
                 const Learner& learner, Json& results, std::string& report) {
    if (look.sights.empty() && !look.remark.empty()) {
        results.push_back({{"file", file},
                           {"answer", Json()},
                           {"weak", false},
                           {"drawings", 0},
                           {"remark", look.remark}});
    }
    for (std::size_t at = 0; at < look.sights.size(); ++at) {
        const Sight& sight = look.sights[at];
        const Response& response = heard[at];
        const auto answer = response.answer();
        const bool several = !sight.box && look.drawings > 1;
        const bool weak = answer && (several || learner.weak(response));
        results.push_back({{"file", file},
                           {"answer", answer ? Json(learner.classes[*answer]) : Json()},
                           {"weak", weak}});
        sight.add_place_to(results.back());
        if (!look.remark.empty()) {
            results.back()["drawings"] = look.drawings;
            results.back()["remark"] = look.remark;
        }
        report += printable(file + (sight.box ? ", " + sight.where() : "") + ": " +
                            (answer ? learner.classes[*answer] : "I don't know"));
        if (several) {
            report += " (for " + std::to_string(look.drawings) + " drawings taken as one)";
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
    std::vector<Look> looks(files.size());
    std::vector<std::string> failures(files.size());
    in_parallel_steps(size_of(files), 1, threads, [&](int file, int /*last*/) {
        try {
            looks[file] = look_at(files[file], learner.settings, arguments);
        } catch (const InputError& error) {
            failures[file] = error.what();
        } catch (const std::bad_alloc&) {
            failures[file] = lack_of_memory(files[file]).what();
        }
    }).finish(ProgressBar(streams.err, "Reading").listener());
    std::vector<Retina> retinas;
    for (const Look& look : looks) {
        std::ranges::transform(look.sights, std::back_inserter(retinas), &Sight::retina);
    }
    const auto all_heard = responses(learner.machine, retinas, threads);
    std::span heard(all_heard);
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
        } else if (!looks[file].remark.empty()) {
            complain(streams.err, looks[file].remark);
        }
        add_answers(files[file], looks[file], heard, learner, results, report);
        heard = heard.subspan(looks[file].sights.size());
    }
    streams.out << (arguments.has("json") ? json_text({{"results", results}}) : report);
    return status;
}

void declare_show(Arguments& arguments) {
    arguments.flag("plain", "no tidying, no framing and no evening of strokes");
    declare_sheet(arguments);
    declare_invert(arguments);
    declare_json(arguments);
}

int show(const Arguments& arguments, Streams streams) {
    Settings settings;
    if (arguments.has("plain")) {
        settings.make_plain();
    }
    const Look look = look_at(arguments.operands().front(), settings, arguments);
    if (!look.remark.empty()) {
        complain(streams.err, look.remark);
    }
    Json results = Json::array();
    std::string report;
    for (const Sight& sight : look.sights) {
        const auto lines = sight.retina.lines();
        results.push_back({{"retina", lines}});
        sight.add_place_to(results.back());
        if (sight.box) {
            report += (report.empty() ? "" : "\n") + sight.where() + ":\n";
        }
        for (const std::string& line : lines) {
            report += line + '\n';
        }
    }
    if (arguments.has("json")) {
        report = json_text(arguments.has("sheet") ? Json{{"results", results}} : results.front());
    }
    streams.out << report;
    return 0;
}

} // namespace

Command test_command() {
    return {"test", "MACHINE SET", "test a saved machine", 2, 2, declare_test, test};
}

Command classify_command() {
    return {"classify",
            "MACHINE PICTURE...",
            "ask a saved machine what pictures are",
            2,
            SIZE_MAX,
            declare_classify,
            classify};
}

Command show_command() {
    return {"show", "PICTURE", "print what the retina sees", 1, 1, declare_show, show};
}

} // namespace mark1::cli
