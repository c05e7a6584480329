#pragma once

#include "mark1/files/saves/json_field.hpp"
#include "mark1/learning/settings.hpp"

namespace mark1 {

Json settings_to_json(const Settings& settings);
/// What a file means by the settings that it does not name: the usual ones, less the aids that a
/// machine of format 1 may have been taught without.
Settings unnamed_settings();
Settings settings_from_json(const JsonField& field);

} // namespace mark1
