#pragma once

#include "mark1/hosts/desktop/window.hpp"

namespace mark1::desktop {

/// Runs the program in a window until that is closed, a signal ends it or the display fails. In
/// each case it saves the work. Returns the exit status.
int run_in_window(App& app, const WindowOptions& options,
                  const std::function<void(const std::string&)>& complain);

} // namespace mark1::desktop
