#pragma once

#include "mark1/cli/shared_options.hpp"
#include "mark1/hosts/desktop/app.hpp"

namespace mark1::cli {

/// --size, --fullscreen and --language.
void declare_window(Arguments& arguments);
ui::WindowOptions window_from(const Arguments& arguments);
std::string language_from(const Arguments& arguments);

void require_display();
/// Returns the exit status.
int run_app(ui::App& app, Streams streams);

} // namespace mark1::cli
