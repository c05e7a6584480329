#include "mark1/ui/room/story_pictures.hpp"
#include "mark1/ui/screens/kiosk/layouts.hpp"
#include "mark1/ui/widgets/instruments.hpp"

// The layouts with no pad: a choice, a page with a picture, and the look inside.

namespace mark1::ui {
namespace {

void cut_page_keys(const KioskScene& scene, Rect& area) {
    const Prompt& prompt = scene.prompt;
    const bool counted = prompt.pages > 0;
    const int rows = scene.portrait && scene.large() ? (counted ? 2 : 3) : 1;
    Rect row = area.cut_bottom(real(rows) * (scene.large() && !scene.portrait ? 108.F : 84.F) - 8,
                               KioskScene::gap);
    if (counted) {
        scene.canvas.text(scene.portrait ? area.cut_bottom(scene.grown(34), 4)
                                         : row.cut_left(scene.grown(120), KioskScene::gap),
                          message("{1} of {2}", prompt.page + 1, prompt.pages),
                          scene.text(24).in(theme::soft_chalk));
    }
    // The look inside has a fourth key on one page, and the others must not move for it.
    const int places = prompt.layout == Prompt::Layout::inside ? 4 : size_of(prompt.keys);
    const Grid grid{row, (places + rows - 1) / rows, rows, 8};
    const std::span keys(prompt.keys);
    draw_kiosk_keys(scene, grid, keys.first(keys.size() - 1), 22);
    draw_kiosk_key(scene, grid[places - 1], keys.back(), 22);
    if (size_of(keys) < places && prompt.page == 0) {
        scene.canvas.text(grid[places - 2].inset(4, -3),
                          message("We made up the colours and gears."),
                          scene.text(16).in(theme::soft_chalk));
    }
}

/// In volts, but with no unit to explain.
Message reading_of(std::int64_t steps) {
    return formula(steps > 0 ? "+{1}" : "{1}", decimal(Dial::volts_of(steps), 1));
}

/// What the visitor has drawn, beside the words that tell of it.
void cut_drawings(const KioskScene& scene, Rect& area) {
    std::vector<Card> cards;
    for (const ThingInView& thing : scene.prompt.things) {
        cards.insert(cards.end(), thing.examples.begin(), thing.examples.end());
    }
    if (const auto& visit = scene.kiosk.visit(); visit && !scene.kiosk.covered()) {
        cards.push_back(visit->latest_drawing());
    }
    Rect row = area.cut_top(92, KioskScene::gap);
    for (const Card& card : cards) {
        const Rect square = row.cut_left(row.height, 8);
        well(scene.canvas, square);
        scene.view.pictures.draw_emblem(scene.canvas, square.inset(7), card, theme::chalk);
    }
}

} // namespace

void draw_choice_layout(const KioskScene& scene, Rect area) {
    cut_bar(scene, area);
    const int count = size_of(scene.prompt.keys);
    const int columns = scene.portrait || count <= 6 ? std::min(count, 3) : 5;
    const int rows = (count + columns - 1) / columns;
    const float highest =
        scene.low() ? scene.canvas.bounds().height / 2 : area.y + scene.grown(100) + 10;
    const Rect keys =
        area.cut_bottom(std::min(area.bottom() - highest, real(rows) * 260), KioskScene::gap);
    scene.canvas.text(area.inset(20, 0), scene.prompt.caption, scene.text(32).announced());
    draw_kiosk_keys(scene, {keys, columns, rows, KioskScene::gap}, scene.prompt.keys, 25);
}

void draw_page_layout(const KioskScene& scene, Rect area) {
    Canvas& canvas = scene.canvas;
    const Prompt& prompt = scene.prompt;
    cut_bar(scene, area);
    cut_page_keys(scene, area);
    area.cut_top(KioskScene::gap);
    if (prompt.picture || prompt.photo) {
        const float share = scene.large() ? 0.36F : 0.55F;
        const Rect window = scene.portrait ? area.cut_top(area.height * share, 20)
                                           : area.cut_left(area.width * share, 30);
        if (prompt.picture) {
            draw_story_picture(canvas, window, *prompt.picture, scene.view.wires);
        } else {
            canvas.photo(window, prompt.photo);
        }
    }
    const bool ending = !prompt.things.empty();
    if (ending && !scene.large()) {
        cut_drawings(scene, area);
    }
    canvas.text(area.cut_top(area.height * (ending ? 0.37F : 0.27F), 6), prompt.caption,
                scene.text(ending ? 31 : 37).in(theme::glow).left().announced());
    canvas.text(area, prompt.text,
                {Font::plain, scene.grown(ending ? 27 : 32), theme::chalk, Align::left},
                Hang::from_top);
}

void draw_sum(const KioskScene& scene, Rect area) {
    constexpr int most_shown = 4;
    Canvas& canvas = scene.canvas;
    const Machine& machine = scene.room.machine;
    const bool one_meter = machine.r_units().size() == 1;
    const int r_unit = one_meter ? 0 : machine.response().strongest;
    const UnitRange units = machine.r_units().source_set(r_unit);
    const auto name = [&](int meter) { return scene.room.meters[meter].name; };
    well(canvas, area);
    area = area.inset(14, 8);
    canvas.text(
        area.cut_top(area.height * 0.3F),
        one_meter ? message("Left counts for “{1}”, and right counts for “{2}”.", name(0), name(1))
                  : message("These lit dials belong to the meter for “{1}”.", name(r_unit)),
        scene.text(19));
    const Rect sum_place = area.cut_right(scene.grown(110), 14);
    const Grid places{area, most_shown + 1, 1, 4};
    int shown = 0;
    for (int unit = units.first; unit < units.last && shown < most_shown; ++unit) {
        // Dials at zero would show nothing of the adding, unless all are.
        if (fires(machine.activity(), unit) &&
            (machine.dials().dial(unit).steps != 0 || machine.sum(r_unit) == 0)) {
            Rect place = places[shown++];
            canvas.text(place.cut_bottom(44), reading_of(machine.dials().dial(unit).steps),
                        scene.text(20));
            draw_large_dial(canvas, place.inset(4), machine.dials().dial(unit), true);
        }
    }
    const int more = firing_count(machine.activity(), units) - shown;
    canvas.text(places[most_shown], message("and {1} more", more),
                scene.text(20).in(theme::soft_chalk));
    Rect total = sum_place.inset(0, 8);
    canvas.box(total, theme::corner, theme::paper);
    total = total.inset(3, total.height / 6);
    canvas.text(total.cut_top(total.height / 2), message("Sum"), scene.text(20).in(theme::print));
    canvas.text(total, reading_of(machine.sum(r_unit)), scene.text(20).in(theme::print));
}

void draw_inside_layout(const KioskScene& scene, Rect area) {
    cut_bar(scene, area);
    cut_page_keys(scene, area);
    cut_caption(scene, area);
    const bool sum = scene.prompt.shows_sum && !scene.kiosk.covered();
    if (sum && scene.portrait) {
        draw_sum(scene, area.cut_bottom(scene.large() ? 330 : 250, KioskScene::gap));
    }
    draw_touchable_room(scene, scene.room_in(area, scene.text(17).in(theme::soft_chalk)));
    if (sum && !scene.portrait && !scene.kiosk.kiosk_machine().focus().gliding()) {
        draw_sum(scene, Rect::around(area.at({0.36F, 0.5F}), area.width * 0.64F,
                                     std::min(area.height - 20, 270.F)));
    }
}

} // namespace mark1::ui
