#include "mark1/support/size_of.hpp"
#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/room/furniture.hpp"
#include "mark1/ui/room/room.hpp"
#include "mark1/ui/widgets/instruments.hpp"
#include "mark1/ui/widgets/machine_views.hpp"

namespace mark1::ui {
namespace {

constexpr float plinth_height = 54;
constexpr int dials_across = 16;
constexpr int dials_in_rack = dials_across * dials_across;

Rect front_of(Rect cabinet) {
    cabinet.cut_bottom(plinth_height + 10);
    return cabinet.inset(12, 18).moved({0, 3});
}

Rect dial_rack(Rect both, int rack) {
    return Grid{both, 2, 1, 3}[rack];
}

} // namespace

Rect draw_cabinet(Canvas& canvas, Rect area) {
    const Rect front = front_of(area);
    canvas.box(area.cut_bottom(10).inset(5, 0), 0, theme::black.faded(0.75F));
    canvas.box(area, 6, theme::cabinet);
    area = area.inset(3.5F);
    const Rect plinth = area.cut_bottom(plinth_height - 7, 3);
    canvas.box(plinth, 2, theme::plinth, theme::plinth.mixed(theme::cabinet, 0.3F));
    for (int slot = 0; slot < 4; ++slot) {
        canvas.box(Grid{plinth.inset(11, 9), 1, 4, 5.5F}[slot], 1.5F,
                   theme::board.mixed(theme::cabinet, 0.4F));
    }
    canvas.box(area, 3, theme::panel_top, theme::panel_bottom.mixed(theme::plinth, 0.5F));
    for (const Point corner : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        canvas.sprite(sprites::screw, area.inset(7).at(corner), 2.8F);
    }
    return front;
}

void draw_monitor_rack(Canvas& canvas, Rect area, const Retina& retina) {
    if (!canvas.shows(area)) {
        return;
    }
    Rect front = draw_cabinet(canvas, area);
    draw_photocells(canvas, front.cut_top(front.width, 10), retina);
    const Grid switches{front.inset(3, 0), Retina::side, Retina::side};
    for (int cell = 0; cell < Retina::cells; ++cell) {
        canvas.sprite(sprites::toggle, switches[cell].centre(), 2.6F);
    }
}

void draw_plugboard_rack(Canvas& canvas, Rect area, const RoomState& state, WirePictures& wires) {
    const Rect front = draw_cabinet(canvas, area).inset(-2, 0);
    canvas.box(front, 3, theme::well);
    wires.draw(canvas, front, state);
}

void draw_meter(Canvas& canvas, Rect area, std::int64_t sum, std::int64_t firm_lead) {
    constexpr Rect face{0, 0, 170, 122};
    const Canvas::Zoom zoom(canvas, area, face);
    canvas.box(face, 11, theme::print);
    canvas.box(face.inset(6), 6, theme::paper);
    draw_needle_meter(canvas, face.moved({0, 2}), deflection(sum, firm_lead), 0);
    // Left speaks against, and right for.
    canvas.line({19, 85}, {37, 103}, 4, theme::needle);
    canvas.line({37, 85}, {19, 103}, 4, theme::needle);
    canvas.line({128, 94}, {138, 104}, 4, theme::second_pen);
    canvas.line({136, 104}, {152, 83}, 4, theme::second_pen);
}

void draw_meter_rack(Canvas& canvas, Rect area, const RoomState& state) {
    if (!canvas.shows(area)) {
        return;
    }
    Rect front = draw_cabinet(canvas, area);
    const Rect window = front.cut_top(62, 12);
    canvas.box(window, 4, theme::well);
    canvas.text(window.inset(6, 2), verbatim(state.answer.value_or(Argument{"?"})),
                theme::answer.in(state.answer ? theme::glow : theme::rim));
    const int count = size_of(state.meters);
    const Grid places{front, count > 2 ? 2 : 1, count > 2 ? (count + 1) / 2 : count, 4};
    for (int place = 0; place < count; ++place) {
        const auto& [name, sum, lit] = state.meters[place];
        Rect cell = Rect::around(places[place].centre(), places[place].width,
                                 std::min(places[place].height, places[place].width * 0.72F + 24));
        Rect tag = cell.cut_bottom(count > 4 ? 15 : 22);
        draw_meter(canvas, cell, sum, state.firm_lead);
        tag = Rect::around(tag.centre(), std::min(tag.width, 112.F), tag.height);
        const Point lamp = tag.cut_left(16, 2).centre();
        canvas.disc(lamp, 6, theme::print);
        canvas.sprite(lit ? sprites::bulb : sprites::dark_bulb, lamp, lit ? 9 : 5);
        canvas.text(tag, verbatim(name), theme::strong_label.sized(count > 4 ? 12 : 15).left());
    }
}

Point DialRacks::centre_of(int socket) const {
    const Grid places{front_of(dial_rack(area, socket / dials_in_rack)).inset(1, 3), dials_across,
                      dials_across};
    // Downwards, so that each R-unit's dials stand together.
    return places[socket % dials_across * dials_across + socket % dials_in_rack / dials_across]
        .centre();
}

Point DialRacks::place_of(int unit) const {
    return centre_of(static_cast<int>(std::int64_t{unit} * shown() / units));
}

int DialRacks::unit_nearest(Point point) const {
    const auto distance = [&](int socket) {
        const Point way = centre_of(socket) - point;
        return std::hypot(way.x, way.y);
    };
    int nearest = 0;
    for (int socket = 1; socket < shown(); ++socket) {
        nearest = distance(socket) < distance(nearest) ? socket : nearest;
    }
    return unit_in(nearest);
}

void DialRacks::draw(Canvas& canvas, const Machine& machine) const {
    for (const int rack : {0, 1}) {
        const Rect front = draw_cabinet(canvas, dial_rack(area, rack)).inset(-2, 0);
        canvas.box(front, 3, theme::well);
        for (int row = 0; row < dials_across; ++row) {
            canvas.box(Grid{front.inset(2, 3), 1, dials_across}[row].inset(0, 1), 0, theme::board);
        }
    }
    constexpr float radius = 7.4F;
    std::vector<DialFace> faces;
    for (int socket = 0; socket < shown(); ++socket) {
        const int unit = unit_in(socket);
        if (const Point centre = centre_of(socket);
            canvas.shows(Rect::around(centre, 2 * radius, 2 * radius)) &&
            !machine.faults().pulled(unit)) {
            faces.push_back({centre, machine.dials().dial(unit), fires(machine.activity(), unit)});
        }
    }
    draw_dials(canvas, faces, radius);
}

} // namespace mark1::ui
