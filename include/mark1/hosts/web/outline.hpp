#pragma once

#include "mark1/app/app.hpp"
#include "mark1/files/saves/json_field.hpp"

namespace mark1::web {

/// The controls and the words that are on screen, in pixels, for the script to lay real elements
/// over them. script/program.ts has the types.
Json outline_of(App& app);

} // namespace mark1::web
