#include "mark1/cli/commands.hpp"

#include "mark1/cli/report.hpp"
#include "mark1/files/sets.hpp"

#include <algorithm>
#include <iomanip>
#include <ostream>

namespace mark1::cli {
namespace {

std::string invocation(const Command& command) {
    return command.name.empty() ? "mark1" : "mark1 " + std::string(command.name);
}

std::string usage(const Command& command) {
    return invocation(command) + ' ' + std::string(command.operands);
}

void print_help(const std::vector<Command>& commands, const Command& asked,
                const Arguments& arguments, std::ostream& out) {
    if (asked.name.empty()) {
        out << "An emulator of Rosenblatt's Mark I Perceptron.\n\n";
    }
    for (const Command& command : commands) {
        if (asked.name.empty() || command.name == asked.name) {
            out << "  " << std::left << std::setw(36) << usage(command) << command.summary << '\n';
        }
    }
    out << '\n';
    print_paragraph(out,
                    "A SET is a folder or a zip of pictures, a text file of patterns, a table of "
                    "pixels, an IDX images file, a saved machine with its cards, or one of: " +
                        listed({bundled_sets.begin(), bundled_sets.end()}) +
                        ". Each command has its own --help.");
    out << '\n';
    arguments.describe(out);
}

} // namespace

int run(std::vector<std::string> words, Streams streams) {
    const std::vector commands{console_command(),  lesson_command(), experiment_command(),
                               kiosk_command(),    train_command(),  test_command(),
                               classify_command(), show_command(),   fit_command(),
                               compare_command(),  merge_command(),  export_command()};
    auto command = std::find_if(commands.begin() + 1, commands.end(), [&](const Command& named) {
        return !words.empty() && named.name == words.front();
    });
    if (command == commands.end()) {
        command = commands.begin();
    } else {
        words.erase(words.begin());
    }
    try {
        Arguments arguments;
        command->declare(arguments);
        arguments.parse(words, command->fewest_operands, command->most_operands);
        if (arguments.has("help")) {
            print_help(commands, *command, arguments, streams.out);
            return 0;
        }
        const int status = command->run(arguments, streams);
        if (!streams.out.flush()) {
            throw std::runtime_error("the output could not be written");
        }
        return status;
    } catch (const UsageError& error) {
        complain(streams.err, error.what());
        streams.err << "Usage: " << usage(*command) << "   (see " << invocation(*command)
                    << " --help)\n";
        return bad_usage;
    } catch (const std::exception& error) {
        complain(streams.err, error.what());
        return bad_input;
    }
}

} // namespace mark1::cli
