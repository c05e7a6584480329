#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/widgets/machine_views.hpp"

namespace mark1::ui {
namespace {

void draw_frame(const Scene& scene, Rect pad) {
    const Picture& picture = *scene.console.pad().card().picture;
    const Exposure& exposure = scene.console.pad().exposure(scene.session().deck->camera());
    if (!scene.session().deck->camera().framing || exposure.retina.blank()) {
        return;
    }
    const Rect card = pad.fit(real(picture.width()) / real(picture.height()));
    const FrameOnCard share = on_card(exposure.frame, picture);
    const Point corner = card.at({share.left, share.top});
    const Rect frame =
        Rect{corner.x, corner.y, share.width * card.width, share.height * card.height}.within(
            pad.inset(3));
    dashed_outline(scene.canvas, frame, theme::glow.faded(0.7F));
    constexpr float label_width = 200;
    const Rect label{std::min(frame.x, pad.right() - label_width), frame.bottom() + 2, label_width,
                     20};
    if (pad.covers(label) && scene.console.pad().caption().empty()) {
        scene.canvas.text(label, message("The camera sees this part."),
                          theme::caption.sized(13).in(theme::glow));
    }
}

void mark_picks(const Scene& scene, const Grid& cells) {
    const float radius = cells.pitch().x / 2;
    if (scene.view.cell) {
        outline(scene.canvas, cells[*scene.view.cell].inset(-2), 2.5F, theme::neon);
    }
    if (!scene.view.unit) {
        return;
    }
    const AUnit& unit = scene.machine.plugboard().units()[*scene.view.unit];
    for (const bool excites : {true, false}) {
        for (const int cell : excites ? unit.excitatory : unit.inhibitory) {
            const Colour colour = excites ? theme::neon : theme::negative;
            const bool lit = scene.machine.retina().lit(cell);
            scene.canvas.sprite(sprites::disc, cells[cell].centre(), radius * 1.25F,
                                lit ? colour : theme::well);
            scene.canvas.sprite(sprites::ring, cells[cell].centre(), radius * 1.25F, colour);
            sign_mark(scene.canvas, cells[cell].centre(), radius * 0.7F, excites,
                      lit ? theme::black : theme::white);
        }
    }
}

bool shows_viewfinder(const Scene& scene) {
    return scene.camera_on() && scene.console.pad().live();
}

/// The photo and the retina side by side, with the switch below them.
void draw_photo_and_retina(const Scene& scene, Rect body) {
    const float side = (body.width - theme::gap) / 2;
    const Grid pictures{body.cut_top(side, 3), 2, 1, theme::gap};
    const Grid captions{body.cut_top(theme::line_height, 6), 2, 1, theme::gap};
    draw_beside_pad(scene, pictures[0]);
    draw_retina(scene, pictures[1]);
    scene.canvas.text(captions[0],
                      shows_viewfinder(scene) ? message("The ink that it finds")
                                              : message("Your picture"),
                      theme::label.sized(14));
    scene.canvas.text(captions[1], message("Retina"), theme::label.sized(14));
    draw_framing_switch(scene, body.cut_top(36));
}

} // namespace

void draw_beside_pad(const Scene& scene, Rect area) {
    const Pad& pad = scene.console.pad();
    well(scene.canvas, area);
    if (shows_viewfinder(scene)) {
        const Picture& ink = *pad.card().picture;
        scene.canvas.picture(area.fit(real(ink.width()) / real(ink.height())), pad.card().picture,
                             theme::chalk);
        draw_frame(scene, area);
    } else {
        scene.canvas.photo(area, pad.photo());
    }
}

void draw_pad(const Scene& scene, Rect area) {
    if (shows_viewfinder(scene)) {
        return draw_viewfinder(scene, area);
    }
    Console& console = scene.console;
    const Pad& pad = console.pad();
    well(scene.canvas, area);
    const bool machines_card = console.shows_machines_card();
    scene.canvas.picture(area, pad.face(), machines_card ? theme::glow : theme::chalk);
    draw_frame(scene, area);
    // A small pad has no room for words.
    const bool captioned = area.width > 150;
    if (machines_card && captioned) {
        const Rect banner = Rect(area).cut_top(scene.canvas.narrow() ? 36 : 28);
        outline(scene.canvas, area, 3, theme::neon);
        scene.canvas.box(banner, 0, theme::lit_key_top, theme::lit_key_bottom);
        scene.canvas.text(banner.inset(6, 0),
                          console.shows_mirror_image()
                              ? message("It sees this card in a mirror: {1}", named(pad.caption()))
                              : message("It is training on this card: {1}", named(pad.caption())),
                          theme::strong_label);
    } else if (!pad.caption().empty() && captioned) {
        const Rect tag = area.inset(8, 1).cut_top(theme::line_height);
        const Message caption = verbatim(named(pad.caption()));
        const float width = std::min(tag.width, scene.canvas.width_of(caption, theme::caption));
        scene.canvas.box(Rect(tag).cut_left(width).inset(-6, 0), 3, theme::well);
        scene.canvas.text(tag, caption, theme::caption.in(theme::glow));
    } else if (pad.retina(scene.session().deck->camera()).blank()) {
        scene.canvas.text(area.inset(theme::padding), message("Draw here"),
                          theme::sentence.in(theme::soft_chalk.faded(0.7F)));
    }
    scene.controls
        .add({"pad", area, [&console, area](Point at) { console.press_pen(area.share_of(at)); },
              [&console, area](Point at) { console.drag_pen(area.share_of(at)); },
              scene.action(&Console::lift_pen), Grid{area, Retina::side, Retina::side}.pitch()})
        .label = scene.canvas.translated(message("Draw here"));
}

void draw_retina(const Scene& scene, Rect area) {
    const Grid cells =
        draw_photocells(scene.canvas, area, scene.machine.retina(), scene.view.unit ? 0.4F : 1);
    for (int cell = 0; cell < Retina::cells; ++cell) {
        if (scene.machine.faults().dead(cell)) {
            cross(scene.canvas, cells[cell].centre(), cells.pitch().x * 0.36F, theme::fault);
        }
    }
    mark_picks(scene, cells);
    const auto touch = [&console = scene.console, &view = scene.view, cells](Point at) {
        if (view.inspecting()) {
            view.inspect({}, cells.cell_at(at));
        } else {
            console.edit_card().flip_cell(cells.cell_at(at));
        }
    };
    scene.controls.add({"retina", cells.area, touch, nullptr, nullptr, cells.pitch()}).label =
        scene.canvas.translated(message("Retina"));
}

void draw_framing_switch(const Scene& scene, Rect area) {
    const bool upright = area.height > area.width;
    area = upright ? Rect::around(area.centre(), area.width, 96) : area;
    add_switch(scene, "framing", area, message("Framing"), scene.learner().settings.aids.framing,
               scene.turn_knob(knob_named("framing")));
    scene.canvas.text(upright ? area.cut_top(theme::line_height) : area.cut_left(80),
                      message("Framing"), theme::strong_label.sized(14));
    slide(scene.canvas, upright ? area.cut_top(36) : area.cut_left(66),
          scene.learner().settings.aids.framing);
    // TRANSLATORS: Framing is help that the real machine lacked. There is room for 24 letters.
    scene.canvas.text(area, message("We added this aid."), theme::fine.sized(upright ? 12 : 13));
}

void draw_card_keys(const Scene& scene, const Grid& keys) {
    if (scene.camera_on()) {
        return draw_camera_keys(scene, keys);
    }
    key(scene, "clear", keys[0], message("Clear"), scene.action(&CardEditor::clear));
    key(scene, "erase", keys[1], message("Erase"), scene.action(&Console::toggle_eraser),
        {.lit = scene.console.erasing()});
    key(scene, "next card", keys[2], message("Next card"), scene.action(&Console::next_card));
}

void draw_card_panel(const Scene& scene, Rect area) {
    auto [body, beside_heading] = panel(scene.canvas, area, 1, message("Draw"));

    draw_pad(scene, body.cut_top(body.width, theme::gap + 2));

    const Grid keys{body.cut_top(theme::key_height, theme::gap + 4), 3, 1, 6};
    draw_card_keys(scene, keys);
    camera_key(scene, beside_heading.cut_right(118).inset(0, 6).moved({4, -1}));

    if (scene.console.pad().photo()) {
        return draw_photo_and_retina(scene, body);
    }
    // With height to spare, the retina takes the whole width and the switch goes below it.
    constexpr float switch_width = 66;
    body.height += theme::padding - 3;
    const bool tall = body.height > body.width + 40;
    const float side = tall ? std::min(body.width, body.height - 70)
                            : std::min(body.width - switch_width - 6, body.height - 25);
    Rect row = body.cut_top(side, 3);
    draw_retina(scene, tall ? row.fit() : row.cut_left(side, 6));
    scene.canvas.text(body.cut_top(theme::line_height),
                      plural("Retina: {1} of {2} light sensors is on",
                             "Retina: {1} of {2} light sensors are on",
                             scene.machine.retina().lit_count(), Retina::cells),
                      theme::label.sized(14));
    draw_framing_switch(scene, tall ? body.cut_top(36) : row);
}

} // namespace mark1::ui
