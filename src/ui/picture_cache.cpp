#include "mark1/ui/picture_cache.hpp"

namespace mark1::ui {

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
    // Twice as fine as the screen, which then averages it into smooth edges.
    const int side = 2 * std::max(1, static_cast<int>(std::lround(area.width * canvas.scale())));
    canvas.picture(
        area, get(card.picture, {side, side}, [&] { return fitted(*card.picture, side); }), ink);
}

} // namespace mark1::ui
