#pragma once

#include "mark1/app/app.hpp"

#include <map>

namespace mark1::web {

/// What follows the # in the page's address, such as lesson=fruit&step=2&language=sv.
using Address = std::map<std::string, std::string>;

/// Takes the console, the lessons and the laboratory to the place that the address names. Returns
/// what was wrong with it, if anything.
std::optional<Message> go_to(ConsoleMode& mode, const Address& address);

/// Names the screen that is up, and no more. The console's address is empty.
Address place_of(ConsoleMode& mode);

/// The language that it names, if there is a catalogue for that.
std::optional<std::string> linked_language(const Address& address);
/// The first of the browser's languages, such as "sv-FI", that is `known`.
std::string language_among(const std::vector<std::string>& preferred,
                           const std::vector<std::string>& known);

} // namespace mark1::web
