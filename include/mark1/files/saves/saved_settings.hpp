#pragma once

#include "mark1/files/saves/json_field.hpp"
#include "mark1/learning/settings.hpp"

namespace mark1 {

Json settings_to_json(const Settings& settings);
/// A knob that the file does not name stays where it usually is.
Settings settings_from_json(const JsonField& field);

} // namespace mark1
