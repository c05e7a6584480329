#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

// Reading what was given to an option: on the command line, in a settings file or in an address.

namespace mark1 {

/// Options that make no sense. On the command line, the exit status is 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

UsageError bad_value(const std::string& option, const std::string& wanted,
                     const std::string& given);

std::int64_t whole_number(const std::string& option, const std::string& given, std::int64_t low,
                          std::int64_t high);
int place_of_choice(const std::string& option, const std::string& given,
                    const std::vector<std::string>& choices);
/// Different names, with commas between them.
std::vector<std::string> name_list(const std::string& option, const std::string& given);

} // namespace mark1
