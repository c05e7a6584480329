#pragma once

#include "mark1/files/disk.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace mark1 {

/// One setting, as it was written in a file or given as a flag.
struct SettingsLine {
    /// `full_name` is such as "title" or "title.sv".
    SettingsLine(std::string_view full_name, std::string_view given);

    /// From "name = value # comment". Nothing, for a line that has no name.
    static std::optional<SettingsLine> read(std::string_view line);

    [[nodiscard]] std::string full_name() const { return part ? name + '.' + *part : name; }
    /// Whether its value is for visitors to read.
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] Path path_of(const std::string& file) const { return folder / file; }

    std::string name;
    std::optional<std::string> part; ///< What follows the first dot.
    std::string value;
    std::string doubtful_comment; ///< It may have been meant as the end of a text.
    int number = 0;               ///< In its file. A flag has none.
    Path folder;                  ///< Of its file.
};

} // namespace mark1
