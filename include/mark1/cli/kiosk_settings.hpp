#pragma once

#include "mark1/cli/arguments.hpp"
#include "mark1/exhibit/kiosk/settings.hpp"
#include "mark1/files/disk.hpp"

namespace mark1::cli {

/// The settings that a flag and a line of the settings file share.
void declare_kiosk_settings(Arguments& arguments);

/// The defaults, then the lines of `text`, then the flags. Names in the text are relative to the
/// folder of `file`. A bad line is an `InputError` that names it; a bad flag is a `UsageError`.
KioskSettings kiosk_settings(const Arguments& flags, std::string_view text = {},
                             const Path& file = {});

struct StartingSettings {
    KioskSettings settings;
    std::optional<Message> trouble{};
};

/// Falls back from a broken --config file to the last good one, which it keeps in `state`, and
/// from that to the defaults.
StartingSettings settings_with_fallback(const Arguments& flags, const Path& state);

} // namespace mark1::cli
