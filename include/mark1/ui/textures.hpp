#pragma once

#include "mark1/ui/shapes.hpp"

#include <SFML/Graphics/Texture.hpp>

#include <map>
#include <span>

namespace mark1::ui {

/// Sprites and pictures, each turned into a texture once.
class Textures {
public:
    const sf::Texture& of(Sprite sprite, int side);
    const sf::Texture& of(const std::shared_ptr<const Picture>& picture);

    /// Lets go of the pictures that these shapes do not use.
    void keep_only(std::span<const Shape> shapes);
    void forget_sprites() { sprites_.clear(); }

private:
    std::map<std::pair<Sprite, int>, sf::Texture> sprites_;
    /// Holding each picture also keeps a new one from taking its address, which shapes go by.
    std::map<std::shared_ptr<const Picture>, sf::Texture> pictures_;
};

} // namespace mark1::ui
