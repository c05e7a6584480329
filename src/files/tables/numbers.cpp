#include "mark1/files/tables/numbers.hpp"

#include "mark1/files/text.hpp"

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

bool is_bracketed(std::string_view cell) {
    return cell.size() > 2 && cell.starts_with('(') && cell.ends_with(')');
}

/// Accounts write "(3.50)" or "3.50-" for what is negative. A bare "3-" may be a school mark.
std::string with_leading_minus(std::string_view cell) {
    if (is_bracketed(cell)) {
        return '-' + std::string(cell.substr(1, cell.size() - 2));
    }
    if (cell.ends_with('-') && cell.find_first_of(".,") < cell.size() - 2) {
        return '-' + std::string(cell.substr(0, cell.size() - 1));
    }
    return std::string(cell.substr(cell.starts_with('+') ? 1 : 0));
}

constexpr std::string_view decimal_digits = "0123456789";

/// "#DIV/0!", "#SAKNAS!", "#NV", "####" and "Err:502", but not "#1", "#cats" or "#FFAA00".
bool is_error_value(std::string_view cell) {
    if (const std::size_t colon = cell.find(":5"); colon != std::string_view::npos) {
        constexpr std::array words{"Err", "Fel", "Chyba"};
        return cell.size() == colon + 4 && std::ranges::count(words, cell.substr(0, colon)) > 0;
    }
    const std::string text(cell.starts_with('#') ? cell.substr(1) : "");
    return text.size() > 1 && in_capitals(text) == text &&
           (text.ends_with('!') || text.ends_with('?') ||
            (text.find_first_of(decimal_digits) == std::string::npos &&
             text.find_first_not_of("ABCDEF") != std::string::npos));
}

bool is_currency(std::string_view text) {
    constexpr std::array signs{"$",   "€",   "£",   "¥",   "₹",   "₩",   "₽", "₺",   "₪",
                               "R$",  "US$", "A$",  "C$",  "kr",  "kr.", "Kč",  "zł",  "Fr.",
                               "Rs.", "EUR", "USD", "GBP", "SEK", "NOK", "DKK", "CHF", "CZK"};
    return std::ranges::count(signs, text) > 0;
}

bool is_unit(std::string_view text) {
    constexpr std::size_t longest = 16;
    // ":-" and ",-" stand for whole crowns.
    return text == ":-" || text == ",-" ||
           (!text.empty() && text.size() <= longest &&
            text.find_first_of("+-.,:;()[]<>=?!_#*") != 0);
}

/// Spreadsheets put a narrow space before a percent sign or a currency.
std::string_view without_spaces_round(std::string_view text) {
    constexpr std::string_view narrow = "\u202f";
    text.remove_prefix(text.starts_with(narrow) ? narrow.size() : 0);
    text.remove_suffix(text.ends_with(narrow) ? narrow.size() : 0);
    return trimmed(text);
}

/// Takes a sign off the start of `text`, and returns whether it was a minus.
bool take_sign(std::string_view& text) {
    for (const std::string_view sign : {"-", "−", "+"}) {
        if (text.starts_with(sign)) {
            text = trimmed(text.substr(sign.size()));
            return sign != "+";
        }
    }
    return false;
}

} // namespace

std::optional<Quantity> split_unit(std::string_view cell) {
    const bool bracketed = is_bracketed(cell);
    cell = bracketed ? cell.substr(1, cell.size() - 2) : cell;
    bool negative = take_sign(cell) || bracketed;
    const std::size_t first = cell.find_first_of(decimal_digits);
    if (first == std::string_view::npos) {
        return std::nullopt;
    }
    std::string_view unit;
    if (first > 0 && !cell.starts_with('.')) {
        const std::size_t start = std::min({first, cell.find('-'), cell.find("−")});
        unit = without_spaces_round(cell.substr(0, start));
        cell.remove_prefix(start);
        negative = take_sign(cell) || negative;
        if (!is_currency(unit)) {
            return std::nullopt;
        }
    } else {
        const bool has_power =
            cell.ends_with("m2") || cell.ends_with("m3") || cell.ends_with("/s2");
        const std::size_t end =
            cell.substr(0, cell.size() - (has_power ? 1 : 0)).find_last_of(decimal_digits) + 1;
        unit = without_spaces_round(cell.substr(end));
        cell = cell.substr(0, end);
    }
    if (!is_unit(unit) || !(parse_number(cell, '.') || parse_number(cell, ','))) {
        return std::nullopt;
    }
    return Quantity{(negative ? "-" : "") + std::string(cell), std::string(unit)};
}

std::string as_class_name(std::string_view cell) {
    constexpr double largest_code = 1e9;
    const auto number =
        cell.find("e+") != std::string_view::npos ? parse_number(cell, '.') : std::nullopt;
    return number && *number == std::floor(*number) && std::abs(*number) < largest_code
               ? std::to_string(std::lround(*number))
               : std::string(cell);
}

bool is_missing(std::string_view cell) {
    constexpr std::array marks{"",   "-",   "--",   "–",    "—",   "?",    ".",
                               "NA", "N/A", "n.a.", "<NA>", "NaN", "null", "\\N"};
    return std::ranges::any_of(marks,
                               [&](std::string_view mark) {
                                   return cell.size() == mark.size() && boost::iequals(cell, mark);
                               }) ||
           is_error_value(cell);
}

std::optional<double> parse_number(std::string_view cell, char mark) {
    // Tables of pixels hold hundreds of millions of these.
    if (const auto whole = parse_whole_text<int>(cell)) {
        return whole;
    }
    std::string text = with_leading_minus(cell);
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
