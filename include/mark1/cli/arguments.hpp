#pragma once

#include "mark1/files/option_values.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/variables_map.hpp>

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace mark1::cli {

struct Streams {
    std::ostream& out;
    std::ostream& err;
};

/// One command's options: declare them, parse, then ask.
class Arguments {
public:
    Arguments();

    Arguments& flag(const char* name, const char* help);
    Arguments& option(const char* name, const char* value_name, const char* help);
    /// Takes from `fewest` to `most` words that are not options.
    void parse(const std::vector<std::string>& words, std::size_t fewest, std::size_t most);

    /// Throws "--NAME" and `why`, if one of these was given.
    void refuse(const std::vector<std::string>& names, const std::string& why) const;

    void describe(std::ostream& out) const;

    /// The names of the options that were given. One that was declared as "a.*" is there in full.
    [[nodiscard]] std::vector<std::string> given() const;
    [[nodiscard]] bool has(const char* name) const { return values_.count(name) > 0; }
    [[nodiscard]] std::optional<std::string> text(const char* name) const;
    [[nodiscard]] std::optional<std::int64_t> number(const char* name, std::int64_t low,
                                                     std::int64_t high) const;
    [[nodiscard]] std::optional<std::string> choice(const char* name,
                                                    const std::vector<std::string>& choices) const;
    /// A list with commas between its items.
    [[nodiscard]] std::vector<std::string> list(const char* name) const;
    [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }

private:
    boost::program_options::options_description options_;
    boost::program_options::variables_map values_;
    std::vector<std::string> operands_;
};

} // namespace mark1::cli
