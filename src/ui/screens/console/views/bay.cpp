#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/views/views.hpp"
#include "mark1/ui/widgets/machine_views.hpp"

namespace mark1::ui {
namespace {

/// The R-units' names stand over the columns of dials that feed them.
void label_source_sets(const Scene& scene, Rect strip) {
    const ResponseUnits& r_units = scene.machine.r_units();
    const auto answer = scene.machine.response().answer();
    const float per_unit = strip.width / real(scene.machine.plugboard().size());
    for (int r_unit = 0; r_unit < r_units.size(); ++r_unit) {
        const auto [first, last] = r_units.source_set(r_unit);
        Rect span = Rect{strip.x + real(first) * per_unit, strip.y, real(last - first) * per_unit,
                         strip.height}
                        .inset(2, 0);
        const bool answers = r_units.binary() ? scene.machine.meter(r_unit) > 0 : answer == r_unit;
        scene.canvas.box(span.cut_bottom(2), 0, answers ? theme::neon : theme::rim);
        scene.canvas.text(
            span, r_units.binary() ? r_unit_name(r_unit) : verbatim(scene.class_name(r_unit)),
            theme::key.sized(13).in(answers ? theme::glow : theme::soft_chalk));
    }
}

bool is_picked(const Scene& scene, std::span<const WireMove> moves, int unit) {
    if (!scene.view.inspecting()) {
        return std::ranges::count(moves, unit, &WireMove::unit) > 0;
    }
    return scene.view.unit == unit ||
           (scene.view.cell && scene.machine.plugboard().units()[unit].hears(*scene.view.cell));
}

} // namespace

void draw_bay(const Scene& scene, Rect area) {
    const Machine& machine = scene.machine;
    const bool direct = scene.learner().settings.wiring.kind == Wiring::direct &&
                        machine.plugboard().size() == Retina::cells;
    area = area.inset(3);
    if (const int r_units = machine.r_units().size();
        !direct && r_units > 1 && r_units <= 10 && !scene.canvas.narrow()) {
        label_source_sets(scene, area.cut_top(theme::line_height, 2));
    }
    BayPlan plan = draw_dial_bay(scene.canvas, area, machine, direct, scene.view.bank);
    const float radius = plan.radius();
    const std::vector<WireMove> moves = scene.moves_shown();
    for (const auto& [unit, centre] : plan.sockets) {
        if (is_picked(scene, moves, unit)) {
            outline(scene.canvas, Rect::around(centre, 0, 0).inset(-radius * 0.95F),
                    scene.canvas.narrow() ? 1.5F : 2.5F, theme::white);
        }
    }

    const auto pick = [&view = scene.view, sockets = std::move(plan.sockets)](Point at) {
        const auto distance = [&](const BayPlan::Socket& socket) {
            return std::hypot(socket.centre.x - at.x, socket.centre.y - at.y);
        };
        view.inspect(std::ranges::min(sockets, {}, distance).unit, {});
    };
    scene.controls.add({"bay", plan.places.area, pick, nullptr, nullptr, plan.places.pitch()})
        .label = scene.canvas.translated(message("The dials"));
}

} // namespace mark1::ui
