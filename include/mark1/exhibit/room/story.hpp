#pragma once

#include "mark1/exhibit/room/room_state.hpp"

namespace mark1 {

enum class StoryPicture : std::uint8_t {
    rosenblatt,
    computer,
    newspaper,
    mark_one,
    limits,
    layers,
    chatbot
};

struct StoryPage {
    StoryPicture picture;
    Message heading;
    Message text;
};

/// The Mark I's story, for a child of eight. docs/history.md has the sources.
const std::vector<StoryPage>& story();

/// A machine that has really learned two letters, with one of them before it.
const RoomState& machine_reading_a_letter();

} // namespace mark1
