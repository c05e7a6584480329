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

} // namespace mark1
