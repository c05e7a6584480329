#include "mark1/cli/commands.hpp"
#include "mark1/cli/knob_options.hpp"
#include "mark1/cli/output_files.hpp"
#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/set_input.hpp"
#include "mark1/cli/window_options.hpp"
#include "mark1/experiments/results_table.hpp"
#include "mark1/experiments/svg_plot.hpp"
#include "mark1/experiments/sweep.hpp"
#include "mark1/files/folders.hpp"
#include "mark1/files/saves/json_field.hpp"
#include "mark1/hosts/desktop/thread_runner.hpp"
#include "mark1/hosts/desktop/x11/display.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace mark1::cli {
namespace {

void declare_experiment(Arguments& arguments) {
    arguments.flag("list", "print the experiments' names")
        .flag("window", "show the named experiment in the window")
        .option("csv", "FILE", "write the table as CSV")
        .option("svg", "FILE", "write the plot as SVG")
        .option("wirings", "N", "how many wirings to measure at each point");
    declare_threads(arguments);
    declare_json(arguments);
    declare_window(arguments);
    arguments
        .option("setting", "NAME",
                "sweep: the setting to vary, from those below (default: a-units)")
        .option("values", "A,B,...", "sweep: its values (default: its whole range)")
        .option("test", "SET", "sweep: cards to test on (default: a fifth of SET is held back)")
        .option("classes", "A,B,...", "sweep: the classes to use (default: all)")
        .option("epochs", "N", "sweep: the most passes over the cards");
    declare_label(arguments);
    declare_settings(arguments);
}

std::vector<std::string> experiment_names() {
    std::vector<std::string> names;
    for (const Experiment& experiment : experiment_list()) {
        names.emplace_back(experiment.name);
    }
    return names;
}

void refuse_options_of_sweep(const Arguments& arguments, const std::string& why) {
    arguments.refuse({"setting", "values", "test", "classes", "label", "epochs", "plain"}, why);
    arguments.refuse(knob_names(), why);
    if (arguments.operands().size() > 1) {
        throw UsageError(std::string("a SET").append(why));
    }
}

Plan sweep_from(const Arguments& arguments, Streams streams) {
    Sweep sweep{&knob_named(arguments.choice("setting", knob_names()).value_or("a-units"))};
    for (const std::string& value : arguments.list("values")) {
        sweep.values.push_back(knob_value(*sweep.knob, value, "values"));
    }
    arguments.refuse({sweep.knob->name}, " is what the sweep varies; give it --values");
    sweep.settings = settings_from(arguments);
    if (!sweep.knob->matters_with(sweep.settings)) {
        throw UsageError(std::string("--wiring direct leaves no ") + sweep.knob->name + " to vary");
    }
    sweep.passes = passes_from(arguments);
    const Reading reading = reading_for(sweep.settings, arguments);
    sweep.training =
        training_set(arguments.operands().size() > 1 ? arguments.operands()[1] : "doodles",
                     arguments.list("classes"), reading, streams);
    if (const auto name = arguments.text("test")) {
        sweep.test = test_cards(*name, sweep.training.classes, reading, streams).cards;
    }
    return plan_sweep(std::move(sweep), reading.threads)
        .finish(ProgressBar(streams.err, "Exposing").listener());
}

Json to_json(const Experiment& experiment, const Results& results) {
    Json rows = Json::array();
    for (const Row& row : results.rows) {
        Json& cells = rows.emplace_back();
        for (const TableCell& table_cell : results.cells(row)) {
            Json& cell = cells[table_cell.key];
            std::visit(
                [&]<typename Value>(const Value& value) {
                    if constexpr (!std::is_same_v<Value, std::monostate>) {
                        cell = value;
                    }
                },
                table_cell.value);
        }
    }
    const Finding finding = results.plan->conclude(results);
    const Finding::Fit fit = finding.fit;
    return {{"experiment", experiment.name},
            {"wirings", results.plan->wirings},
            {"rows", rows},
            {"agrees",
             fit == Finding::Fit::nothing_to_compare ? Json() : Json(fit == Finding::Fit::agrees)},
            {"finding", finding.english()}};
}

void print_report(std::ostream& out, const Experiment& experiment, const Results& results) {
    out << experiment.question.english() << "\n\n";
    print_paragraph(out, experiment.method.english());
    out << '\n';
    print_table(out, results_table(results));
    out << '\n';
    const Plan& plan = *results.plan;
    print_paragraph(
        out,
        averaging_note(plan).english() +
            " Shares run from 0 to 1. A spread is the standard deviation between the machines. " +
            (plan.columns_note != nullptr ? plan.columns_note : ""));
    out << '\n';
    const Finding finding = plan.conclude(results);
    print_paragraph(out, finding.english());
    print_paragraph(out, finding.verdict().english() + ". " + experiment.known.english());
}

int open_laboratory(const Experiment& experiment, const Arguments& arguments, Streams streams) {
    const std::string why = " is not for the window, which has its own controls";
    arguments.refuse({"csv", "svg", "json", "wirings", "seed", "threads"}, why);
    refuse_options_of_sweep(arguments, why);
    const desktop::WindowOptions options = window_from(arguments);
    desktop::ThreadRunner runner;
    App app(runner, state_folder(), start_from(arguments, ui::Place::laboratory));
    app.console_mode().laboratory().open(experiment);
    return run_app(app, options, streams);
}

int run_experiment(const Arguments& arguments, Streams streams) {
    if (arguments.has("list")) {
        print_names(streams.out, "experiments", experiment_names(), arguments.has("json"));
        return 0;
    }
    const auto& operands = arguments.operands();
    if (operands.empty() && (arguments.has("json") || !desktop::display_available())) {
        throw UsageError("name an experiment: " + listed(experiment_names()));
    }
    const Experiment* experiment =
        operands.empty() ? &experiment_list().front() : find_experiment(operands.front());
    if (experiment == nullptr) {
        throw UsageError("there is no experiment “" + operands.front() + "”; there are " +
                         listed(experiment_names()));
    }
    if (operands.empty() || arguments.has("window") || arguments.has("size") ||
        arguments.has("fullscreen")) {
        return open_laboratory(*experiment, arguments, streams);
    }
    arguments.refuse({"language"}, " is for the window; add --window");
    if (!experiment->is_sweep()) {
        refuse_options_of_sweep(
            arguments, " is only for “sweep”; the other experiments have their own settings");
    }
    std::vector<std::string> sets(operands.begin() + 1, operands.end());
    if (const auto test = arguments.text("test")) {
        sets.push_back(*test);
    }
    check_outputs(arguments, {"csv", "svg"}, sets);
    const auto wirings = arguments.number("wirings", 1, 100'000);
    Plan plan =
        experiment->is_sweep() ? sweep_from(arguments, streams) : experiment->plan().finish();
    plan.wirings = static_cast<int>(wirings.value_or(plan.wirings));
    const Results results = measure(std::make_shared<const Plan>(std::move(plan)),
                                    seed_from(arguments), threads_from(arguments))
                                .finish(ProgressBar(streams.err, "Measuring").listener());
    if (arguments.has("json")) {
        streams.out << json_text(to_json(*experiment, results));
    } else {
        print_report(streams.out, *experiment, results);
    }
    if (const auto path = arguments.text("csv")) {
        write_file(*path, results_csv(results));
    }
    if (const auto path = arguments.text("svg")) {
        write_file(*path, results_svg(*experiment, results));
    }
    return 0;
}

} // namespace

Command experiment_command() {
    return {"experiment",       "[NAME] [SET]", "run an experiment, or open the laboratory", 0, 2,
            declare_experiment, run_experiment};
}

} // namespace mark1::cli
