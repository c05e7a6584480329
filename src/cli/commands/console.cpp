#include "mark1/cli/commands.hpp"
#include "mark1/cli/knob_options.hpp"
#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/cli/terminal_show.hpp"
#include "mark1/cli/window_options.hpp"
#include "mark1/files/folders.hpp"
#include "mark1/hosts/desktop/thread_runner.hpp"
#include "mark1/hosts/desktop/x11/display.hpp"

#include <ostream>

namespace mark1::cli {
namespace {

void declare_console(Arguments& arguments) {
    arguments.option("set", "SET", "start with this set and its classes")
        .flag("demo", "start it training itself")
        .flag("mute", "start with the sound off");
    declare_label(arguments);
    declare_window(arguments);
    arguments.flag("version", "show the version");
    declare_settings(arguments);
}

CardSource card_source_from(const std::string& set, const Reading& reading, Streams streams) {
    CardSource card_source =
        CardSource::read(set, reading, ProgressBar(streams.err, "Reading").listener());
    print_remarks(streams.err, card_source.training.remarks);
    print_remarks(streams.err, card_source.test.remarks);
    return card_source;
}

Session session_from(const Arguments& arguments, Streams streams) {
    const auto set = arguments.text("set");
    if (!set) {
        arguments.refuse({"label"}, " needs --set");
    }
    if (arguments.operands().empty()) {
        const Settings settings = settings_from(arguments);
        return set ? Session::for_set(
                         card_source_from(*set, reading_for(settings, arguments), streams),
                         settings)
                   : Session::usual(settings);
    }
    const Path path = arguments.operands().front();
    if (!std::filesystem::exists(path) && !path.has_extension() && !path.has_parent_path()) {
        throw UsageError("“" + path.string() + "” is neither a command nor a saved machine");
    }
    std::vector<std::string> its_own{"seed", "plain"};
    for (const Knob& knob : knobs()) {
        if (knob.rewires || knob.group == Knob::Group::aids) {
            its_own.emplace_back(knob.name);
        }
    }
    arguments.refuse(its_own, " cannot go with a saved machine, which has its own wiring and aids");
    Session session = Session::opened(open_machine(path)).finish();
    session.learner.adopt(with_knobs(session.learner.settings, arguments));
    if (set) {
        session.card_source = std::make_shared<const CardSource>(
            card_source_from(*set, reading_for(session.learner.settings, arguments), streams));
    }
    return session;
}

int open_console(const Arguments& arguments, Streams streams) {
    if (arguments.has("version")) {
        streams.out << "mark1 " MARK1_VERSION "\n";
        return 0;
    }
    const desktop::WindowOptions options = window_from(arguments);
    ConsoleStart start = start_from(arguments, ui::Place::console);
    start.muted = arguments.has("mute");
    start.session = session_from(arguments, streams);
    if (desktop::display_available()) {
        desktop::ThreadRunner runner;
        start.demo = arguments.has("demo");
        App app(runner, state_folder(), std::move(start));
        return run_app(app, options, streams);
    }
    Console console(std::move(start.session));
    streams.out
        << "There is no display for a window, so here is the machine learning in the terminal.\n";
    show_in_terminal(console, streams.out);
    return 0;
}

} // namespace

Command console_command() {
    return {"",          "[MACHINE]", "open the console: draw, teach, watch the dials turn",
            0,           1,           declare_console,
            open_console};
}

} // namespace mark1::cli
