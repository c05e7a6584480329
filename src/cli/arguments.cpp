#include "mark1/cli/arguments.hpp"

#include <boost/program_options/parsers.hpp>

namespace mark1::cli {
namespace po = boost::program_options;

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
    try {
        const po::parsed_options parsed =
            po::command_line_parser(words).options(options_).style(style).run();
        po::store(parsed, values_);
        operands_ = po::collect_unrecognized(parsed.options, po::include_positional);
    } catch (const po::error& error) {
        throw UsageError(error.what());
    }
    if (operands_.size() > most) {
        throw UsageError("did not expect “" + operands_[most] + "”");
    }
    if (operands_.size() < fewest && !has("help")) {
        throw UsageError("too few arguments");
    }
}

void Arguments::refuse(const std::vector<std::string>& names, const std::string& why) const {
    for (const std::string& name : names) {
        if (has(name.c_str())) {
            throw UsageError(std::string("--").append(name).append(why));
        }
    }
}

void Arguments::describe(std::ostream& out) const {
    out << options_;
}

std::vector<std::string> Arguments::given() const {
    std::vector<std::string> names;
    for (const auto& [name, value] : values_) {
        names.push_back(name);
    }
    return names;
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
    const auto given = text(name);
    return given ? name_list(name, *given) : std::vector<std::string>{};
}

} // namespace mark1::cli
