#include "mark1/cli/commands.hpp"
#include "mark1/cli/knob_options.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/set_input.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/files/saves/saved_machine.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace mark1::cli {
namespace {

void declare_test(Arguments& arguments) {
    declare_label(arguments);
    declare_sheet(arguments);
    declare_threads(arguments);
    declare_json(arguments);
    declare_faults(arguments);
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

} // namespace

Command test_command() {
    return {"test", "MACHINE SET", "test a saved machine", 2, 2, declare_test, test};
}

} // namespace mark1::cli
