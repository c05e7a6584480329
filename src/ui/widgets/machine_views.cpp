#include "mark1/ui/widgets/machine_views.hpp"

#include "mark1/ui/paint/sprites.hpp"
#include "mark1/ui/widgets/instruments.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {
namespace {

constexpr int cards_across = 8;
constexpr int units_per_card = 8;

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
BayPlan plan_racks(Canvas& canvas, Rect area, int units, int bank) {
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
        plan.sockets.push_back({std::min(place * units / shown + bank, units - 1),
                                Grid{board.inset(1), across, down}[slot + skipped].centre()});
        if (narrow && slot == 0) {
            canvas.sprite(sprites::screw, board.centre(), 2.5F, theme::rim);
        }
    }
    return plan;
}

} // namespace

Grid draw_photocells(Canvas& canvas, Rect area, const Retina& retina, float brightness) {
    well(canvas, area);
    const Grid cells{area.inset(3), Retina::side, Retina::side};
    // The real machine's monitor was ruled four by four.
    for (const float share : {0.25F, 0.5F, 0.75F}) {
        canvas.box(Rect::around(cells.area.at({share, 0.5F}), 1, area.height), 0, theme::board);
        canvas.box(Rect::around(cells.area.at({0.5F, share}), area.width, 1), 0, theme::board);
    }
    const float pitch = cells.pitch().x;
    for (const bool lit : {false, true}) {
        for (int cell = 0; cell < Retina::cells; ++cell) {
            if (retina.lit(cell) == lit) {
                canvas.sprite(lit ? sprites::bulb : sprites::dark_bulb, cells[cell].centre(),
                              pitch * (lit ? 0.72F : 0.3F),
                              theme::white.faded(lit ? brightness : 1));
            }
        }
    }
    return cells;
}

int banks_of(const Machine& machine) {
    return (machine.plugboard().size() - 1) / Plugboard::historical_units + 1;
}

BayPlan draw_dial_bay(Canvas& canvas, Rect area, const Machine& machine, bool as_picture,
                      int bank) {
    BayPlan plan =
        as_picture ? plan_direct(canvas, area, machine.plugboard())
                   : plan_racks(canvas, area, machine.plugboard().size(), bank % banks_of(machine));
    const Faults& faults = machine.faults();
    std::vector<DialFace> faces;
    faces.reserve(plan.sockets.size());
    for (const auto& [unit, centre] : plan.sockets) {
        if (faults.pulled(unit)) {
            canvas.sprite(sprites::disc, centre, plan.radius() * 0.3F, theme::black);
        } else {
            faces.push_back({centre, machine.dials().dial(unit), fires(machine.activity(), unit)});
        }
    }
    draw_dials(canvas, faces, plan.radius());
    for (const auto& [unit, centre] : plan.sockets) {
        if (faults.jammed(unit) && !faults.pulled(unit)) {
            cross(canvas, centre, plan.radius() * 0.6F, theme::fault);
        }
    }
    return plan;
}

} // namespace mark1::ui
