#include "mark1/exhibit/kiosk/settings/settings_line.hpp"

#include "mark1/files/option_values.hpp"
#include "mark1/files/text.hpp"

namespace mark1 {
namespace {

/// What is between the quotes, if only a comment follows them.
std::optional<std::string_view> between_quotes(std::string_view text) {
    for (std::size_t end = 1; text.starts_with('"') && end < text.size(); ++end) {
        if (text[end] == '"') {
            const std::size_t next = text.find_first_not_of(" \t", end + 1);
            if (next == std::string_view::npos || text[next] == '#') {
                return text.substr(1, end - 1);
            }
        }
    }
    return std::nullopt;
}

bool has_at(std::string_view text, std::size_t place, std::string_view letters) {
    return place < text.size() && letters.find(text[place]) != std::string_view::npos;
}

/// The first #, but for those of "Gallery #3" and of a colour.
std::size_t start_of_comment(const SettingsLine& line, std::string_view text) {
    const bool is_colour = line.name == "accent" && has_at(text, 1, "0123456789abcdefABCDEF");
    std::size_t sign = text.find('#', is_colour ? 1 : 0);
    while (sign != std::string_view::npos && line.is_text() &&
           has_at(text, sign + 1, "0123456789")) {
        sign = text.find('#', sign + 1);
    }
    return sign;
}

} // namespace

SettingsLine::SettingsLine(std::string_view full_name, std::string_view given)
    : name(folded(full_name.substr(0, full_name.find('.')))), value(given) {
    if (const std::size_t dot = full_name.find('.'); dot != std::string_view::npos) {
        part = composed(full_name.substr(dot + 1));
    }
}

std::optional<SettingsLine> SettingsLine::read(std::string_view line) {
    const std::string_view bare = trimmed(line.substr(0, line.find('#')));
    if (bare.empty() || (bare.starts_with('[') && bare.ends_with(']'))) {
        return std::nullopt;
    }
    if (bare.find('=') == std::string_view::npos) {
        throw UsageError("a line must read “name = value”");
    }
    SettingsLine setting(trimmed(bare.substr(0, bare.find('='))), "");
    const std::string_view text = trimmed(line.substr(line.find('=') + 1));
    if (const auto quoted = between_quotes(text)) {
        setting.value = *quoted;
        return setting;
    }
    const std::size_t sign = start_of_comment(setting, text);
    setting.value = trimmed(text.substr(0, sign));
    if (sign != std::string_view::npos && setting.is_text()) {
        const bool stands_apart = (sign == 0 || has_at(text, sign - 1, " \t")) &&
                                  has_at(text, sign + 1, " \t") &&
                                  !has_at(text, sign + 2, "0123456789");
        setting.doubtful_comment = stands_apart ? "" : text.substr(sign);
    }
    return setting;
}

bool SettingsLine::is_text() const {
    return name == "title" || name == "caption" || name == "name" || name == "story-heading" ||
           name == "story-text";
}

} // namespace mark1
