#include "mark1/ui/paint/sprites.hpp"

namespace mark1::ui::sprites {
namespace {

constexpr Colour nothing = theme::black.faded(0);
constexpr float bulb_size = 0.58F;

float length(Point way) {
    return std::sqrt(way.x * way.x + way.y * way.y);
}

/// Falls from 1 at `inner` to 0 at the sprite's edge.
float halo(float radius, float inner) {
    const float left = std::clamp((1 - radius) / (1 - inner), 0.F, 1.F);
    return left * left;
}

/// 1 where the light falls on a dome, and 0 on its far side.
float shine(Point at) {
    return std::clamp(1 - length(at - Point{-0.3F, -0.4F}) / 1.5F, 0.F, 1.F);
}

} // namespace

Colour disc(Point at) {
    return length(at) < 1 ? theme::white : nothing;
}

Colour ring(Point at) {
    return length(at) > 0.8F ? disc(at) : nothing;
}

Colour knob(Point at) {
    const float radius = length(at);
    if (radius >= 1) {
        return nothing;
    }
    const float light = radius > 0.88F ? 0.75F - 0.25F * at.y : 0.32F + 0.6F * shine(at);
    return theme::black.mixed(theme::white, light);
}

Colour neon(Point at) {
    constexpr float tube = 0.75F;
    const float radius = length(at);
    if (radius < neon_bore - 0.02F) {
        return nothing;
    }
    return radius < tube ? theme::neon.mixed(theme::glow, 0.15F)
                         : theme::neon.faded(0.45F * halo(radius, tube));
}

Colour bulb(Point at) {
    const float radius = length(at);
    if (radius < bulb_size) {
        const float outwards = radius / bulb_size;
        return theme::chalk.mixed(theme::glow, std::min(1.F, outwards * 1.3F))
            .mixed(theme::neon, 0.3F * outwards * outwards);
    }
    return theme::glow.mixed(theme::neon, 0.4F).faded(0.6F * halo(radius, bulb_size));
}

Colour dark_bulb(Point at) {
    return length(at) < 1 ? theme::board.mixed(theme::knob, 0.8F * shine(at)) : nothing;
}

Colour screw(Point at) {
    const float radius = length(at);
    if (radius >= 1) {
        return nothing;
    }
    const bool cut =
        radius > 0.84F || (std::abs(at.x * 0.55F + at.y * 0.83F) < 0.14F && radius < 0.7F);
    return cut ? theme::soft_print : theme::rim.mixed(theme::panel_top, shine(at));
}

Colour toggle(Point at) {
    if (length({at.x, std::max(0.F, std::abs(at.y - 0.3F) - 0.4F)}) < 0.22F) {
        return theme::soft_chalk.mixed(theme::white, 0.5F - at.x * 2);
    }
    return length(at - Point{0, -0.15F}) < 0.55F ? theme::soft_print : nothing;
}

} // namespace mark1::ui::sprites
