#include "mark1/exhibit/console/pad.hpp"

#include "mark1/files/pictures/fitting.hpp"

namespace mark1 {

Pad::Pad(int pixels) : side_(pixels), card_{std::make_shared<const Picture>(pixels, pixels)} {}

Pad::Pad(Card card, std::string caption, std::shared_ptr<const Raster> photo)
    : card_(std::move(card)), caption_(std::move(caption)), photo_(std::move(photo)) {}

Pad Pad::from_camera(std::optional<Card> card, std::shared_ptr<const Raster> frame) {
    Pad pad = card ? Pad(std::move(*card), {}, std::move(frame)) : Pad();
    pad.live_ = true;
    return pad;
}

void Pad::press(Point place, bool erasing) {
    if (spent_ && !erasing) {
        *this = Pad(side_);
    }
    spent_ = false;
    caption_.clear();
    photo_.reset();
    live_ = false;
    brush_ =
        erasing ? Brush{static_cast<float>(side_) / 16, 0} : Brush{static_cast<float>(side_) / 48};
    pen_ = place;
    drag(place);
}

Pad Pad::copy_to_keep() const {
    if (live_ && !spent_) {
        return Pad();
    }
    Pad copy = *this;
    copy.photo_ = live_ ? nullptr : photo_;
    copy.live_ = false;
    copy.lift();
    copy.face_.reset();
    return copy;
}

void Pad::drag(Point place) {
    if (!pen_) {
        return;
    }
    // Cards that were taught, and steps that can be undone, share the earlier picture.
    auto drawn = std::make_shared<Picture>(*face());
    brush_.stroke(*drawn, *pen_ * static_cast<float>(side_), place * static_cast<float>(side_));
    card_.picture = face_ = std::move(drawn);
    card_.author = {};
    exposed_.reset();
    pen_ = place;
}

const std::shared_ptr<const Picture>& Pad::face() const {
    if (!face_) {
        const Picture& picture = *card_.picture;
        const bool fits = picture.width() == side_ && picture.height() == side_;
        face_ = fits ? card_.picture : std::make_shared<const Picture>(fitted(picture, side_));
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
