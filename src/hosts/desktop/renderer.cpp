#include "mark1/hosts/desktop/renderer.hpp"

#include "mark1/support/message.hpp"
#include "mark1/ui/paint/painter.hpp"

#define GL_GLEXT_PROTOTYPES
#include <SFML/OpenGL.hpp>
#include <SFML/Window/Context.hpp>

#include <optional>

namespace mark1::ui {

// Software OpenGL takes 9 ms to draw a 1920x1080 sprite. It takes 1 ms to copy a texture, if that
// has its colours in the same order as the window.

void Renderer::match_order_of_window() {
    std::optional<sf::Context> without_window;
    if (sf::Context::getActiveContextId() == 0) {
        without_window.emplace();
    }
    sf::Texture::bind(&texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size_.width, size_.height, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                 nullptr);
    sf::Texture::bind(nullptr);
}

void Renderer::copy_to_window() const {
    // Some drivers only notice that the window has a new size when they are given a new viewport.
    glViewport(0, 0, size_.width, size_.height);
    GLuint source = 0;
    glGenFramebuffers(1, &source);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           texture_.getNativeHandle(), 0);
    glBlitFramebuffer(0, 0, size_.width, size_.height, 0, size_.height, size_.width, 0,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glDeleteFramebuffers(1, &source);
}

bool Renderer::update(std::span<const Shape> shapes, PixelSize window) {
    if (window != size_) {
        if (!texture_.create(window.width, window.height)) {
            throw InputError(message("the graphics driver cannot draw a window of {1}x{2}",
                                     window.width, window.height));
        }
        size_ = window;
        match_order_of_window();
    }
    const std::vector<Rect> regions = framebuffer_.update(shapes, window);
    for (const Rect& region : regions) {
        const auto top = static_cast<unsigned>(region.y);
        texture_.update(reinterpret_cast<const std::uint8_t*>(
                            &framebuffer_.pixels()[std::size_t{top} * window.width]),
                        window.width, static_cast<unsigned>(region.height), 0, top);
    }
    return !regions.empty();
}

} // namespace mark1::ui
