#pragma once

#include "mark1/exhibit/room/story.hpp"
#include "mark1/ui/room/wire_pictures.hpp"

namespace mark1::ui {

void draw_story_picture(Canvas& canvas, Rect window, StoryPicture picture, WirePictures& wires);

} // namespace mark1::ui
