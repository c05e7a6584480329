#pragma once

#include "mark1/ui/paint/geometry.hpp"

#include <functional>
#include <optional>
#include <string>

// What SFML leaves to X11. Xlib's macros clash with other names, so only connection.hpp includes
// it.

namespace mark1::desktop {

bool display_available();
/// Throws, and says what is missing, where SFML would abort or crash.
void require_display();

ui::PixelSize screen_size();
/// In bits a pixel.
int screen_depth();
/// SFML can only fill the screen through the RandR extension.
bool has_randr();
void hold_off_screen_saver();

/// The first request that the server has refused since the last call.
std::optional<std::string> take_refusal();
/// When the connection breaks or no window can be made, Xlib allows no return. It then calls
/// `last_act` with the cause, and the program ends with status 1.
void on_fatal_display_error(std::function<void(const std::string&)> last_act);

/// Lets dead keys compose letters such as ô. Call it before a window opens.
void enable_composed_letters();
/// Which of the keys 1 to 9 above the letters types this without Shift, in the present layout.
std::optional<int> digit_key_of(char32_t letter);

} // namespace mark1::desktop
