#pragma once

#include "mark1/exhibit/kiosk/settings/settings.hpp"
#include "mark1/files/disk.hpp"

#include <functional>
#include <map>

namespace mark1 {

/// A setting that is a line of the settings file, a flag, and a part of the page's address alike.
/// A * in its name stands for a language, a class, a page or a day.
struct KioskOption {
    const char* name;
    const char* value_name;
    const char* help;
};

const std::vector<KioskOption>& kiosk_options();

/// Values by name. "language" puts that one first.
using KioskFlags = std::map<std::string, std::string>;

/// The defaults, then the lines of `text`, then the flags. Names in the text are relative to the
/// folder of `file`. A bad line is an `InputError` that names it; a bad flag is a `UsageError`.
KioskSettings kiosk_settings(const KioskFlags& flags, std::string_view text = {},
                             const Path& file = {});

struct KioskCheck {
    KioskSettings settings;
    std::vector<std::string> remarks; ///< What would not be shown as it was given, and why.
};

KioskCheck check_kiosk_settings(const KioskFlags& flags, std::string_view text, const Path& file,
                                std::function<bool(char32_t)> fonts_have);

struct KioskStart {
    KioskSettings settings;
    std::optional<Message> trouble{}; ///< With the settings, for the staff to read.
};

/// Falls back from a broken file to the last good one, which it keeps in `state`, and from that to
/// the defaults. Lines and flags that no longer work are then skipped.
KioskStart settings_with_fallback(const KioskFlags& flags, const std::optional<Path>& file,
                                  const Path& state);

} // namespace mark1
