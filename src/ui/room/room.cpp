#include "mark1/ui/room/room.hpp"

#include "mark1/ui/room/furniture.hpp"

namespace mark1::ui {
namespace {

constexpr std::array named_parts{RoomPart::card, RoomPart::sensors, RoomPart::wires,
                                 RoomPart::dials, RoomPart::meters};

/// Where things stand, and what the window shows of it just now.
struct FloorPlan {
    explicit FloorPlan(const RoomPicture& picture)
        : window(picture.window), two_rows(window.width < 1.7F * window.height),
          label_height(picture.labels ? picture.labels->size * (two_rows ? 4.6F : 3.75F) : 0),
          row_gap(450 + (two_rows ? label_height * 0.8F : 0)),
          dials{{761, 20, 431, 380}, picture.state.machine.plugboard().size()} {
        if (two_rows) {
            dials.area = dials.area.moved({-700, row_gap});
            meters = meters.moved({-700, row_gap});
        }
        Rect whole = easel.joined(plugboard).joined(meters).inset(-16);
        whole.height += std::max(0.F, label_height - (two_rows ? 0.F : 22.F));
        for (int each = 0; each < room_parts; ++each) {
            const auto part = static_cast<RoomPart>(each);
            const Rect wanted =
                part == RoomPart::whole ? whole : close_view_of(part, picture.focus.unit());
            // In the window's shape, so that a glide is one even movement.
            const float width =
                std::max(wanted.width, wanted.height * window.width / window.height);
            const Point centre{width < whole.width
                                   ? std::clamp(wanted.centre().x, whole.x + width / 2 - 40,
                                                whole.right() - width / 2 + 40)
                                   : whole.centre().x,
                               wanted.centre().y};
            const Rect shaped = Rect::around(centre, width, width * window.height / window.width);
            const float share = picture.focus.share_of(part);
            view = {view.x + share * shaped.x, view.y + share * shaped.y,
                    view.width + share * shaped.width, view.height + share * shaped.height};
        }
    }

    [[nodiscard]] Rect area_of(RoomPart part) const {
        const std::array areas{Rect{0, 96, 385, 330}, monitor, plugboard, dials.area, meters};
        return areas[std::ranges::find(named_parts, part) - named_parts.begin()];
    }

    [[nodiscard]] Rect close_view_of(RoomPart part, int unit) const {
        switch (part) {
        case RoomPart::card:
            return {-14, 96, 390, 190};
        case RoomPart::sensors:
            return Rect(monitor).cut_top(196).inset(-6);
        case RoomPart::unit:
            return Rect::around(dials.place_of(unit), 220, 150);
        case RoomPart::wires:
            return plugboard.inset(-6, 70).moved({0, -28});
        case RoomPart::dials:
            return dials.area.inset(-6, 100).moved({0, -84});
        default:
            return meters.inset(-6, 40).moved({0, -30});
        }
    }

    [[nodiscard]] Rect on_screen(Rect area) const {
        return Canvas::Zoom::place_of(area, window, view);
    }

