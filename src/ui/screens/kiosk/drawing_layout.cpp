#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/screens/kiosk/layouts.hpp"
#include "mark1/ui/widgets/pictograms.hpp"

// The pad, with the room, a meter for each thing, and the keys for the next step.

namespace mark1::ui {
namespace {

constexpr float spacing = KioskScene::gap;

void draw_covered_pad(const KioskScene& scene, Rect area) {
    Rect foot = area.inset(area.width / 8, 24).cut_bottom(area.height * 0.45F);
    draw_kiosk_key(scene, foot.cut_bottom(84), scene.kiosk.new_visitor_key(), 26);
    scene.canvas.text(area.inset(24).cut_top(area.height - 150),
                      message("The drawing is hidden. Touch the screen to see it again."),
                      scene.text(26).in(theme::soft_chalk));
}

void draw_kiosk_pad(const KioskScene& scene, Rect area) {
    Canvas& canvas = scene.canvas;
    Kiosk& kiosk = scene.kiosk;
    const KioskMachine& machine = kiosk.kiosk_machine();
    const bool waits = kiosk.visit() && kiosk.visit()->takes_drawing() && !machine.inked();
    canvas.box(area, theme::corner, waits ? canvas.accent_bottom : theme::wood,
               waits ? canvas.accent_bottom : theme::dark_wood);
    area = area.inset(7);
    canvas.box(area, 2, theme::well);
    if (kiosk.covered()) {
        return draw_covered_pad(scene, area);
    }
    canvas.picture(area, scene.room.card, theme::chalk);
    if (const auto& frame = machine.pad().photo(); frame && kiosk.camera().on()) {
        const Rect viewfinder = canvas.photo(
            area.inset(6).cut_top(area.height * 0.27F).cut_left(area.width * 0.36F), frame);
        canvas.disc(viewfinder.at({}) + Point{14, 14}, 7, theme::fault);
    } else if (waits) {
        draw_pictogram(canvas, Rect::around(area.at({0.5F, 0.4F}), 90, 90), Pictogram::pencil,
                       theme::rim);
        canvas.text(Rect::around(area.at({0.5F, 0.62F}), area.width - 30, 130),
                    message("Draw here"), scene.text(32).in(theme::soft_chalk));
    }
    scene.controls
        .add({"pad", area, [&kiosk, area](Point at) { kiosk.press_pen(area.share_of(at)); },
              [&kiosk, area](Point at) { kiosk.drag_pen(area.share_of(at)); },
              [&kiosk] { kiosk.lift_pen(); }})
        .label = canvas.translated(message("Draw here"));
}

void draw_thing(const KioskScene& scene, Rect area, const ThingInView& thing,
                const RoomState::Meter& meter, bool with_examples) {
    Canvas& canvas = scene.canvas;
    canvas.box(area, theme::corner, thing.wanted ? canvas.accent_top : theme::panel_top,
               thing.wanted ? canvas.accent_bottom : theme::panel_bottom);
    area = area.inset(7, 5);
    Rect tag = area.cut_bottom(scene.grown(30), 2);
    if (tag.width > scene.grown(130)) {
        const Point lamp = tag.cut_left(26, 4).centre();
        canvas.disc(lamp, 11, theme::print);
        canvas.sprite(meter.lit ? sprites::bulb : sprites::dark_bulb, lamp, meter.lit ? 17 : 9);
    }
    TextStyle style = scene.text(21).in(theme::print).left();
    style.role = meter.lit && !with_examples ? TextRole::answer : TextRole::plain;
    canvas.text(tag, thing.name, style);
    Rect signs =
        with_examples ? area.cut_left(area.width * 0.42F, 6) : area.cut_left(area.width * 0.36F, 3);
    draw_meter(canvas, area, meter.sum, scene.room.firm_lead);
    if (with_examples) {
        const Grid places{signs.cut_bottom(std::min(signs.width, signs.height) / 2, 2), 2, 1, 4};
        for (int place = 0; place < places.columns; ++place) {
            const Rect card = places[place].fit();
            canvas.box(card, 3, theme::well.faded(place < size_of(thing.examples) ? 1 : 0.14F));
            if (place < size_of(thing.examples)) {
                scene.view.pictures.draw_emblem(canvas, card.inset(4), thing.examples[place],
                                                theme::chalk);
            }
        }
    }
    thing.icon
        ? scene.view.pictures.draw_emblem(canvas, signs.fit().inset(2), *thing.icon, theme::print)
        : draw_pictogram(canvas, signs.fit().inset(8), Pictogram::question, theme::soft_print);
}

void draw_things(const KioskScene& scene, Rect area) {
    const bool teaches = scene.kiosk.visit() && scene.kiosk.visit()->teaches();
    if (teaches) {
        // The room's own answer is out of view while a motor is watched.
        Rect window = area.cut_right(area.width * 0.25F, 7);
        well(scene.canvas, window.inset(1.5F));
        window = window.inset(6, 12);
        scene.canvas.text(window.cut_top(scene.grown(26)), message("It says"),
                          scene.text(19).in(theme::soft_chalk));
        scene.canvas.text(window, verbatim(scene.room.answer.value_or(Argument{"?"})),
                          theme::answer.sized(scene.grown(29)));
    }
    const Grid places{area, size_of(scene.prompt.things), 1, 7};
    for (int thing = 0; thing < places.columns; ++thing) {
        draw_thing(scene, places[thing], scene.prompt.things[thing], scene.room.meters[thing],
                   teaches);
    }
}

void draw_step_keys(const KioskScene& scene, Rect area) {
    const std::span keys(scene.prompt.keys);
    const int count = size_of(keys);
    const bool upright = area.height > area.width;
    const int columns = upright ? 1 : std::max(2, count);
    draw_kiosk_keys(scene, {area, columns, upright ? std::max(2, count) : 1, 8}, keys,
                    count > 3 ? 17 : 27);
}

void draw_room_beside_pad(const KioskScene& scene, Rect area) {
    const bool named =
        scene.kiosk.kiosk_machine().focus().part() == RoomPart::unit && !scene.large();
    const RoomPicture picture = scene.room_in(
        area, named ? std::optional(scene.text(17).in(theme::soft_chalk)) : std::nullopt);
    const auto& visit = scene.kiosk.visit();
    visit && visit->takes_drawing() ? draw_touchable_room(scene, picture)
                                    : picture.draw(scene.canvas);
}

} // namespace

void draw_drawing_layout(const KioskScene& scene, Rect area) {
    const bool teaches = scene.kiosk.visit() && scene.kiosk.visit()->teaches();
    const float things_height = (teaches ? 128.F : 96.F) + scene.grown(30);
    cut_caption(scene, area);
    if (scene.portrait) {
        cut_bar(scene, area);
        const float side = std::min(area.width - 230, area.height - things_height - 240);
        Rect row = scene.low() ? area.cut_bottom(side, spacing) : area.cut_top(side, spacing);
        draw_kiosk_pad(scene, row.cut_left(side, spacing));
        const float within_reach = row.bottom() - scene.canvas.bounds().height / 2;
        draw_step_keys(scene, scene.low() ? row.cut_bottom(std::min(side, within_reach)) : row);
        draw_things(scene, scene.low() ? area.cut_bottom(things_height, spacing)
                                       : area.cut_top(things_height, spacing));
        return draw_room_beside_pad(scene, area);
    }
    if (!scene.low()) {
        cut_bar(scene, area);
    }
    const float side = std::min({area.height, area.width * 0.42F, scene.low() ? 480.F : 640.F});
    Rect column = area.cut_left(side, spacing + 4);
    draw_kiosk_pad(scene, scene.low() ? column.cut_bottom(side) : column.cut_top(side));
    if (scene.low()) {
        cut_bar(scene, area);
    }
    draw_step_keys(scene, area.cut_bottom(88, spacing));
    draw_things(scene, area.cut_bottom(things_height, spacing));
    draw_room_beside_pad(scene, area);
}

} // namespace mark1::ui
