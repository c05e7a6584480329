#include "mark1/files/option_values.hpp"

#include "mark1/files/text.hpp"
#include "mark1/learning/cards.hpp"

#include <boost/algorithm/string/split.hpp>

#include <algorithm>
#include <charconv>

namespace mark1 {

UsageError bad_value(const std::string& option, const std::string& wanted,
                     const std::string& given) {
    return UsageError{std::string("--") + option + " takes " + wanted + ", not “" + given + "”"};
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

std::vector<std::string> name_list(const std::string& option, const std::string& given) {
    std::vector<std::string> items;
    for (std::string& item :
         boost::split(items, given, [](char letter) { return letter == ','; })) {
        item = composed(trimmed(item));
    }
    for (const std::string& item : items) {
        if (item.empty() || std::ranges::count(items, item) > 1) {
            throw bad_value(option, "different names with commas between them", given);
        }
    }
    return items;
}

} // namespace mark1
