#include "mark1/files/tables/delimiter.hpp"

#include "mark1/files/tables/numbers.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>
#include <map>

namespace mark1 {
namespace {

/// Two words or more, and some are numbers. Any comma is a number's decimal mark.
bool is_parted_by_spaces(std::string_view line) {
    int words = 0;
    bool any_number = false;
    for (; !line.empty(); ++words) {
        const std::string_view word = line.substr(0, line.find(' '));
        const bool has_comma = word.find(',') != std::string_view::npos;
        if (word.find_first_of("\t;|") != std::string_view::npos ||
            (has_comma &&
             (word.starts_with(',') || word.ends_with(',') || !parse_number(word, ',')))) {
            return false;
        }
        any_number = any_number || has_comma || parse_number(word, '.');
        line = trimmed(line.substr(word.size()));
    }
    return words > 1 && any_number;
}

} // namespace

char delimiter_of(std::string_view lines) {
    std::map<char, int> lines_with;
    int parted = 0;
    while (!lines.empty()) {
        const std::string_view line = trimmed(take_line(lines));
        const bool spaced = is_parted_by_spaces(line);
        for (const char delimiter : {'\t', ';', '|'}) {
            lines_with[delimiter] +=
                static_cast<int>(line.find(delimiter) != std::string_view::npos);
        }
        lines_with[' '] += static_cast<int>(spaced);
        parted += static_cast<int>(spaced || line.find_first_of("\t;|,") != std::string_view::npos);
    }
    // A title may seem parted by spaces.
    const int marked = parted - lines_with[' '];
    if (lines_with[' '] > 2 * marked) {
        return ' ';
    }
    // Commas come last, since they stand in the numbers of tables that use one of the others.
    for (const char delimiter : {'\t', ';', '|'}) {
        if (lines_with[delimiter] * 3 > marked * 2) {
            return delimiter;
        }
    }
    return ',';
}

} // namespace mark1
