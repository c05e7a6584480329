#pragma once

#include "mark1/ui/shapes.hpp"

#include <SFML/Graphics/Vertex.hpp>

#include <vector>

namespace mark1::ui {

/// Shapes as triangles. Edges fade out over one pixel, which costs far less than multisampling.
class Mesh {
public:
    void add(const BoxShape& box);
    void add(const LineShape& line);
    void add(const WedgeShape& wedge);
    /// `texels` of the texture in use, stretched over `area`.
    void add_textured(Rect area, Rect texels, Colour tint);

    [[nodiscard]] const std::vector<sf::Vertex>& vertices() const { return vertices_; }
    void clear() { vertices_.clear(); }

private:
    void add_quad(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c,
                  const sf::Vertex& d);
    /// A slice of a disc, coloured by height as `shading` is.
    void add_fan(Point centre, float radius, float from_degrees, float to_degrees,
                 const BoxShape& shading);

    std::vector<sf::Vertex> vertices_;
};

} // namespace mark1::ui
