#pragma once

#include "mark1/exhibit/kiosk/kiosk.hpp"
#include "mark1/ui/paint/picture_cache.hpp"
#include "mark1/ui/room/room.hpp"
#include "mark1/ui/screens/kiosk/key_guard.hpp"

namespace mark1::ui {

/// What the kiosk's screen keeps from one picture to the next.
struct KioskView {
    PictureCache pictures;
    WirePictures wires;
    KeyGuard guard;
    std::vector<Point> first_stroke; ///< On the attract screen, until the finger is lifted.
    std::optional<Point> test_touch;
};

/// All that a layout needs.
struct KioskScene : Surface {
    static constexpr float gap = 10;
    /// 72 pixels in a 1080p window.
    static constexpr float least_target = 54.5F;

    Kiosk& kiosk;
    KioskView& view;
    const Prompt& prompt;
    const RoomState& room;
    bool portrait;

    [[nodiscard]] bool large() const { return kiosk.choices().large_text; }
    [[nodiscard]] bool low() const { return kiosk.choices().low_reach; }
    /// A size of text, or of the room that it needs.
    [[nodiscard]] float grown(float size) const { return large() ? size * 1.5F : size; }
    [[nodiscard]] TextStyle text(float size) const { return theme::big_key.sized(grown(size)); }
    [[nodiscard]] RoomPicture room_in(Rect window, std::optional<TextStyle> labels) const {
        return {window, room, kiosk.kiosk_machine().focus(), view.wires, labels, kiosk.hand()};
    }
};

void draw_attract_layout(const KioskScene& scene, Rect area);
void draw_drawing_layout(const KioskScene& scene, Rect area);
void draw_choice_layout(const KioskScene& scene, Rect area);
void draw_page_layout(const KioskScene& scene, Rect area);
void draw_inside_layout(const KioskScene& scene, Rect area);
void draw_pin_layout(const KioskScene& scene, Rect area);
void draw_staff_layout(const KioskScene& scene, Rect area);

// What they are made of. Each `cut_` draws on a piece that it takes off `area`.
void draw_kiosk_key(const KioskScene& scene, Rect area, const KioskKey& key, float text_size);
void draw_kiosk_keys(const KioskScene& scene, const Grid& places, std::span<const KioskKey> keys,
                     float text_size);
void cut_bar(const KioskScene& scene, Rect& area);
void cut_caption(const KioskScene& scene, Rect& area);
/// The museum's logo, and the sign that tells the staff of trouble.
void cut_logo(const KioskScene& scene, Rect& bar);
void draw_touchable_room(const KioskScene& scene, const RoomPicture& picture);
/// The first few lit dials of the answer's meter, and what they all add up to.
void draw_sum(const KioskScene& scene, Rect area);

} // namespace mark1::ui
