#include "mark1/ui/renderer.hpp"

#include "mark1/support/message.hpp"

#include <SFML/Graphics/Glyph.hpp>

namespace mark1::ui {
namespace {

bool hides(const Shape& shape, Rect region) {
    const auto* box = std::get_if<BoxShape>(&shape.form);
    return box != nullptr && box->top.alpha == 255 && box->bottom.alpha == 255 &&
           box->area.inset(box->corner / 2).covers(region);
}

} // namespace

void Renderer::draw(const auto& flat_shape, Rect /*bounds*/) {
    use(nullptr);
    mesh_.add(flat_shape);
}

void Renderer::draw(const SpriteShape& sprite, Rect bounds) {
    use(&textures_.of(sprite.sprite, static_cast<int>(bounds.width)));
    mesh_.add_textured(bounds, {0, 0, bounds.width, bounds.height}, sprite.tint);
}

void Renderer::draw(const PictureShape& picture, Rect bounds) {
    use(&textures_.of(picture.picture));
    mesh_.add_textured(bounds,
                       {0, 0, real(picture.picture->width()), real(picture.picture->height())},
                       picture.ink);
}

void Renderer::draw(const TextShape& text, Rect /*bounds*/) {
    use(&typesetter_.glyphs(text.font, text.size));
    typesetter_.set(text.letters, text.font, text.size, [&](const sf::Glyph& glyph, float pen) {
        const sf::FloatRect texels(glyph.textureRect);
        const Point corner = text.baseline + Point{pen + glyph.bounds.left, glyph.bounds.top};
        mesh_.add_textured({corner.x, corner.y, texels.width, texels.height},
                           {texels.left, texels.top, texels.width, texels.height}, text.colour);
    });
}

bool Renderer::update(std::span<const Shape> shapes, PixelSize window) {
    if (window != size_) {
        if (!target_.create(window.width, window.height)) {
            throw InputError(message("the graphics driver cannot draw a window of {1}x{2}",
                                     window.width, window.height));
        }
        size_ = window;
        textures_.forget_sprites();
    }
    const std::vector<Rect> regions = damage_.find(shapes, window);
    for (const Rect& region : regions) {
        redraw(shapes, region);
    }
    if (!regions.empty()) {
        target_.display();
        textures_.keep_only(shapes);
    }
    return !regions.empty();
}

void Renderer::redraw(std::span<const Shape> shapes, Rect region) {
    // SFML has no scissor, but it clips to the view's viewport.
    sf::View view({region.x, region.y, region.width, region.height});
    view.setViewport({region.x / real(size_.width), region.y / real(size_.height),
                      region.width / real(size_.width), region.height / real(size_.height)});
    target_.setView(view);

    const auto backdrop = std::find_if(shapes.rbegin(), shapes.rend(),
                                       [&](const Shape& shape) { return hides(shape, region); });
    for (const Shape& shape :
         shapes.last(std::min<std::size_t>(backdrop - shapes.rbegin() + 1, shapes.size()))) {
        if (shape.bounds.overlaps(region)) {
            std::visit([&](const auto& form) { draw(form, shape.bounds); }, shape.form);
        }
    }
    flush();
}

void Renderer::use(const sf::Texture* texture) {
    if (texture != texture_) {
        flush();
        texture_ = texture;
    }
}

void Renderer::flush() {
    target_.draw(mesh_.vertices().data(), mesh_.vertices().size(), sf::Triangles, texture_);
    mesh_.clear();
}

} // namespace mark1::ui
