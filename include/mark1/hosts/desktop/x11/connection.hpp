#pragma once

#include <X11/Xlib.h>

namespace mark1::desktop {

/// The program's own connection, since SFML keeps its one to itself. Null if there is no display.
Display* x_connection();

} // namespace mark1::desktop
