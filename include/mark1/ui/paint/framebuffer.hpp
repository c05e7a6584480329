#pragma once

#include "mark1/files/pictures/raster.hpp"
#include "mark1/ui/paint/damage.hpp"
#include "mark1/ui/paint/painter.hpp"

namespace mark1::ui {

/// The pixels of a window. Only the parts that change are painted again.
class Framebuffer {
public:
    explicit Framebuffer(const Typesetter& typesetter) : typesetter_(typesetter) {}

    /// Returns the parts that it painted. They are whole pixels, and do not overlap.
    std::vector<Rect> update(std::span<const Shape> shapes, PixelSize size);

    [[nodiscard]] PixelSize size() const { return size_; }
    /// Row by row.
    [[nodiscard]] std::span<const Pixel> pixels() const { return pixels_; }
    [[nodiscard]] Raster raster() const;

private:
    const Typesetter& typesetter_;
    PixelSize size_;
    std::vector<Pixel> pixels_;
    Damage damage_;
    SpriteCache sprites_;
    /// Shapes know a picture by its address, so no new one may take that of one on the screen.
    std::vector<std::shared_ptr<const void>> on_screen_;
};

} // namespace mark1::ui
