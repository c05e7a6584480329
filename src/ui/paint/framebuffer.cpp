#include "mark1/ui/paint/framebuffer.hpp"

#include <cstring>

namespace mark1::ui {

std::vector<Rect> Framebuffer::update(std::span<const Shape> shapes, PixelSize size) {
    if (size != size_) {
        pixels_ = std::vector<Pixel>(static_cast<std::size_t>(size.width) * size.height);
        size_ = size;
    }
    std::vector<Rect> regions = damage_.find(shapes, size);
    for (const Rect& region : regions) {
        paint(shapes, region, pixels_, size.width, typesetter_, sprites_);
    }
    on_screen_.clear();
    for (const Shape& shape : shapes) {
        if (const auto* picture = std::get_if<PictureShape>(&shape.form)) {
            on_screen_.push_back(picture->picture);
        } else if (const auto* photo = std::get_if<PhotoShape>(&shape.form)) {
            on_screen_.push_back(photo->photo);
        }
    }
    return regions;
}

Raster Framebuffer::raster() const {
    Raster raster{size_.width, size_.height, std::vector<Raster::Pixel>(pixels_.size())};
    std::memcpy(raster.pixels.data(), pixels_.data(), pixels().size_bytes());
    return raster;
}

} // namespace mark1::ui
