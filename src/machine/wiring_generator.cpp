#include "mark1/machine/wiring_generator.hpp"

#include "mark1/support/message.hpp"

#include <algorithm>

namespace mark1 {
namespace {

std::vector<AUnit> direct_units(int r_units) {
    std::vector<AUnit> wired(Retina::cells);
    for (int cell = 0; cell < Retina::cells; ++cell) {
        wired[cell].excitatory = {cell};
    }
    // Deals the cells to the R-units along diagonals, so that each sees all parts of the retina.
    std::ranges::stable_sort(wired, {}, [&](const AUnit& unit) {
        const int cell = unit.excitatory.front();
        return (cell % Retina::side + (r_units / 3 + 1) * (cell / Retina::side)) % r_units;
    });
    return wired;
}

} // namespace

std::optional<AUnit> WiringGenerator::propose() {
    constexpr int most_patches = 1000;
    for (int tried = 0; tried < most_patches; ++tried) {
        AUnit unit{{}, {}, plan_.threshold};
        const Area patch = pick_patch();
        if (lay_bundle(unit, unit.excitatory, plan_.excitatory, patch) &&
            lay_bundle(unit, unit.inhibitory, plan_.inhibitory, patch)) {
            return unit;
        }
    }
    return std::nullopt;
}

WiringGenerator::Area WiringGenerator::pick_patch() {
    if (plan_.patch >= WiringPlan::anywhere) {
        return {{0, Retina::side - 1}, {0, Retina::side - 1}};
    }
    // A patch may hang over the edge, so that the outer cells are heard too.
    const int margin = std::min(2, plan_.patch / 4);
    const auto span = [&] {
        const int low = random_.between(margin, Retina::side - 1 - margin) - plan_.patch / 2;
        return Span{low, low + plan_.patch - 1};
    };
    return {span(), span()};
}

int WiringGenerator::pick_cell(Area area) {
    const auto pick = [&](Span span) {
        return random_.between(std::max(span.low, 0), std::min(span.high, Retina::side - 1));
    };
    const int column = pick(area.columns);
    return pick(area.rows) * Retina::side + column;
}

bool WiringGenerator::lay_bundle(const AUnit& unit, std::vector<int>& bundle, int wires,
                                 Area patch) {
    const bool independent = plan_.kind == Wiring::independent;
    const bool bundled = !independent && plan_.patch < WiringPlan::anywhere;
    const auto inside = [](Span span) { return Span{span.low + 1, span.high - 1}; };
    const int centre = bundled ? pick_cell({inside(patch.columns), inside(patch.rows)}) : 0;
    constexpr int tries_per_reach = 32;
    bundle.reserve(wires);
    for (int tries = 0; size_of(bundle) < wires; ++tries) {
        // The bundle spreads when the sockets near its centre are taken.
        const int reach = bundled ? 1 + tries / tries_per_reach : Retina::side;
        const auto near = [reach](int place, Span span) {
            return Span{std::max(span.low, place - reach), std::min(span.high, place + reach)};
        };
        const int cell = pick_cell(
            {near(centre % Retina::side, patch.columns), near(centre / Retina::side, patch.rows)});
        if (independent || (sockets_.any_free(cell) && !unit.hears(cell))) {
            bundle.push_back(cell);
        } else if (tries > tries_per_reach * plan_.patch) {
            return false;
        }
    }
    std::ranges::sort(bundle);
    return true;
}

Steps<Plugboard> wire_up(WiringPlan plan, int units, std::uint64_t seed, int r_units) {
    if (plan.kind == Wiring::direct) {
        co_return Plugboard(direct_units(r_units));
    }
    Sockets sockets(units);
    WiringGenerator generator(plan, sockets, {seed, Stream::wiring});
    constexpr int units_per_step = 2048;
    std::vector<AUnit> wired;
    wired.reserve(units);
    while (size_of(wired) < units) {
        auto wires = generator.propose();
        if (!wires) {
            throw InputError(message("A patch of {2} by {2} light sensors has too few sockets to "
                                     "give each lamp {1} wires.",
                                     plan.excitatory + plan.inhibitory, plan.patch));
        }
        sockets.plug(wired.emplace_back(std::move(*wires)));
        if (wired.size() % units_per_step == 0) {
            co_yield ShareDone{size_of(wired), units};
        }
    }
    Plugboard plugboard(std::move(wired));
    co_return plugboard;
}

} // namespace mark1
