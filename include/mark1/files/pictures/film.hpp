#pragma once

#include "mark1/files/pictures/raster.hpp"

#include <chrono>
#include <memory>

namespace mark1 {

std::string png_bytes(const Raster& raster);

/// An animated GIF that loops.
class Film {
public:
    Film();
    ~Film();

    void add(const Raster& frame, std::chrono::milliseconds shown_for);
    [[nodiscard]] std::string gif_bytes();

private:
    struct Frames;
    std::unique_ptr<Frames> frames_;
};

} // namespace mark1