    Rect window;
    bool two_rows;
    float label_height;
    float row_gap;
    Rect easel{0, 105, 170, 320};
    Rect camera{212, 135, 140, 290};
    Rect monitor{385, 20, 180, 380};
    Rect plugboard{568, 20, 190, 380};
    DialRacks dials;
    Rect meters{1195, 20, 205, 380};
    Rect view;
};

void draw_walls_and_floors(Canvas& canvas, const FloorPlan& plan) {
    const auto band = [&](float top, float bottom, Colour above, Colour below) {
        if (bottom > top) {
            canvas.box({plan.view.x - 2, top, plan.view.width + 4, bottom - top}, 0, above, below);
        }
    };
    float top = -20;
    band(plan.view.y - 2, top, theme::wall_top, theme::wall_top);
    for (int row = 0; row < (plan.two_rows ? 2 : 1); ++row) {
        const float floor = plan.monitor.bottom() - 8 + real(row) * plan.row_gap;
        band(top, floor, theme::wall_top, theme::wall_bottom);
        const float next_wall = floor + plan.row_gap - 380;
        band(floor, next_wall, theme::floor_top, theme::wall_top);
        top = next_wall;
    }
    band(top, plan.view.bottom() + 2, theme::wall_top, theme::wall_top);
}

void draw_furniture(Canvas& canvas, const RoomPicture& picture, const FloorPlan& plan) {
    const Canvas::Zoom zoom(canvas, plan.window, plan.view);
    const Machine& machine = picture.state.machine;
    draw_walls_and_floors(canvas, plan);
    if (plan.two_rows) {
        const Point from = plan.plugboard.at({1, 0.8F});
        canvas.curve(bowed(from, from + Point{40, 150}, plan.dials.area.at({0.9F, 0.02F})), 6,
                     theme::black);
    }
    const Rect card = draw_easel(canvas, plan.easel, picture.state.card);
    draw_bellows_camera(canvas, plan.camera, card, plan.monitor.at({0, 0.8F}));
    if (picture.hand) {
        draw_hand(canvas, card.at(*picture.hand), 34);
    }
    draw_monitor_rack(canvas, plan.monitor, machine.retina());
    draw_plugboard_rack(canvas, plan.plugboard, picture.state, picture.wires);
    plan.dials.draw(canvas, machine);
    draw_meter_rack(canvas, plan.meters, picture.state);
    // The light falls on the part that is looked at.
    const RoomPart part = picture.focus.part();
    if (std::ranges::count(named_parts, part) > 0) {
        const Colour shade = theme::wall_top.faded(0.62F * picture.focus.share_of(part));
        const Rect lit = plan.area_of(part).inset(-2);
        const Rect view = plan.view.inset(-2);
        if (part != RoomPart::card) {
            canvas.box({view.x - 1, view.y, std::max(1.F, lit.x - view.x + 1), view.height}, 0,
                       shade);
        }
        canvas.box({lit.right(), view.y, std::max(1.F, view.right() - lit.right()), view.height}, 0,
                   shade);
    }
}

void draw_part_names(Canvas& canvas, const FloorPlan& plan, TextStyle style) {
    for (const RoomPart part : named_parts) {
        const Rect area = plan.area_of(part);
        const float floor = part == RoomPart::card ? plan.monitor.bottom() : area.bottom();
        canvas.text(plan.on_screen({area.x + 2, floor + 18, area.width - 4, plan.label_height})
                        .within(plan.window),
                    name_of(part), style);
    }
}

} // namespace

Message name_of(RoomPart part) {
    const std::array names{message("The whole machine"),
                           message("Card and camera"),
                           message("Light sensors"),
                           message("Wires"),
                           message("Dials with motors"),
                           message("One dial and its motor"),
                           message("Meters")};
    return names[static_cast<int>(part)];
}

void RoomPicture::draw(Canvas& canvas) const {
    const FloorPlan plan(*this);
    // In the second half of the way to a unit, its close-up opens out from its dial.
    const float opened = std::clamp(2 * focus.share_of(RoomPart::unit) - 1, 0.F, 1.F);
    if (opened < 1) {
        draw_furniture(canvas, *this, plan);
    }
    if (labels && focus.part() == RoomPart::whole && !focus.gliding()) {
        draw_part_names(canvas, plan, *labels);
    }
    if (opened == 0) {
        return;
    }
    const Point dial =
        plan.on_screen(Rect::around(plan.dials.place_of(focus.unit()), 0, 0)).centre();
    const Rect opening = Rect::around(dial + (window.centre() - dial) * opened,
                                      window.width * opened, window.height * opened)
                             .within(window);
    canvas.box(opening, 0, theme::wall_top, theme::wall_bottom.mixed(theme::wall_top, 0.4F));
    const Rect inside = window.inset(6);
    if (opened == 1) {
        return draw_unit_close_up(canvas, inside, state, focus.unit(), labels);
    }
    if (opening.width > 1 && opening.height > 1) {
        const Canvas::Zoom only_in_the_opening(canvas, opening, opening);
        draw_unit_close_up(canvas, inside, state, focus.unit(), labels);
        outline(canvas, opening, 5, theme::chalk);
    }
}

void RoomPicture::add_controls(
    Surface surface, const std::function<void(RoomPart, std::optional<int>)>& touch) const {
    const FloorPlan plan(*this);
    const auto add = [&](const std::string& id, Rect area, RoomPart leads_to) -> Control& {
        Control& control = add_button(surface.controls, id, area,
                                      [touch, leads_to] { touch(leads_to, std::nullopt); });
        control.label = surface.canvas.translated(name_of(leads_to));
        return control;
    };
    if (focus.part() != RoomPart::whole) {
        add("room", window, RoomPart::whole);
    }
    for (const RoomPart part : named_parts) {
        const Rect area = plan.on_screen(plan.area_of(part)).within(window);
        if (focus.part() == RoomPart::unit || std::min(area.width, area.height) < 40) {
            continue;
        }
        const std::string id = "room part " + std::to_string(static_cast<int>(part));
        if (part != focus.part()) {
            add(id, area, part);
        } else if (part == RoomPart::dials) {
            add(id, area, RoomPart::unit).press = [touch, plan](Point at) {
                touch(RoomPart::unit,
                      plan.dials.unit_nearest(plan.view.at(plan.window.share_of(at))));
            };
        }
    }
}

} // namespace mark1::ui
