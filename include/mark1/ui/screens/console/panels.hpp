#pragma once

#include "mark1/ui/screens/console/scene.hpp"

// The console's panels, from left to right, and the parts that both layouts share.

namespace mark1::ui {

/// All four, side by side. Returns where the three numbered ones are.
std::array<Rect, 3> draw_panels(Surface surface, Rect area, Console& console, View& view,
                                PictureCache& pictures);
std::array<Rect, 3> draw_panels(const Scene& scene, Rect area);

/// The console's machine in view, as it stood in its room.
void draw_room(Surface surface, Rect area, const Console& console, const Machine& machine,
               View& view);

void draw_card_panel(const Scene& scene, Rect area);
void draw_plugboard(const Scene& scene, Rect area);
void draw_middle_panel(const Scene& scene, Rect area);
void draw_teach_panel(const Scene& scene, Rect area);
/// In place of the Teach keys, once that action has been taken.
void draw_own_things(const Scene& scene, Rect area, const std::array<std::string, 2>& names);
Action begin_own_things(const Scene& scene);

// The same in an upright window, with fewer keys. The rest are in a menu.
std::array<Rect, 3> draw_narrow_panels(const Scene& scene, Rect area);
/// Returns the places for the keys of the top bar.
Grid draw_narrow_menu(const Scene& scene);

// What both layouts are made of.
/// The pad, or the viewfinder while the camera is on.
void draw_pad(const Scene& scene, Rect area);
void draw_card_keys(const Scene& scene, const Grid& keys);
/// The photo that the card was made from; or, while the viewfinder has the pad's place, its ink.
void draw_beside_pad(const Scene& scene, Rect area);
void camera_key(const Scene& scene, Rect area);
void draw_viewfinder(const Scene& scene, Rect area);
/// In place of the card's keys.
void draw_camera_keys(const Scene& scene, Grid keys);
void draw_retina(const Scene& scene, Rect area);
void draw_framing_switch(const Scene& scene, Rect area);
struct MiddleContent {
    Message heading;
    void (*draw)(const Scene&, Rect);
};
MiddleContent content_of(MiddleView view);
/// What goes beside the middle panel's heading.
void draw_middle_keys(const Scene& scene, Rect area);
void draw_under_dials(const Scene& scene, Rect strip);
void draw_answer(const Scene& scene, Rect area);
void room_key(const Scene& scene, Rect area);
void why_key(const Scene& scene, Rect area);
void teach_key(const Scene& scene, Rect area, int label, TextStyle style);
void own_things_key(const Scene& scene, Rect area);
void draw_recent_cards(const Scene& scene, Rect area);
void practice_key(const Scene& scene, Rect area);
void forget_key(const Scene& scene, Rect area);
void draw_speeds(const Scene& scene, Rect area);

/// "A37": people count the units from 1.
inline Message unit_name(int unit) {
    return formula("A{1}", unit + 1);
}

inline Message r_unit_name(int r_unit) {
    return formula("R{1}", r_unit + 1);
}

} // namespace mark1::ui
