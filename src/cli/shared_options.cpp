#include "mark1/cli/shared_options.hpp"

namespace mark1::cli {

void declare_json(Arguments& arguments) {
    arguments.flag("json", "print one JSON object in place of the report");
}

void declare_threads(Arguments& arguments) {
    arguments.option("threads", "N", "threads to use (default: all); the result is the same");
}

void declare_label(Arguments& arguments) {
    arguments.option("label", "C", "in a table of pixels, the column that names the class");
}

void declare_sheet(Arguments& arguments) {
    arguments.flag("sheet", "each picture is a page of drawings; take them one by one");
}

void declare_invert(Arguments& arguments) {
    arguments.flag("invert", "swap ink and ground, if the wrong one was taken for ink");
}

void declare_join(Arguments& arguments) {
    arguments.option("join", "A=B,...", "count the cards of class A as class B");
}

Threads threads_from(const Arguments& arguments) {
    constexpr int most_threads = 1024;
    return {static_cast<int>(
        arguments.number("threads", 1, most_threads).value_or(Threads::all().count))};
}

std::uint64_t seed_from(const Arguments& arguments) {
    return arguments.number("seed", 0, std::numeric_limits<std::int64_t>::max())
        .value_or(Settings{}.seed);
}

Reading reading_for(const Settings& settings, const Arguments& arguments) {
    return {.threads = threads_from(arguments),
            .tidying = tidying_for(settings),
            .label = arguments.text("label"),
            .sheets = arguments.has("sheet")};
}

} // namespace mark1::cli
