#include "mark1/files/tables/numbers.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace mark1 {
namespace {

/// Sums of squares of such numbers still fit in a double.
constexpr double largest = 1e100;

template <typename Number>
std::optional<double> parse_whole_text(std::string_view text) {
    Number value{};
    // Not every standard library reads doubles.
    const auto [end, error] = [&](const char* first, const char* last) {
        if constexpr (std::integral<Number>) {
            return std::from_chars(first, last, value);
        } else {
            return fast_float::from_chars(first, last, value);
        }
    }(text.data(), text.data() + text.size());
    const bool read = error == std::errc{} && end == text.data() + text.size();
    return read && std::abs(static_cast<double>(value)) < largest ? std::optional<double>(value)
                                                                  : std::nullopt;
}

/// Takes the separators out of "1 234 567". False if the groups are not those of thousands.
bool ungroup(std::string& text, char mark) {
    const std::size_t first = text.find_first_of(mark == '.' ? ", '" : ". '");
    if (first == std::string::npos) {
        return true;
    }
    const std::size_t start = text.starts_with('-') ? 1 : 0;
    std::size_t end = std::min(text.find(mark), text.size());
    if (first == start || first - start > 3 || text[start] == '0' || end < first ||
        (end - first) % 4 != 0) {
        return false;
    }
    for (const char separator = text[first]; end > first; end -= 4) {
        if (text[end - 4] != separator) {
            return false;
        }
        text.erase(end - 4, 1);
    }
    return true;
}

} // namespace

bool is_missing(std::string_view cell) {
    constexpr std::array marks{"",   "-",   "--",   "–",   "—",    "?",  ".",
                               "NA", "N/A", "#N/A", "NaN", "null", "\\N"};
    return std::ranges::any_of(marks,
                               [&](std::string_view mark) { return boost::iequals(cell, mark); });
}

std::optional<double> parse_number(std::string_view cell, char mark) {
    // Tables of pixels hold hundreds of millions of these.
    if (const auto whole = parse_whole_text<int>(cell)) {
        return whole;
    }
    std::string text(cell.substr(cell.starts_with('+') ? 1 : 0));
    for (const auto& [typeset, plain] :
         {std::pair{"−", "-"}, {"\u00a0", " "}, {"\u202f", " "}, {"’", "'"}}) {
        boost::replace_all(text, typeset, plain);
    }
    if (!ungroup(text, mark)) {
        return std::nullopt;
    }
    std::ranges::replace(text, mark, '.');
    return parse_whole_text<double>(text);
}

} // namespace mark1
