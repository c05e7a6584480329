#pragma once

#include "mark1/machine/machine.hpp"
#include "mark1/ui/paint/canvas.hpp"

namespace mark1::ui {

/// The lamp monitor, in a square. Returns where its cells are.
Grid draw_photocells(Canvas& canvas, Rect area, const Retina& retina, float brightness = 1);

/// Where the dials of the bay were put.
struct BayPlan {
    struct Socket {
        int unit;
        Point centre;
    };

    Grid places;
    std::vector<Socket> sockets;

    [[nodiscard]] float radius() const {
        return 0.6F * std::min(places.pitch().x, places.pitch().y);
    }
};

/// How many bays of 512 it takes to show all the dials.
int banks_of(const Machine& machine);

/// Every dial with its lamp; or, if there are more than 512, one `bank` of them, drawn evenly from
/// all the R-units. With `as_picture`, each of the 400 stands where its photocell does.
BayPlan draw_dial_bay(Canvas& canvas, Rect area, const Machine& machine, bool as_picture = false,
                      int bank = 0);

} // namespace mark1::ui
