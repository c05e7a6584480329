#include "mark1/ui/paint/picture_cache.hpp"

#include "mark1/files/pictures/fitting.hpp"
#include "mark1/machine/thickening.hpp"

namespace mark1::ui {
namespace {

/// Twice as fine as the screen, which then averages it into smooth edges.
int texels_for(const Canvas& canvas, Rect area) {
    return 2 * std::max(1, static_cast<int>(std::lround(area.width * canvas.scale())));
}

} // namespace

std::shared_ptr<const Picture> PictureCache::get(std::shared_ptr<const void> source, PixelSize size,
                                                 const std::function<Picture()>& make) {
    const Key key{std::move(source), size.width, size.height};
    auto& picture = newer_[key];
    if (!picture) {
        const auto kept = older_.find(key);
        picture = kept != older_.end() ? kept->second : std::make_shared<const Picture>(make());
    }
    return picture;
}

void PictureCache::draw_thumbnail(Canvas& canvas, Rect area, const Card& card, Colour ink) {
    const int side = texels_for(canvas, area);
    canvas.picture(
        area, get(card.picture, {side, side}, [&] { return fitted(*card.picture, side); }), ink);
}

void PictureCache::draw_emblem(Canvas& canvas, Rect area, const Card& card, Colour ink) {
    const int side = texels_for(canvas, area);
    const auto make = [&] {
        constexpr int drawn_at = 160;
        const auto bolder = [](const Picture& picture, int pens) {
            const auto bold = thicken(picture, std::ranges::max(picture.ink()) / 4, pens);
            return bold ? bold->picture : picture;
        };
        // Before enlarging too, which closes the small gaps in a faint line.
        return fitted(bolder(fitted(bolder(*card.picture, 13), drawn_at), 13), side);
    };
    // A height of 0 keeps it apart from the card's thumbnail.
    canvas.picture(area, get(card.picture, {side, 0}, make), ink);
}

} // namespace mark1::ui
