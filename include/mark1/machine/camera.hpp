#pragma once

#include "mark1/machine/fine_retina.hpp"
#include "mark1/machine/framing.hpp"
#include "mark1/machine/picture.hpp"
#include "mark1/machine/retina.hpp"

namespace mark1 {

/// A card of 20x20 pixels that the plain camera turns back into this retina.
Picture picture_of(const Retina& retina);

struct Exposure {
    Retina retina;
    Frame frame;
};

/// Projects a card of any size onto the retina, in integers only, so that every computer agrees.
/// With `framing` and `even_strokes` off, a cell is lit when more than half of its share of the
/// card is ink.
struct Camera {
    static constexpr int least_contrast = 16; ///< A card with no ink this strong is blank.

    bool framing = true;      ///< Our aid: centre and scale the ink.
    bool even_strokes = true; ///< Our aid: thin and thick pens light about as many cells.
    /// Our aid, with framing: a narrow drawing is stretched further, and evened strokes are bolder.
    bool close_up = true;
    /// Our aid, for a machine with units enough to use detail: evened strokes stay thin and crisp.
    bool sharp_focus = false;

    [[nodiscard]] Exposure expose(const Picture& picture) const;
    [[nodiscard]] FineRetina expose_finely(const Picture& picture) const;

    bool operator==(const Camera&) const = default;
};

} // namespace mark1
