#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/room/furniture.hpp"
#include "mark1/ui/screens/kiosk/screen.hpp"

namespace mark1::ui {
namespace {

/// 72 pixels in a 1080p window.
constexpr float least_target = 54;

/// The grid whose cells come nearest to a comfortable key.
Grid grid_for(Rect area, int count, float ratio) {
    const auto size = [&](const Grid& grid) {
        const Rect cell = grid[0];
        return cell.height < least_target ? cell.height / 100
                                          : std::min(cell.width / ratio, cell.height);
    };
    Grid best{area, 1, count, 10};
    for (int columns = 2; columns <= count; ++columns) {
        const Grid grid{area, columns, (count + columns - 1) / columns, 10};
        best = size(grid) > size(best) ? grid : best;
    }
    return best;
}

} // namespace

void KioskScreen::draw_face(Canvas& canvas, Rect face, const KioskKey& key, TextStyle style) {
    face = face.inset(4, 3);
    if (*key.note.pattern != '\0') {
        canvas.text(face.cut_bottom(face.height / 4), key.note, style.sized(style.size * 0.6F));
    }
    if (key.picture != nullptr) {
        const bool beside = face.width > 1.9F * face.height;
        face = beside ? face
                      : Rect::around(face.centre(), face.width,
                                     std::min(face.height, face.width * 0.8F + 40));
        const Rect icon = beside ? face.cut_left(face.height)
                                 : face.cut_top(face.height - std::max(30.F, style.size * 1.7F));
        pictures_.draw_emblem(canvas, icon.fit().inset(4), *key.picture, style.colour);
    }
    canvas.text(face, key.names_language ? verbatim(canvas.catalogue().language_name()) : key.label,
                style);
}

void KioskScreen::draw_keys(Surface surface, Rect area, const std::vector<KioskKey>& keys,
                            float text_size) {
    const Grid grid = grid_for(area, std::max(1, size_of(keys)),
                               !keys.empty() && keys.front().picture != nullptr ? 1 : 2.5F);
    for (int place = 0; place < size_of(keys); ++place) {
        const KioskKey& key = keys[place];
        const auto [face, ink] = blank_key(surface, key.id, grid[place], touching(key.press),
                                           {.lit = key.lit, .enabled = key.press != nullptr});
        draw_face(surface.canvas, face, key,
                  sized(theme::big_key, face.width < 200 ? std::min(text_size, 22.F) : text_size)
                      .in(ink));
    }
}

void KioskScreen::draw_pad(Surface surface, Rect area) {
    const KioskMachine& kiosk_machine = kiosk_.kiosk_machine();
    well(surface.canvas, area);
    surface.canvas.picture(area, kiosk_machine.pad().face(), theme::chalk);
    if (const auto hand = kiosk_.hand()) {
        draw_hand(surface.canvas, area.at(*hand), area.width / 7);
    }
    if (kiosk_.open_pad() == nullptr) {
        return;
    }
    if (!kiosk_machine.inked()) {
        outline(surface.canvas, area.inset(-1), 5, theme::neon);
        surface.canvas.text(area.inset(theme::padding), message("Draw here"),
                            sized(theme::big_key, 32).in(theme::soft_chalk));
    }
    const auto with_pad = [this, area](void (KioskMachine::*method)(Point)) {
        return [this, area, method](Point at) {
            if (KioskMachine* open = kiosk_.open_pad()) {
                kiosk_.touch();
                (open->*method)(area.share_of(at));
            }
        };
    };
    surface.controls
        .add({"pad", area, with_pad(&KioskMachine::press), with_pad(&KioskMachine::drag)})
        .label = surface.canvas.translated(message("Draw here"));
}

void KioskScreen::draw_staff_tools(Surface surface, Rect area) {
    Canvas& canvas = surface.canvas;
    const Rect test = area.cut_right(area.width * 0.4F, 12);
    well(canvas, test);
    canvas.text(test.inset(12), message("Touch test: the ring should be under your finger."),
                theme::lesson_label.sized(18));
    const auto mark = [this](Point at) {
        kiosk_.touch();
        test_touch_ = at;
    };
    surface.controls.add({"touch test", test, mark, mark});
    if (test_touch_) {
        canvas.sprite(sprites::ring, *test_touch_, 30, theme::neon);
    }

    well(canvas, area, theme::paper);
    area = area.inset(10, 4);
    canvas.text(area.cut_bottom(40), verbatim(kiosk_.counts().file().string()), theme::label);
    const Grid cells{area, 4, std::max(2, static_cast<int>(area.height / 30))};
    int cell = 0;
    for (const Message& heading :
         {message("Day"), message("Visits"), message("Tested"), message("Taught")}) {
        canvas.text(cells[cell++], heading, theme::strong_label);
    }
    const auto& days = kiosk_.counts().days();
    for (auto day = days.rbegin(); day != days.rend() && cell < cells.columns * cells.rows; ++day) {
        canvas.text(cells[cell++], verbatim(day->first), theme::label);
        for (const int count : day->second) {
            canvas.text(cells[cell++], verbatim(count), theme::label);
        }
    }
}

void KioskScreen::draw_story(Surface surface, Rect area, const Prompt& prompt) {
    const bool staff = prompt.staff_tools;
    const Rect keys = area.cut_bottom(area.height > 400 ? 100 : 70, 12);
    if (staff) {
        draw_staff_tools(surface, area);
    } else {
        well(surface.canvas, area, theme::paper);
        surface.canvas.text(area.inset(24, 6), prompt.story,
                            sized(theme::big_key, 32).in(theme::print));
    }
    draw_keys(surface, keys, prompt.keys, staff ? 21 : 30);
}

void KioskScreen::draw_pictured(Canvas& canvas, Rect area, const std::vector<KioskKey>& things) {
    const Grid places = grid_for(area, size_of(things), 1);
    for (int place = 0; place < size_of(things); ++place) {
        canvas.box(places[place], theme::corner,
                   things[place].lit ? theme::lit_key_top : theme::paper);
        draw_face(canvas, places[place], things[place], sized(theme::big_key, 18).in(theme::print));
    }
}

void KioskScreen::draw_prompt(Surface surface, Rect area, const Prompt& prompt) {
    plate(surface.canvas, area);
    area = area.inset(theme::padding + 2);
    if (prompt.staff_tools || *prompt.story.pattern != '\0') {
        draw_story(surface, area, prompt);
        return;
    }
    if (prompt.shows_pad) {
        draw_pad(surface, area.cut_left(std::min(area.height, area.width * 0.64F), 14).fit());
    }
    if (!prompt.pictured.empty()) {
        const bool wide = area.width > 1.5F * area.height;
        const Rect pictured =
            wide ? area.cut_left(area.width / 2, 14)
                 : area.cut_top(area.height * (area.height > 400 ? 0.52F : 0.42F), 12);
        draw_pictured(surface.canvas, pictured, prompt.pictured);
    }
    if (prompt.last_key_small) {
        // The next step gets the larger key.
        draw_keys(surface, area.cut_bottom(64, 10), {prompt.keys.back()}, 24);
        draw_keys(surface, area, {prompt.keys.front()}, 40);
    } else {
        draw_keys(surface, area, prompt.keys, prompt.shows_pad ? 30 : 40);
    }
}

} // namespace mark1::ui
