#pragma once

#include "mark1/cli/arguments.hpp"

#include <string_view>

namespace mark1::cli {

struct Command {
    std::string_view name; ///< Empty for the console.
    std::string_view operands;
    std::string_view summary;
    std::size_t fewest_operands;
    std::size_t most_operands;
    void (*declare)(Arguments&);
    /// Returns the exit status.
    int (*run)(const Arguments&, Streams);
};

Command console_command();
Command lesson_command();
Command experiment_command();
Command kiosk_command();
Command train_command();
Command test_command();
Command classify_command();
Command show_command();
Command fit_command();
Command compare_command();
Command merge_command();
Command export_command();

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

/// The whole program, given the words after its name. Returns the exit status.
int run(std::vector<std::string> words, Streams streams);

} // namespace mark1::cli
