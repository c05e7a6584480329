#include "mark1/cli/commands.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/window_options.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/files/folders.hpp"
#include "mark1/hosts/desktop/thread_runner.hpp"

#include <ostream>

namespace mark1::cli {
namespace {

void declare_lesson(Arguments& arguments) {
    arguments.flag("list", "print the lessons' names")
        .option("step", "N", "start at this step of the lesson");
    declare_window(arguments);
}

int open_lesson(const Arguments& arguments, Streams streams) {
    const desktop::WindowOptions options = window_from(arguments);
    ConsoleStart start = start_from(arguments, ui::Place::lessons);
    start.muted = true;
    const LessonEntry* chosen =
        arguments.operands().empty() ? nullptr : find_lesson(arguments.operands().front());
    std::vector<std::string> names;
    for (const LessonEntry& entry : lesson_list()) {
        names.emplace_back(entry.name);
    }
    if (arguments.has("list")) {
        print_names(streams.out, "lessons", names, false);
        return 0;
    }
    if (chosen == nullptr && !arguments.operands().empty()) {
        throw UsageError("there is no lesson “" + arguments.operands().front() + "”; there are " +
                         listed(names));
    }
    if (chosen == nullptr && arguments.has("step")) {
        throw UsageError("--step needs the name of a lesson");
    }
    const auto step = arguments.number("step", 1, chosen != nullptr ? chosen->steps : 1);
    desktop::ThreadRunner runner;
    App app(runner, state_folder(), std::move(start));
    if (chosen != nullptr) {
        app.console_mode().lessons().open(*chosen, static_cast<int>(step.value_or(1)) - 1);
    }
    return run_app(app, options, streams);
}

} // namespace

Command lesson_command() {
    return {"lesson",       "[NAME]",   "open the lessons, or one of them", 0, 1,
            declare_lesson, open_lesson};
}

} // namespace mark1::cli
