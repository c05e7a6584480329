#pragma once

#include "mark1/ui/paint/framebuffer.hpp"

#include <SFML/Graphics/Texture.hpp>

namespace mark1::ui {

/// Keeps the window's picture in a texture, and repaints only the parts that change.
class Renderer {
public:
    explicit Renderer(const Typesetter& typesetter) : framebuffer_(typesetter) {}

    /// Returns whether the picture changed.
    bool update(std::span<const Shape> shapes, PixelSize window);

    /// The window's OpenGL context must be the active one.
    void copy_to_window() const;

    [[nodiscard]] const sf::Texture& picture() const { return texture_; }

private:
    void match_order_of_window();

    PixelSize size_;
    sf::Texture texture_;
    Framebuffer framebuffer_;
};

} // namespace mark1::ui
