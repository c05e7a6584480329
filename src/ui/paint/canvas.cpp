#include "mark1/ui/paint/canvas.hpp"

#include "mark1/files/text.hpp"

#include <optional>

namespace mark1::ui {
namespace {

constexpr float cap_height = 0.72F;

/// A hash of values that have no padding between their members.
template <typename... Values>
std::size_t fingerprint(const Values&... values) {
    std::size_t hash = 0;
    const auto mix = [&](const auto& value) {
        hash = hash * 31 +
               std::hash<std::string_view>{}({reinterpret_cast<const char*>(&value), sizeof value});
    };
    (mix(values), ...);
    return hash;
}

std::u32string letters_of(const std::string& wording, TextStyle style) {
    return to_letters(style.font == Font::heading ? in_capitals(wording) : wording);
}

} // namespace

void Canvas::begin(PixelSize window, Point least_room) {
    scale_ = std::min(real(window.width) / least_room.x, real(window.height) / least_room.y);
    bounds_ = {0, 0, real(window.width) / scale_, real(window.height) / scale_};
    narrow_ = least_room == narrow_room;
    shapes_.clear();
    hidden_ = 0;
    texts_.clear();
    shortened_.clear();
}

Rect Canvas::in_pixels(Rect area) const {
    const float left = std::round(area.x * scale_);
    const float top = std::round(area.y * scale_);
    return {left, top, std::max(1.F, std::round(area.right() * scale_) - left),
            std::max(1.F, std::round(area.bottom() * scale_) - top)};
}

int Canvas::in_pixels(TextStyle style) const {
    // Type that must carry across a classroom need not do so in the hand.
    constexpr float small_type = 13;
    const bool reduced = narrow_ && style.size > small_type && style.role != TextRole::answer;
    const float size = reduced ? std::lerp(small_type, style.size, 0.45F) : style.size;
    return std::max(4, static_cast<int>(std::lround(size * scale_)));
}

float Canvas::width_of(const Message& words, TextStyle style) const {
    return typesetter_.width_of(letters_of(catalogue_(words), style), style.font,
                                in_pixels(style)) /
           scale_;
}

Point Canvas::snapped(Point point) const {
    return Point{std::round(point.x * scale_), std::round(point.y * scale_)} * (1 / scale_);
}

void Canvas::box(Rect area, float corner, Colour top, Colour bottom) {
    const Rect pixels = in_pixels(area);
    const BoxShape box{pixels, std::min({corner * scale_, pixels.width / 2, pixels.height / 2}),
                       top, bottom};
    shapes_.push_back({pixels.inset(-1), fingerprint(box), box});
}

void Canvas::line(Point from, Point to, float width, Colour colour) {
    const LineShape line{from * scale_, to * scale_, width * scale_, colour};
    const Rect ends = Rect::around(line.from, 0, 0).joined(Rect::around(line.to, 0, 0));
    shapes_.push_back({ends.inset(-line.width / 2 - 1), fingerprint(line), line});
}

void Canvas::wedge(Point centre, float radius, float from_degrees, float to_degrees,
                   Colour colour) {
    const WedgeShape wedge{centre * scale_, radius * scale_, from_degrees, to_degrees, colour};
    shapes_.push_back(
        {Rect::around(wedge.centre, 0, 0).inset(-wedge.radius - 1), fingerprint(wedge), wedge});
}

void Canvas::sprite(Sprite look, Point centre, float radius, Colour tint) {
    const float half = std::max(1.F, std::round(radius * scale_));
    const Rect area{std::round(centre.x * scale_) - half, std::round(centre.y * scale_) - half,
                    2 * half, 2 * half};
    shapes_.push_back({area, fingerprint(area, look, tint), SpriteShape{look, tint}});
}

void Canvas::picture(Rect area, std::shared_ptr<const Picture> picture, Colour ink) {
    const Rect pixels = in_pixels(area);
    const std::size_t hash =
        fingerprint(pixels, std::hash<std::shared_ptr<const Picture>>{}(picture), ink);
    shapes_.push_back({pixels, hash, PictureShape{std::move(picture), ink}});
}

Rect Canvas::photo(Rect area, std::shared_ptr<const Raster> photo) {
    area = area.fit(real(photo->width) / real(photo->height));
    const Rect pixels = in_pixels(area);
    const std::size_t hash = fingerprint(pixels, std::hash<std::shared_ptr<const Raster>>{}(photo));
    shapes_.push_back({pixels, hash, PhotoShape{std::move(photo)}});
    return area;
}

Rect Canvas::text(Rect area, const Message& words, TextStyle style, Hang hang) {
    if (proofreader) {
        proofreader(words);
    }
    std::string wording = catalogue_(words);
    const Rect room = in_pixels(area);

    Paragraph paragraph = typesetter_.fit(letters_of(wording, style), style.font, in_pixels(style),
                                          {room.width, room.height});
    if (!paragraph.whole) {
        shortened_.push_back(wording);
    }
    const float size = real(paragraph.size);
    const float pitch = size * Paragraph::leading;
    const float top = hang == Hang::from_top
                          ? room.y
                          : room.centre().y - real(paragraph.lines.size()) * pitch / 2;
    float baseline = top + (pitch + size * cap_height) / 2;
    std::optional<Rect> taken;
    for (std::u32string& line : paragraph.lines) {
        const float width = typesetter_.width_of(line, style.font, paragraph.size);
        const float slack = (room.width - width) * real(static_cast<int>(style.align)) / 2;
        const Point start{std::round(room.x + slack), std::round(baseline)};
        const Rect letters{start.x, start.y - size * cap_height, width, size * cap_height};
        const std::size_t hash =
            fingerprint(start, style.font, size, style.colour, std::hash<std::u32string>{}(line));
        shapes_.push_back(
            {letters.inset(-size / 2), hash,
             TextShape{std::move(line), start, style.font, paragraph.size, style.colour}});
        taken = taken.value_or(letters).joined(letters);
        baseline += pitch;
    }
    const Rect all = taken.value_or(room);
    const Rect written{all.x / scale_, all.y / scale_, all.width / scale_, all.height / scale_};
    if (!wording.empty()) {
        texts_.push_back({std::move(wording), written, style.size, style.role});
    }
    return written;
}

} // namespace mark1::ui
