#include "mark1/cli/arguments.hpp"

#include "mark1/files/text.hpp"
#include "mark1/learning/cards.hpp"

#include <boost/algorithm/string/split.hpp>
#include <boost/program_options/parsers.hpp>

#include <charconv>
#include <sstream>

namespace mark1::cli {
namespace po = boost::program_options;

UsageError bad_value(const std::string& option, const std::string& wanted,
                     const std::string& given) {
    return {std::string("--") + option + " takes " + wanted + ", not “" + given + "”"};
}

std::int64_t whole_number(const std::string& option, const std::string& given, std::int64_t low,
                          std::int64_t high) {
    std::int64_t value = 0;
    const char* end = given.data() + given.size();
    const auto [stop, error] = std::from_chars(given.data(), end, value);
    if (error != std::errc{} || stop != end || value < low || value > high) {
        throw bad_value(
            option, "a whole number from " + std::to_string(low) + " to " + std::to_string(high),
            given);
    }
    return value;
}

int place_of_choice(const std::string& option, const std::string& given,
                    const std::vector<std::string>& choices) {
    const auto found = std::ranges::find(choices, given);
    if (found == choices.end()) {
        throw bad_value(option, "one of " + listed(choices), given);
    }
    return static_cast<int>(found - choices.begin());
}

Arguments::Arguments() : options_("Options", 100) {
    flag("help,h", "show this help");
}

Arguments& Arguments::flag(const char* name, const char* help) {
    options_.add_options()(name, help);
    return *this;
}

Arguments& Arguments::option(const char* name, const char* value_name, const char* help) {
    options_.add_options()(name, po::value<std::string>()->value_name(value_name), help);
    return *this;
}

void Arguments::parse(const std::vector<std::string>& words, std::size_t fewest, std::size_t most) {
    // With guessing, each new option could break an abbreviation in someone's script.
    constexpr int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    const po::parsed_options parsed =
        po::command_line_parser(words).options(options_).style(style).run();
    po::store(parsed, values_);
    operands_ = po::collect_unrecognized(parsed.options, po::include_positional);
    if (operands_.size() > most) {
        throw UsageError("did not expect “" + operands_[most] + "”");
    }
    if (operands_.size() < fewest && !has("help")) {
        throw UsageError("too few arguments");
    }
}

void Arguments::parse_settings(const std::string& text) {
    std::istringstream lines(text);
    po::parsed_options parsed = po::parse_config_file(lines, options_);
    for (po::option& option : parsed.options) {
        std::string& value = option.value.front();
        value = std::string(trimmed(value));
        if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"')) {
            value = value.substr(1, value.size() - 2);
        }
    }
    std::erase_if(parsed.options,
                  [](const po::option& option) { return option.value.front().empty(); });
    po::store(parsed, values_);
}

void Arguments::describe(std::ostream& out) const {
    out << options_;
}

std::optional<std::string> Arguments::text(const char* name) const {
    return has(name) ? std::optional(values_[name].as<std::string>()) : std::nullopt;
}

std::optional<std::int64_t> Arguments::number(const char* name, std::int64_t low,
                                              std::int64_t high) const {
    const auto given = text(name);
    return given ? std::optional(whole_number(name, *given, low, high)) : std::nullopt;
}

std::optional<std::string> Arguments::choice(const char* name,
                                             const std::vector<std::string>& choices) const {
    const auto given = text(name);
    return given ? std::optional(choices[place_of_choice(name, *given, choices)]) : std::nullopt;
}

std::vector<std::string> Arguments::list(const char* name) const {
    std::vector<std::string> items;
    if (const auto given = text(name)) {
        boost::split(items, *given, [](char letter) { return letter == ','; });
        for (std::string& item : items) {
            item = composed(trimmed(item));
        }
        for (const std::string& item : items) {
            if (item.empty() || std::ranges::count(items, item) > 1) {
                throw bad_value(name, "different names with commas between them", *given);
            }
        }
    }
    return items;
}

} // namespace mark1::cli
