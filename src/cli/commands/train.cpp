#include "mark1/cli/commands.hpp"
#include "mark1/cli/knob_options.hpp"
#include "mark1/cli/output_files.hpp"
#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/set_input.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/files/file_writer.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/learning/framing_check.hpp"
#include "mark1/learning/practice.hpp"
#include "mark1/learning/remedy.hpp"
#include "mark1/learning/trainer.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace mark1::cli {
namespace {

void declare_train(Arguments& arguments) {
    arguments
        .option("test", "SET",
                "cards to test on afterwards (default: the set's own, if it has any)")
        .option("save", "MACHINE", "write the trained machine to this JSON file")
        .flag("keep-cards", "save the training cards with it")
        .option("classes", "A,B,...", "the classes to use, in this order (default: all)")
        .option(
            "epochs", "N",
            "the most passes over the cards (default: 25 to 100, by the machine and its cards)");
    declare_label(arguments);
    declare_sheet(arguments);
    declare_threads(arguments);
    declare_json(arguments);
    declare_settings(arguments);
}

class Stopwatch {
public:
    /// Books the time since the last lap to `stage`.
    void lap(const char* stage) {
        const auto now = std::chrono::steady_clock::now();
        seconds_[stage] =
            seconds_.value(stage, 0.0) + std::chrono::duration<double>(now - last_).count();
        last_ = now;
    }

    [[nodiscard]] const Json& seconds() const { return seconds_; }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    Json seconds_ = Json::object();
};

struct Outcome {
    int passes = 0;
    Evaluation training;
    std::optional<Evaluation> test;
    ReadingNotes notes;
    std::optional<Remedy> remedy; ///< If it did not learn every card.
};

std::string advice(Remedy remedy, const Learner& learner) {
    switch (remedy) {
    case Remedy::check_cards:
        return "checking the cards: some are blank, or just like a card of another class";
    case Remedy::repair:
        return "leaving out the faults and --decay";
    case Remedy::error_correction:
        return "--training error-correction";
    case Remedy::random_wiring:
        return "--wiring random";
    case Remedy::replug:
        return "--replug, which lets it move its wires, or more --a-units";
    case Remedy::more_units:
        return "--a-units " +
               std::to_string(std::min(8 * learner.settings.a_units, Plugboard::most_units));
    default:
        return "more --epochs";
    }
}

void print_report(std::ostream& out, const Learner& learner, const Outcome& outcome) {
    out << "Machine:         " << describe(learner) << '\n'
        << "Classes:         " << printable(listed(learner.classes)) << '\n';
    print_notes(out, outcome.notes, 17);
    out << "Training:        " << outcome.passes << (outcome.passes == 1 ? " pass, " : " passes, ")
        << learner.corrections << " corrections; "
        << (outcome.training.mistakes.empty() ? "it learned every card"
                                              : "it gave up on some cards")
        << '\n'
        << "Training cards:  " << score(outcome.training) << '\n';
    if (outcome.test) {
        out << "Test cards:      " << score(*outcome.test) << '\n';
    }
    if (outcome.remedy) {
        out << "To learn more:   try " << advice(*outcome.remedy, learner) << '\n';
    }
    print_confusion(out, learner.classes, outcome.test.value_or(outcome.training));
}

Json to_json(const Learner& learner, const Outcome& outcome, const Stopwatch& watch) {
    return {{"classes", Json(learner.classes)},
            {"train_accuracy", outcome.training.accuracy()},
            {"test_accuracy", outcome.test ? Json(outcome.test->accuracy()) : Json()},
            {"epochs", outcome.passes},
            {"corrections", learner.corrections},
            {"framing", learner.settings.aids.framing},
            {"enlarged", learner.machine.enlarged()},
            {"a_units", learner.machine.plugboard().size()},
            {"replugged", learner.settings.replug},
            {"try", outcome.remedy ? Json(advice(*outcome.remedy, learner)) : Json()},
            {"seconds", watch.seconds()}};
}

/// Reads the set, once it is sure that --save can be written and destroys nothing. A machine may
/// be saved over the one that it is trained from, but only with all of that one's cards.
CardSet set_to_train_on(const Arguments& arguments, const Reading& reading, Streams streams) {
    const std::string& source = arguments.operands().front();
    const auto chosen = arguments.list("classes");
    const auto save = arguments.text("save");
    const bool rewrites =
        save && same_file(*save, source) && format_of_set(source) == SetFormat::machine;
    if (rewrites && !arguments.has("keep-cards")) {
        throw would_destroy(arguments, "save", "its cards, which --keep-cards would keep");
    }
    std::vector<std::string> inputs{source, arguments.text("test").value_or(source)};
    std::erase_if(inputs, [&](const auto& input) { return rewrites && same_file(input, source); });
    check_outputs(arguments, {"save"}, inputs);

    CardSet set = read_set_watched(source, Part::training, reading, streams);
    const std::size_t held = set.cards.size();
    set = for_training(std::move(set), source, chosen);
    if (rewrites && set.cards.size() < held) {
        throw would_destroy(arguments, "save", "the cards that --classes leaves out");
    }
    return set;
}

int train(const Arguments& arguments, Streams streams) {
    Settings settings = settings_from(arguments);
    const Reading reading = reading_for(settings, arguments);
    const Threads threads = reading.threads;
    Practice practice(passes_from(arguments), threads);
    if (arguments.has("keep-cards") && !arguments.has("save")) {
        throw UsageError("--keep-cards needs --save");
    }
    const std::string& source = arguments.operands().front();

    Stopwatch watch;
    CardSet set = set_to_train_on(arguments, reading, streams);
    const auto test_set = arguments.text("test");
    CardSet unseen = test_set ? test_cards(*test_set, set.classes, reading, streams)
                              : own_test_cards(source, set.classes, reading, streams);
    watch.lap("read");

    const auto [deck, lost] = expose_for(settings, std::move(set.cards), threads)
                                  .finish(ProgressBar(streams.err, "Exposing").listener());
    if (lost) {
        complain(streams.err, framing_notice(set.classes, *lost).english());
    }
    Learner learner = Learner::fresh(set.classes, settings);
    if (const auto enlarged = size_notice(learner)) {
        complain(streams.err, enlarged->english() + " --a-units chooses another number.");
    }
    practice.work_ahead(learner, deck).finish();
    watch.lap("associate");

    Outcome outcome;
    outcome.notes = set.notes;
    outcome.notes.add(unseen.notes);
    outcome.passes = practise(learner, deck, std::move(practice),
                              ProgressBar(streams.err, "Learning").listener());
    watch.lap("learn");

    outcome.training = evaluate(learner, deck, threads);
    if (!outcome.training.mistakes.empty()) {
        outcome.remedy = remedy_for(learner, deck, outcome.training, outcome.passes);
    }
    if (!unseen.cards.empty()) {
        outcome.test =
            evaluate(learner, Deck(deck.camera(), std::move(unseen.cards), threads), threads);
    }
    watch.lap("test");

    if (const auto path = arguments.text("save")) {
        save_machine(*path,
                     {learner, arguments.has("keep-cards") ? deck.cards() : std::vector<Card>{}},
                     threads);
    }
    if (arguments.has("json")) {
        streams.out << json_text(with_notes(to_json(learner, outcome, watch), outcome.notes));
    } else {
        print_report(streams.out, learner, outcome);
    }
    return 0;
}

} // namespace

Command train_command() {
    return {"train",       "SET", "train a machine, and report how well it does", 1, 1,
            declare_train, train};
}

} // namespace mark1::cli
