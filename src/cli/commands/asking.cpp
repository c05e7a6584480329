#include "mark1/cli/commands.hpp"
#include "mark1/cli/knob_options.hpp"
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
    declare_batch(arguments);
    declare_faults(arguments);
}

void declare_invert(Arguments& arguments) {
    arguments.flag("invert", "swap ink and ground, if the wrong one was taken for ink");
}

void declare_classify(Arguments& arguments) {
    declare_invert(arguments);
    declare_batch(arguments);
}

Retina look_at(const Path& file, const Settings& settings, const Arguments& arguments) {
    Picture picture = read_picture(file, tidying_for(settings));
    if (arguments.has("invert")) {
        picture = inverted(std::move(picture));
    }
    return settings.aids.camera().expose(picture).retina;
}

int test(const Arguments& arguments, Streams streams) {
    const Threads threads = threads_from(arguments);
    Learner learner = open_machine(arguments.operands()[0]).learner;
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

int classify(const Arguments& arguments, Streams streams) {
    const Threads threads = threads_from(arguments);
    const Learner learner = open_machine(arguments.operands().front()).learner;
    const auto files = std::span(arguments.operands()).subspan(1);
    std::vector<Retina> retinas(files.size());
    std::vector<std::string> failures(files.size());
    in_parallel_steps(size_of(files), 1, threads, [&](int file, int /*last*/) {
        try {
            retinas[file] = look_at(files[file], learner.settings, arguments);
        } catch (const InputError& error) {
            failures[file] = error.what();
        } catch (const std::bad_alloc&) {
            failures[file] = lack_of_memory(files[file]).what();
        }
    }).finish(ProgressBar(streams.err, "Reading").listener());
    const auto heard = responses(learner.machine, retinas, threads);
    Json results = Json::array();
    std::string report;
    int status = 0;
    for (int file = 0; file < size_of(files); ++file) {
        const auto answer = heard[file].answer();
        const bool weak = answer && learner.weak(heard[file]);
        results.push_back({{"file", files[file]},
                           {"answer", answer ? Json(learner.classes[*answer]) : Json()},
                           {"weak", weak}});
        if (failures[file].empty()) {
            report += printable(files[file] + ": " +
                                (answer ? learner.classes[*answer] : "I don't know")) +
                      (weak ? " (only just)\n" : "\n");
        } else {
            results.back()["error"] = failures[file];
            complain(streams.err, failures[file]);
            status = bad_input;
        }
    }
    streams.out << (arguments.has("json") ? json_text({{"results", results}}) : report);
    return status;
}

void declare_show(Arguments& arguments) {
    arguments.flag("plain", "no tidying, no framing and no evening of strokes");
    declare_invert(arguments);
    declare_json(arguments);
}

int show(const Arguments& arguments, Streams streams) {
    Settings settings;
    if (arguments.has("plain")) {
        settings.make_plain();
    }
    const auto lines = look_at(arguments.operands().front(), settings, arguments).lines();
    if (arguments.has("json")) {
        streams.out << json_text({{"retina", lines}});
    } else {
        for (const std::string& line : lines) {
            streams.out << line << '\n';
        }
    }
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
