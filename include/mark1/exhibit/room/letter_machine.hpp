#pragma once

#include "mark1/exhibit/room/room_state.hpp"

namespace mark1 {

/// A machine that has really learned two letters, with one of them before it.
const RoomState& machine_reading_a_letter();

} // namespace mark1
