#include "mark1/cli/commands.hpp"
#include "mark1/cli/progress_bar.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/terminal_show.hpp"
#include "mark1/files/catalogue.hpp"
#include "mark1/files/saved_machine.hpp"
#include "mark1/ui/console/screen.hpp"
#include "mark1/ui/platform.hpp"
#include "mark1/ui/window.hpp"

#include <ostream>
#include <sstream>

namespace mark1::cli {
namespace {

void declare(Arguments& arguments) {
    arguments.option("set", "SET", "start with this set and its classes")
        .flag("demo", "start it training itself")
        .option("size", "WxH", "the window's size, such as 1920x1080")
        .flag("fullscreen", "fill the screen")
        .flag("mute", "start with the sound off")
        .option("language", "CODE", "the language of the window (default: en)")
        .flag("version", "show the version");
}

std::optional<ui::PixelSize> size_from(const Arguments& arguments) {
    const auto given = arguments.text("size");
    if (!given) {
        return std::nullopt;
    }
    std::istringstream text(*given);
    ui::PixelSize size;
    char by = 0;
    text >> size.width >> by >> size.height;
    if (!text || !text.eof() || (by != 'x' && by != 'X') || size.width < 640 || size.height < 480 ||
        std::max(size.width, size.height) > 7680) {
        throw UsageError("--size takes WIDTHxHEIGHT, from 640x480 to 7680x7680, not “" + *given +
                         "”");
    }
    return size;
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
        return set ? Bench::for_set(shelf_from(*set, streams)) : Bench::usual();
    }
    const Path path = arguments.operands().front();
    if (!std::filesystem::exists(path) && !path.has_extension() && !path.has_parent_path()) {
        throw UsageError("“" + path.string() + "” is neither a command nor a saved machine");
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
    const ui::WindowOptions options{size_from(arguments), arguments.has("fullscreen")};
    ui::Preferences preferences{arguments.choice("language", Catalogue::languages()).value_or("en"),
                                arguments.has("mute")};
    Console console(bench_from(arguments, streams));
    if (arguments.has("demo")) {
        console.toggle_practice();
    }
    if (ui::display_available()) {
        ui::Window window(options, preferences);
        ui::ConsoleScreen screen(console, preferences, Autosave::usual_folder());
        window.run(screen);
        if (const auto trouble = screen.leave()) {
            complain(streams.err, trouble->english());
        }
    } else {
        streams.out << "There is no display for a window, so here is the machine learning in the "
                       "terminal.\n";
        show_in_terminal(console, streams.out);
    }
    return 0;
}

} // namespace

Command console_command() {
    return {"",      "[MACHINE]", "open the console: draw, teach, watch the dials turn", 0, 1,
            declare, open_console};
}

} // namespace mark1::cli
