#pragma once

#include "mark1/machine/plugboard.hpp"
#include "mark1/machine/retina.hpp"
#include "mark1/machine/sockets.hpp"
#include "mark1/support/random.hpp"
#include "mark1/support/steps.hpp"

#include <optional>

namespace mark1 {

enum class Wiring : std::uint8_t {
    random,     ///< As on the real plugboard, a photocell has only so many sockets.
    direct,     ///< One unit per photocell: the schoolbook picture.
    independent ///< As in the 1958 theory, each wire is drawn afresh, and none is turned away.
};

/// How each A-unit is wired. None of these figures is known for the real machine.
struct WiringPlan {
    static constexpr int most_wires = 12; ///< Of each kind.
    static constexpr int anywhere = Retina::side;

    Wiring kind = Wiring::random;
    int excitatory = 3;
    int inhibitory = 3;
    int threshold = 1;
    /// The side of the square that a unit's wires come from. With random wiring and a patch
    /// smaller than the retina, each kind runs in one bundle, so that the unit notices an edge.
    int patch = 13;

    bool operator==(const WiringPlan&) const = default;
};

/// Draws wires by chance, from the photocells that have a free socket.
class WiringGenerator {
public:
    /// `sockets` must outlive it.
    WiringGenerator(const WiringPlan& plan, const Sockets& sockets, Random random)
        : plan_(plan), sockets_(sockets), random_(random) {}

    /// Wires for one more unit, not yet plugged in. Nothing if the plan leaves no room for them.
    std::optional<AUnit> propose();

private:
    struct Span {
        int low;
        int high;
    };
    struct Area {
        Span columns;
        Span rows;
    };

    Area pick_patch();
    int pick_cell(Area area);
    bool lay_bundle(const AUnit& unit, std::vector<int>& bundle, int wires, Area patch);

    WiringPlan plan_;
    const Sockets& sockets_;
    Random random_;
};

/// A whole plugboard. Direct wiring has 400 units, ordered so that each of `r_units` equal runs
/// covers the retina. Throws if the sockets run out.
Steps<Plugboard> wire_up(WiringPlan plan, int units, std::uint64_t seed, int r_units = 1);

} // namespace mark1
