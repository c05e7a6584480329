#include "mark1/files/pictures/film.hpp"

#include <Magick++.h>

namespace mark1 {
namespace {

Magick::Image image_of(const Raster& raster) {
    start_picture_library();
    return {static_cast<unsigned>(raster.width), static_cast<unsigned>(raster.height), "RGBP",
            Magick::CharPixel, raster.pixels.data()};
}

std::string bytes_of(const Magick::Blob& blob) {
    return {static_cast<const char*>(blob.data()), blob.length()};
}

} // namespace

std::string png_bytes(const Raster& raster) {
    Magick::Blob blob;
    image_of(raster).write(&blob, "PNG");
    return bytes_of(blob);
}

struct Film::Frames {
    std::vector<Magick::Image> images;
};

Film::Film() : frames_(std::make_unique<Frames>()) {}
Film::~Film() = default;

void Film::add(const Raster& frame, std::chrono::milliseconds shown_for) {
    Magick::Image image = image_of(frame);
    image.quantizeDither(false);
    image.quantizeColors(256);
    image.quantizeTreeDepth(6);
    image.quantize();
    image.magick("GIF");
    image.animationDelay(static_cast<unsigned>(shown_for.count() / 10));
    image.animationIterations(0);
    frames_->images.push_back(image);
}

std::string Film::gif_bytes() {
    Magick::Blob blob;
    Magick::writeImages(frames_->images.begin(), frames_->images.end(), &blob);
    return bytes_of(blob);
}

} // namespace mark1
