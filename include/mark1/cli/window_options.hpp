#pragma once

#include "mark1/cli/shared_options.hpp"
#include "mark1/hosts/desktop/window.hpp"

namespace mark1::cli {

/// --size, --fullscreen and --language.
void declare_window(Arguments& arguments);
desktop::WindowOptions window_from(const Arguments& arguments);
/// The usual machine, in the language that was asked for.
ConsoleStart start_from(const Arguments& arguments, ui::Place place);

/// Returns the exit status.
int run_app(App& app, const desktop::WindowOptions& options, Streams streams);

} // namespace mark1::cli
