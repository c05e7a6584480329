#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mark1 {

/// Empty, or one of the ways in which people and programs write "no value", or a spreadsheet's
/// error value in any language.
bool is_missing(std::string_view cell);

/// Reads a number whose decimal mark is `mark`: '.' or ','. The other one, a space or an
/// apostrophe may stand between groups of three digits.
std::optional<double> parse_number(std::string_view cell, char mark);

/// For one number on its own, in which a comma can only be the decimal mark.
inline std::optional<double> parse_number(std::string_view text) {
    return parse_number(text, text.find(',') == std::string_view::npos ? '.' : ',');
}

/// The cell as it is; but "7" for "7.000000000000000000e+00", as NumPy writes it.
std::string as_class_name(std::string_view cell);

struct Quantity {
    std::string number;
    std::string unit;
};

/// Parts "7.5 mm", "6,1%" or "-$1,200" into its number and its unit. Nothing if either is lacking.
std::optional<Quantity> split_unit(std::string_view cell);

/// Whether so few cells are unlike the rest that they are mistakes, and not the way of the column.
constexpr bool only_slips(int odd_cells, int cells) {
    return odd_cells * 2 < cells && (odd_cells < 3 || odd_cells * 10 < cells);
}

} // namespace mark1
