#include "mark1/ui/mesh.hpp"

namespace mark1::ui {
namespace {

sf::Vertex vertex(Point at, Colour colour, Point texel = {}) {
    return {
        {at.x, at.y}, {colour.red, colour.green, colour.blue, colour.alpha}, {texel.x, texel.y}};
}

sf::Vertex shaded(Point at, const BoxShape& box, float opacity = 1) {
    return vertex(
        at,
        box.top.mixed(box.bottom, std::clamp(box.area.share_of(at).y, 0.F, 1.F)).faded(opacity));
}

} // namespace

void Mesh::add_quad(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c,
                    const sf::Vertex& d) {
    vertices_.insert(vertices_.end(), {a, b, c, a, c, d});
}

void Mesh::add_fan(Point centre, float radius, float from_degrees, float to_degrees,
                   const BoxShape& shading) {
    const float sweep = to_degrees - from_degrees;
    const int slices = 1 + static_cast<int>(std::abs(sweep) * std::sqrt(radius) / 110);
    Point way = towards({}, from_degrees, 1);
    for (int slice = 1; slice <= slices; ++slice) {
        const Point next = towards({}, from_degrees + sweep * real(slice) / real(slices), 1);
        const sf::Vertex first = shaded(centre + way * (radius - 0.5F), shading);
        const sf::Vertex second = shaded(centre + next * (radius - 0.5F), shading);
        vertices_.insert(vertices_.end(), {shaded(centre, shading), first, second});
        add_quad(first, second, shaded(centre + next * (radius + 0.5F), shading, 0),
                 shaded(centre + way * (radius + 0.5F), shading, 0));
        way = next;
    }
}

void Mesh::add(const BoxShape& box) {
    const auto fill = [&](Rect part) {
        add_quad(shaded(part.at({0, 0}), box), shaded(part.at({1, 0}), box),
                 shaded(part.at({1, 1}), box), shaded(part.at({0, 1}), box));
    };
    fill(box.area.inset(0, box.corner));
    if (box.corner <= 0) {
        return;
    }
    Rect middle = box.area.inset(box.corner, 0);
    fill(middle.cut_top(box.corner));
    fill(middle.cut_bottom(box.corner));
    float degrees = 0;
    for (const Point corner : {Point{1, 0}, Point{1, 1}, Point{0, 1}, Point{0, 0}}) {
        add_fan(middle.at(corner), box.corner, degrees, degrees + 90, box);
        degrees += 90;
    }
}

void Mesh::add(const LineShape& line) {
    const Point way = line.to - line.from;
    const Point aside = Point{-way.y, way.x} * (1 / std::max(std::hypot(way.x, way.y), 1e-3F));
    const Colour solid = line.colour.faded(std::min(1.F, line.width));
    const auto strip = [&](float near, Colour near_colour, float far, Colour far_colour) {
        add_quad(vertex(line.from + aside * near, near_colour),
                 vertex(line.to + aside * near, near_colour),
                 vertex(line.to + aside * far, far_colour),
                 vertex(line.from + aside * far, far_colour));
    };
    // A thin line has no solid core: its two fading sides carry all its weight.
    const float core = line.width > 2 ? (line.width - 1) / 2 : 0;
    const float edge = core > 0 ? core + 1 : std::max(1.F, line.width);
    if (core > 0) {
        strip(-core, solid, core, solid);
    }
    strip(core, solid, edge, solid.faded(0));
    strip(-core, solid, -edge, solid.faded(0));
}

void Mesh::add(const WedgeShape& wedge) {
    add_fan(wedge.centre, wedge.radius, wedge.from_degrees, wedge.to_degrees,
            {{0, 0, 1, 1}, 0, wedge.colour, wedge.colour});
}

void Mesh::add_textured(Rect area, Rect texels, Colour tint) {
    const auto corner = [&](Point share) { return vertex(area.at(share), tint, texels.at(share)); };
    add_quad(corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1}));
}

} // namespace mark1::ui
