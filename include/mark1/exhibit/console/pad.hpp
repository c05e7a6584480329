#pragma once

#include "mark1/exhibit/console/brush.hpp"
#include "mark1/files/pictures/raster.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/machine/camera.hpp"

namespace mark1 {

/// The card under the camera, and the pen. Places run from 0 to 1 across and down.
class Pad {
public:
    static constexpr int side = 512;

    /// A blank card, this many pixels a side.
    explicit Pad(int pixels = side);
    /// `caption` says what a card from a set is, and `photo` is where its ink was found.
    explicit Pad(Card card, std::string caption = {},
                 std::shared_ptr<const Raster> photo = nullptr);
    /// What the camera sees now. With no card, it has yet to see anything.
    static Pad from_camera(std::optional<Card> card = std::nullopt,
                           std::shared_ptr<const Raster> frame = nullptr);

    void press(Point place, bool erasing);
    void drag(Point place);
    void lift() { pen_.reset(); }
    [[nodiscard]] bool pen_down() const { return pen_.has_value(); }

    /// The card has served its purpose, so the next stroke starts a new one.
    void spend() { spent_ = true; }
    [[nodiscard]] bool spent() const { return spent_; }
    void distort(const Distortion& distortion) { card_.distortion = distortion; }

    /// A copy to keep: with the pen lifted, and without the enlarged picture. Of what the camera
    /// saw, only a card that was taught is kept.
    [[nodiscard]] Pad copy_to_keep() const;

    [[nodiscard]] const Card& card() const { return card_; }
    [[nodiscard]] const std::string& caption() const { return caption_; }
    /// Null unless the card was made from one.
    [[nodiscard]] const std::shared_ptr<const Raster>& photo() const { return photo_; }
    [[nodiscard]] bool live() const { return live_; }
    /// The card at the pad's own size, to show and to draw on.
    [[nodiscard]] const std::shared_ptr<const Picture>& face() const;

    /// What the camera makes of the card, before any distortion.
    [[nodiscard]] const Exposure& exposure(Camera camera) const;
    [[nodiscard]] Retina retina(Camera camera) const {
        return card_.distortion.apply(exposure(camera).retina);
    }

private:
    int side_ = side;
    Card card_;
    std::string caption_;
    std::shared_ptr<const Raster> photo_;
    bool live_ = false;
    bool spent_ = false;
    std::optional<Point> pen_;
    Brush brush_;

    mutable std::shared_ptr<const Picture> face_;
    mutable std::optional<std::pair<Camera, Exposure>> exposed_;
};

} // namespace mark1
