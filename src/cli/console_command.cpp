#include "mark1/cli/commands.hpp"
#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/terminal_show.hpp"
#include "mark1/cli/window_options.hpp"
#include "mark1/ui/console/screen.hpp"
#include "mark1/ui/lessons/screen.hpp"
#include "mark1/ui/platform.hpp"

#include <ostream>

// The console and the lessons share one window, and each has a key that leads to the other.

namespace mark1::cli {
namespace {

void show_window(Console& console, const ui::WindowOptions& options, ui::Preferences preferences,
                 const LessonEntry* lesson, Streams streams) {
    ui::Window window(options, preferences);
    ui::ConsoleScreen console_screen(console, preferences, Autosave::usual_folder());
    ui::LessonScreen lesson_screen(preferences);
    if (lesson != nullptr) {
        lesson_screen.open(*lesson);
    }
    window.run([&]() -> ui::Screen& {
        if (preferences.place == ui::Place::console) {
            return console_screen;
        }
        console_screen.keep_saving();
        return lesson_screen;
    });
    if (const auto trouble = console_screen.leave()) {
        complain(streams.err, trouble->english());
    }
}

void declare_console(Arguments& arguments) {
    arguments.option("set", "SET", "start with this set and its classes")
        .flag("demo", "start it training itself")
        .option("seed", "N", "the wiring of a new machine (default: 1)")
        .flag("mute", "start with the sound off");
    declare_window(arguments);
    arguments.flag("version", "show the version");
}

Shelf shelf_from(const std::string& set, Streams streams) {
    Shelf shelf = Shelf::read(set, ProgressBar(streams.err, "Reading").listener());
    for (const Message& remark : shelf.training.remarks) {
        complain(streams.err, remark.english());
    }
    return shelf;
}

Bench bench_from(const Arguments& arguments, Streams streams) {
    const auto set = arguments.text("set");
    if (arguments.operands().empty()) {
        const Settings settings{.seed = seed_from(arguments)};
        return set ? Bench::for_set(shelf_from(*set, streams), settings) : Bench::usual(settings);
    }
    const Path path = arguments.operands().front();
    if (!std::filesystem::exists(path) && !path.has_extension() && !path.has_parent_path()) {
        throw UsageError("“" + path.string() + "” is neither a command nor a saved machine");
    }
    if (arguments.has("seed")) {
        throw UsageError("a saved machine has its own wiring, so it takes no --seed");
    }
    Bench bench = Bench::opened(open_machine(path));
    if (set) {
        bench.shelf = std::make_shared<const Shelf>(shelf_from(*set, streams));
    }
    return bench;
}

int open_console(const Arguments& arguments, Streams streams) {
    if (arguments.has("version")) {
        streams.out << "mark1 " MARK1_VERSION "\n";
        return 0;
    }
    const ui::WindowOptions options = window_from(arguments);
    const ui::Preferences preferences{language_from(arguments), arguments.has("mute")};
    Console console(bench_from(arguments, streams));
    if (arguments.has("demo")) {
        console.toggle_practice();
    }
    if (ui::display_available()) {
        show_window(console, options, preferences, nullptr, streams);
    } else {
        streams.out << "There is no display for a window, so here is the machine learning in the "
                       "terminal.\n";
        show_in_terminal(console, streams.out);
    }
    return 0;
}

void declare_lesson(Arguments& arguments) {
    arguments.flag("list", "print the lessons' names");
    declare_window(arguments);
}

int open_lesson(const Arguments& arguments, Streams streams) {
    const ui::WindowOptions options = window_from(arguments);
    const ui::Preferences preferences{language_from(arguments), true, ui::Place::lessons};
    const LessonEntry* chosen = nullptr;
    std::vector<std::string> names;
    for (const LessonEntry& entry : lesson_list()) {
        names.emplace_back(entry.name);
        chosen = arguments.operands() == std::vector{names.back()} ? &entry : chosen;
    }
    if (arguments.has("list")) {
        for (const std::string& name : names) {
            streams.out << name << '\n';
        }
        return 0;
    }
    if (chosen == nullptr && !arguments.operands().empty()) {
        throw UsageError("there is no lesson “" + arguments.operands().front() + "”; there are " +
                         listed(names));
    }
    require_display();
    Console console(Bench::usual());
    show_window(console, options, preferences, chosen, streams);
    return 0;
}

} // namespace

Command console_command() {
    return {"",          "[MACHINE]", "open the console: draw, teach, watch the dials turn",
            0,           1,           declare_console,
            open_console};
}

Command lesson_command() {
    return {"lesson",       "[NAME]",   "open the lessons, or one of them", 0, 1,
            declare_lesson, open_lesson};
}

} // namespace mark1::cli
