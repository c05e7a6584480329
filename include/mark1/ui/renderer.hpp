#pragma once

#include "mark1/ui/damage.hpp"
#include "mark1/ui/mesh.hpp"
#include "mark1/ui/textures.hpp"
#include "mark1/ui/typesetter.hpp"

#include <SFML/Graphics/RenderTexture.hpp>

namespace mark1::ui {

/// Keeps the window's picture in a texture, and redraws only the parts that change.
class Renderer {
public:
    explicit Renderer(const Typesetter& typesetter) : typesetter_(typesetter) {}

    /// Returns whether the picture changed.
    bool update(std::span<const Shape> shapes, PixelSize window);

    [[nodiscard]] const sf::Texture& picture() const { return target_.getTexture(); }

private:
    void redraw(std::span<const Shape> shapes, Rect region);
    void use(const sf::Texture* texture);
    void flush();

    void draw(const auto& flat_shape, Rect bounds);
    void draw(const SpriteShape& sprite, Rect bounds);
    void draw(const PictureShape& picture, Rect bounds);
    void draw(const TextShape& text, Rect bounds);

    const Typesetter& typesetter_;
    PixelSize size_;
    sf::RenderTexture target_;
    Damage damage_;
    Textures textures_;
    Mesh mesh_;
    const sf::Texture* texture_ = nullptr;
};

} // namespace mark1::ui
