#include "mark1/ui/screens/kiosk/layouts.hpp"
#include "mark1/ui/widgets/pictograms.hpp"

namespace mark1::ui {

void draw_kiosk_key(const KioskScene& scene, Rect area, const KioskKey& key, float text_size) {
    scene.view.guard.note(key.id, area);
    const auto press = [&kiosk = scene.kiosk, &guard = scene.view.guard, id = key.id,
                        then = key.press] {
        kiosk.touch();
        if (guard.has_been_read(id)) {
            then();
        }
    };
    auto [face, ink] = blank_key(scene, key.id, area, press,
                                 {.lit = key.lit,
                                  .enabled = key.press != nullptr,
                                  .shows_press = scene.prompt.layout != Prompt::Layout::pin});
    face = face.inset(5, 3);
    const TextStyle style = scene.text(text_size).in(ink);
    if (key.icon || key.pictogram != Pictogram::none) {
        const float words = scene.canvas.width_of(key.label, style) + 4;
        const float line = style.size * 1.35F;
        const float beside = std::min(face.height - 6, key.icon ? 96 : style.size * 1.3F + 4);
        const float lines = words > face.width ? 2 : 1;
        const float above =
            std::min({face.height - lines * line - 2, face.width * 0.7F, key.icon ? 150.F : 96.F});
        Rect sign;
        const bool wide = face.width > 2.6F * face.height;
        if (above > 22 && (words + beside * 1.25F > face.width || !wide)) {
            face = Rect::around(face.centre(), face.width, above + lines * line + 2);
            sign = face.cut_top(above).fit().inset(above / 14);
        } else {
            face = Rect::around(face.centre(), std::min(face.width, words + beside * 1.25F),
                                face.height);
            sign = face.cut_left(beside, beside / 4).fit();
        }
        key.icon ? scene.view.pictures.draw_emblem(scene.canvas, sign, *key.icon, ink)
                 : draw_pictogram(scene.canvas, sign, key.pictogram, ink);
    }
    scene.canvas.text(face, key.label, style);
}

void draw_kiosk_keys(const KioskScene& scene, const Grid& places, std::span<const KioskKey> keys,
                     float text_size) {
    for (int place = 0; place < size_of(keys); ++place) {
        draw_kiosk_key(scene, places[place], keys[place], text_size);
    }
}

void cut_bar(const KioskScene& scene, Rect& area) {
    const std::vector<KioskKey> keys = scene.kiosk.bar_keys();
    const int count = size_of(keys);
    const int rows =
        (count - 1) / static_cast<int>(area.width / (scene.large() ? 250.F : 124.F)) + 1;
    const float height = scene.large() ? KioskScene::least_target + 2 : 62;
    const Grid places{area.cut_bottom(real(rows) * (height + 6) - 6, KioskScene::gap + 4),
                      (count + rows - 1) / rows, rows, 6};
    draw_kiosk_keys(scene, places, keys, 16);
}

} // namespace mark1::ui
