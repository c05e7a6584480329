#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/pictograms.hpp"

// What the card's panel shows while the camera is on.

namespace mark1::ui {

void camera_key(const Scene& scene, Rect area) {
    if (scene.live_card == nullptr) {
        return;
    }
    auto [face, ink] =
        blank_key(scene, "camera", area, [live_card = scene.live_card] { live_card->toggle(); },
                  {.lit = scene.camera_on()});
    if (face.width > 100) {
        draw_pictogram(scene.canvas, Rect::around(face.cut_left(38).centre() + Point{4, 0}, 24, 24),
                       Pictogram::camera, ink);
    }
    scene.canvas.text(face.inset(3, 0), message("Camera"), theme::key.in(ink));
}

void draw_viewfinder(const Scene& scene, Rect area) {
    Canvas& canvas = scene.canvas;
    const CameraFeed& feed = scene.live_card->feed();
    well(canvas, area);
    const bool captioned = area.width > 150;
    const float band = captioned ? area.height / 8 : 0;
    Rect top = area.cut_top(band).inset(10, 0);
    const Rect bottom = area.cut_bottom(band).inset(10, 0);
    if (const auto& frame = scene.console.pad().photo()) {
        const Rect photo = canvas.photo(area, frame);
        if (feed.seeing() == Seeing::light_and_dark) {
            dashed_outline(canvas, photo.fit().inset(1), theme::glow);
        }
    } else if (captioned) {
        canvas.text(area.inset(theme::padding), message("Waiting for the camera…"),
                    theme::sentence.sized(19).in(theme::soft_chalk));
    }
    canvas.sprite(sprites::disc, captioned ? top.cut_left(12, 8).centre() : area.at({0.1F, 0.1F}),
                  6, theme::fault);
    if (captioned) {
        canvas.text(top, message("The camera is on"), theme::key.left());
        canvas.text(bottom,
                    feed.has_other_cameras() ? verbatim(feed.camera_name())
                                             : message("Only cards that you teach are kept."),
                    theme::caption.sized(13));
    }
}

void draw_camera_keys(const Scene& scene, Grid keys) {
    CameraFeed& feed = scene.live_card->feed();
    if (!feed.has_other_cameras()) {
        keys = {keys[0].joined(keys[2]), 2, 1, keys.gap};
    }
    const auto mode_key = [&](const char* id, Rect area, const Message& label, Seeing seeing) {
        key(scene, id, area, label, [&feed, seeing] { feed.see(seeing); },
            {.lit = feed.seeing() == seeing});
    };
    mode_key("see drawings", keys[0], message("Drawings"), Seeing::drawings);
    mode_key("see light", keys[1], message("Light and dark"), Seeing::light_and_dark);
    if (feed.has_other_cameras()) {
        key(scene, "next camera", keys[2], message("Next camera"),
            [&feed] { feed.take_next_camera(); });
    }
}

} // namespace mark1::ui
