#include "mark1/ui/console/panels.hpp"
#include "mark1/ui/instruments.hpp"
#include "mark1/ui/sprites.hpp"

namespace mark1::ui {
namespace {

constexpr int cards_across = 8;
constexpr int units_per_card = 8;

struct Socket {
    int unit;
    Point centre;
};

struct BayPlan {
    Grid places;
    std::vector<Socket> sockets;
};

/// Each dial sits where its photocell does, so that together they form a picture.
BayPlan plan_direct(Canvas& canvas, Rect area, const Plugboard& plugboard) {
    BayPlan plan{{area.fit(), Retina::side, Retina::side}, {}};
    canvas.box(plan.places.area, 3, theme::board);
    for (int unit = 0; unit < plugboard.size(); ++unit) {
        const auto& cells = plugboard.units()[unit].excitatory;
        plan.sockets.push_back({unit, plan.places[cells.empty() ? 0 : cells.front()].centre()});
    }
    return plan;
}

/// Eight columns of eight cards, numbered downwards, so that each R-unit's dials stand together.
/// A card is four dials by two, or in a narrow bay, eight round a screw.
BayPlan plan_racks(Canvas& canvas, Rect area, int units) {
    const bool narrow = area.width < area.height * 4 / 3;
    const int across = narrow ? 3 : 4;
    const int down = narrow ? 3 : 2;
    const Grid cards{area, cards_across, cards_across};
    BayPlan plan{{area, cards_across * across, cards_across * down}, {}};
    for (int card = 0; card < cards_across * cards_across; ++card) {
        canvas.box(cards[card].inset(1), 0, theme::board);
    }
    const int shown = std::min(units, Plugboard::historical_units);
    for (int place = 0; place < shown; ++place) {
        const int card = place / units_per_card;
        const Rect board = cards[card % cards_across * cards_across + card / cards_across];
        const int slot = place % units_per_card;
        const int skipped = narrow && slot >= units_per_card / 2 ? 1 : 0;
        plan.sockets.push_back(
            {place * units / shown, Grid{board.inset(1), across, down}[slot + skipped].centre()});
        if (narrow && slot == 0) {
            canvas.sprite(sprites::screw, board.centre(), 2.5F, theme::rim);
        }
    }
    return plan;
}

/// With an R-unit for each class, names stand over the columns of dials that feed them.
void label_source_sets(const Scene& scene, Rect strip) {
    const ResponseUnits& r_units = scene.machine.r_units();
    const float per_unit = strip.width / real(scene.machine.plugboard().size());
    for (int r_unit = 0; r_unit < r_units.size(); ++r_unit) {
        const auto [first, last] = r_units.source_set(r_unit);
        Rect span = Rect{strip.x + real(first) * per_unit, strip.y, real(last - first) * per_unit,
                         strip.height}
                        .inset(2, 0);
        const bool answers = scene.machine.response().answer() == r_unit;
        scene.canvas.box(span.cut_bottom(2), 0, answers ? theme::neon : theme::rim);
        scene.canvas.text(span, verbatim(scene.class_name(r_unit)),
                          theme::key.sized(13).in(answers ? theme::glow : theme::soft_chalk));
    }
}

bool is_picked(const Scene& scene, int unit) {
    return scene.view.unit == unit ||
           (scene.view.cell && scene.machine.plugboard().units()[unit].hears(*scene.view.cell));
}

} // namespace

void draw_bay(const Scene& scene, Rect area) {
    const Machine& machine = scene.machine;
    const bool direct = scene.learner().settings.wiring == Wiring::direct &&
                        machine.plugboard().size() == Retina::cells;
    area = area.inset(3);
    if (const int r_units = machine.r_units().size(); !direct && r_units > 1 && r_units <= 10) {
        label_source_sets(scene, area.cut_top(theme::line_height, 2));
    }
    BayPlan plan = direct ? plan_direct(scene.canvas, area, machine.plugboard())
                          : plan_racks(scene.canvas, area, machine.plugboard().size());
    const Point pitch = plan.places.pitch();
    const float radius = 0.6F * std::min(pitch.x, pitch.y);

    std::vector<DialFace> faces;
    faces.reserve(plan.sockets.size());
    for (const auto& [unit, centre] : plan.sockets) {
        faces.push_back({centre, machine.dials().dial(unit), fires(machine.activity(), unit)});
    }
    draw_dials(scene.canvas, faces, radius);
    for (const auto& [unit, centre] : plan.sockets) {
        if (is_picked(scene, unit)) {
            outline(scene.canvas, Rect::around(centre, 0, 0).inset(-radius * 0.95F), 2.5F,
                    theme::white);
        }
    }

    const auto pick = [&view = scene.view, sockets = std::move(plan.sockets)](Point at) {
        const auto distance = [&](const Socket& socket) {
            return std::hypot(socket.centre.x - at.x, socket.centre.y - at.y);
        };
        view.inspect(std::ranges::min(sockets, {}, distance).unit, {});
    };
    scene.controls.add({"bay", plan.places.area, pick, nullptr, nullptr, pitch});
}

} // namespace mark1::ui
