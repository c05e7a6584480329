#include "mark1/exhibit/pad.hpp"

#include "mark1/exhibit/fitting.hpp"

namespace mark1 {
namespace {

constexpr Brush pen{Pad::side / 48.F};
constexpr Brush eraser{Pad::side / 16.F, 0};

} // namespace

Pad::Pad() : Pad(Card{std::make_shared<const Picture>(side, side)}) {}

Pad::Pad(Card card, std::string caption) : card_(std::move(card)), caption_(std::move(caption)) {}

void Pad::press(Point place, bool erasing) {
    if (spent_ && !erasing) {
        *this = Pad();
    }
    spent_ = false;
    caption_.clear();
    brush_ = erasing ? eraser : pen;
    pen_ = place;
    drag(place);
}

void Pad::drag(Point place) {
    if (!pen_) {
        return;
    }
    // Cards that were taught, and steps that can be undone, share the earlier picture.
    auto drawn = std::make_shared<Picture>(*face());
    brush_.stroke(*drawn, *pen_ * side, place * side);
    card_.picture = face_ = std::move(drawn);
    exposed_.reset();
    pen_ = place;
}

const std::shared_ptr<const Picture>& Pad::face() const {
    if (!face_) {
        const Picture& picture = *card_.picture;
        const bool fits = picture.width() == side && picture.height() == side;
        face_ = fits ? card_.picture : std::make_shared<const Picture>(fitted(picture, side));
    }
    return face_;
}

const Exposure& Pad::exposure(Camera camera) const {
    if (!exposed_ || exposed_->first != camera) {
        exposed_.emplace(camera, camera.expose(*card_.picture));
    }
    return exposed_->second;
}

} // namespace mark1
