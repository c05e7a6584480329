#include "mark1/files/exports.hpp"

#include "mark1/files/csv.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/support/size_of.hpp"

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

std::string dials_csv(const Learner& learner) {
    const Machine& machine = learner.machine;
    std::vector<std::string> meanings;
    for (int r_unit = 0; r_unit < machine.r_units().size(); ++r_unit) {
        meanings.push_back(csv_text(listed(learner.classes_favoured_by(r_unit))));
    }
    std::ostringstream out = begin_csv("unit,r_unit,positive_means,dial,volts", 3);
    for (int unit = 0; unit < machine.plugboard().size(); ++unit) {
        const int r_unit = machine.r_units().fed_by(unit);
        const Dial dial = machine.dials().dial(unit);
        out << unit + 1 << ',' << r_unit + 1 << ',' << meanings[r_unit] << ',' << dial.position()
            << ',' << dial.travel() * Dial::stop_volts << "\r\n";
    }
    return out.str();
}

std::string curve_csv(const LearningCurve& curve) {
    std::ostringstream out = begin_csv("cards,share_right", 4);
    for (int point = 0; point < size_of(curve.points); ++point) {
        out << (point + 1) * curve.cards_per_point << ','
            << double{1} * curve.points[point] / LearningCurve::all_right << "\r\n";
    }
    return out.str();
}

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
