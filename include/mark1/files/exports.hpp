#pragma once

#include "mark1/files/raster.hpp"
#include "mark1/learning/learner.hpp"

#include <chrono>
#include <memory>

namespace mark1 {

/// A row for each A-unit.
std::string dials_csv(const Learner& learner);
/// A row for each point of the learning curve.
std::string curve_csv(const LearningCurve& curve);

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
