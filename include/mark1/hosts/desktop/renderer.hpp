#pragma once

#include "mark1/ui/paint/damage.hpp"
#include "mark1/ui/paint/pixel_cache.hpp"

#include <SFML/Graphics/Texture.hpp>

namespace mark1::ui {

/// Keeps the window's picture in a texture, and repaints only the parts that change.
class Renderer {
public:
    explicit Renderer(const Typesetter& typesetter) : pixel_cache_(typesetter) {}

    /// Returns whether the picture changed.
    bool update(std::span<const Shape> shapes, PixelSize window);

    /// The window's OpenGL context must be the active one.
    void copy_to_window() const;

    [[nodiscard]] const sf::Texture& picture() const { return texture_; }

private:
    void match_order_of_window();

    PixelSize size_;
    sf::Texture texture_;
    Damage damage_;
    PixelCache pixel_cache_;
    /// Shapes know a picture by its address, so no new one may take that of one on the screen.
    std::vector<std::shared_ptr<const Picture>> on_screen_;
};

} // namespace mark1::ui
