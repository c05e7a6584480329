#include "mark1/ui/paint/canvas.hpp"

#include "mark1/files/text.hpp"

#include <optional>

namespace mark1::ui {
namespace {

constexpr float cap_height = 0.72F;
// Type that must carry across a classroom need not do so in the hand.
constexpr float small_type = 13;
constexpr float narrowed_share = 0.45F;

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
    return to_code_points(style.font == Font::heading ? in_capitals(wording) : wording);
}

} // namespace

Canvas::Zoom::Zoom(Canvas& canvas, Rect window, Rect subject)
    : canvas_(canvas), scale_(canvas.scale_), origin_(canvas.origin_), clip_(canvas.clip_) {
    const Rect unit = place_of({0, 0, 1, 1}, window, subject);
    const Rect pixels = canvas.in_pixels(window);
    canvas.clip_ = pixels.within(clip_.value_or(pixels));
    canvas.origin_ = canvas.in_pixels(Point{unit.x, unit.y});
    canvas.scale_ *= unit.width;
}

Canvas::Zoom::~Zoom() {
    canvas_.scale_ = scale_;
    canvas_.origin_ = origin_;
    canvas_.clip_ = clip_;
}

Rect Canvas::Zoom::place_of(Rect part, Rect window, Rect subject) {
    const float factor = std::min(window.width / subject.width, window.height / subject.height);
    return Rect::around(window.centre() + (part.centre() - subject.centre()) * factor,
                        part.width * factor, part.height * factor);
}

void Canvas::add(Shape shape) {
    shape.visible = shape.bounds;
    if (clip_ && !clip_->covers(shape.bounds)) {
        shape.visible = shape.bounds.within(*clip_);
        shape.fingerprint = fingerprint(shape.fingerprint, shape.visible);
    }
    if (!clip_ || (shape.visible.width > 0 && shape.visible.height > 0)) {
        shapes_.push_back(std::move(shape));
    }
}

void Canvas::begin(PixelSize window, Point least_size) {
    scale_ = std::min(real(window.width) / least_size.x, real(window.height) / least_size.y);
    bounds_ = {0, 0, real(window.width) / scale_, real(window.height) / scale_};
    narrow_ = least_size == narrow_room;
    accent_top = theme::lit_key_top;
    accent_bottom = theme::lit_key_bottom;
    shapes_.clear();
    hidden_ = 0;
    texts_.clear();
    shortened_.clear();
}

Rect Canvas::in_pixels(Rect area) const {
    const Point corner = in_pixels(area.at({}));
    const Point far = in_pixels(area.at({1, 1}));
    const float left = std::round(corner.x);
    const float top = std::round(corner.y);
    return {left, top, std::max(1.F, std::round(far.x) - left),
            std::max(1.F, std::round(far.y) - top)};
}

int Canvas::in_pixels(TextStyle style) const {

    const bool reduced =
        narrow_ && !clip_ && style.size > small_type && style.role != TextRole::answer;
    const float size = reduced ? std::lerp(small_type, style.size, narrowed_share) : style.size;
    return std::max(4, static_cast<int>(std::lround(size * scale_)));
}

float Canvas::size_that_narrows_to(float size) {
    return size > small_type ? std::lerp(small_type, size, 1 / narrowed_share) : size;
}

float Canvas::width_of(const Message& words, TextStyle style) const {
    return typesetter_.width_of(letters_of(catalogue_(words), style), style.font,
                                in_pixels(style)) /
           scale_;
}

Point Canvas::snapped(Point point) const {
    const Point pixel = in_pixels(point);
    return (Point{std::round(pixel.x), std::round(pixel.y)} - origin_) * (1 / scale_);
}

void Canvas::box(Rect area, float corner, Colour top, Colour bottom) {
    const Rect pixels = in_pixels(area);
    const BoxShape box{pixels, std::min({corner * scale_, pixels.width / 2, pixels.height / 2}),
                       top, bottom};
    add({pixels.inset(-1), fingerprint(box), box});
}

void Canvas::line(Point from, Point to, float width, Colour colour) {
    const LineShape line{in_pixels(from), in_pixels(to), width * scale_, colour};
    const Rect ends = Rect::around(line.from, 0, 0).joined(Rect::around(line.to, 0, 0));
    add({ends.inset(-line.width / 2 - 1), fingerprint(line), line});
}

void Canvas::wedge(Point centre, float radius, float from_degrees, float to_degrees,
                   Colour colour) {
    const WedgeShape wedge{in_pixels(centre), radius * scale_, from_degrees, to_degrees, colour};
    add({Rect::around(wedge.centre, 0, 0).inset(-wedge.radius - 1), fingerprint(wedge), wedge});
}

void Canvas::polygon(std::vector<Point> corners, Colour top, Colour bottom) {
    Rect bounds = Rect::around(in_pixels(corners.front()), 0, 0);
    for (Point& corner : corners) {
        corner = in_pixels(corner);
        bounds = bounds.joined(Rect::around(corner, 0, 0));
    }
    const std::string_view bytes(reinterpret_cast<const char*>(corners.data()),
                                 std::span(corners).size_bytes());
    const std::size_t hash = fingerprint(std::hash<std::string_view>{}(bytes), top, bottom);
    add({bounds.inset(-1), hash, PolygonShape{std::move(corners), top, bottom}});
}

void Canvas::ellipse(Rect area, Colour top, Colour bottom) {
    // Enough corners that no side strays a tenth of a pixel.
    const int count =
        8 + static_cast<int>(5 * std::sqrt(std::max(area.width, area.height) * scale_));
    std::vector<Point> corners;
    corners.reserve(count);
    for (int corner = 0; corner < count; ++corner) {
        corners.push_back(area.at(towards({0.5F, 0.5F}, 360 * real(corner) / real(count), 0.5F)));
    }
    polygon(std::move(corners), top, bottom);
}

void Canvas::curve(std::span<const Point> points, float width, Colour colour) {
    const std::size_t last = points.size() - 1;
    std::vector<Point> corners(2 * points.size());
    for (std::size_t place = 0; place <= last; ++place) {
        const Point way =
            points[std::min(place + 1, last)] - points[std::max<std::size_t>(place, 1) - 1];
        const Point aside =
            Point{-way.y, way.x} * (width / 2 / std::max(std::hypot(way.x, way.y), 1e-6F));
        corners[place] = points[place] + aside;
        corners[corners.size() - 1 - place] = points[place] - aside;
    }
    polygon(std::move(corners), colour);
}

void Canvas::sprite(Sprite look, Point centre, float radius, Colour tint) {
    const float half = std::max(1.F, std::round(radius * scale_));
    const Point pixel = in_pixels(centre);
    const Rect area{std::round(pixel.x) - half, std::round(pixel.y) - half, 2 * half, 2 * half};
    add({area, fingerprint(area, look, tint), SpriteShape{look, tint}});
}

void Canvas::picture(Rect area, std::shared_ptr<const Picture> picture, Colour ink) {
    const Rect pixels = in_pixels(area);
    const std::size_t hash =
        fingerprint(pixels, std::hash<std::shared_ptr<const Picture>>{}(picture), ink);
    add({pixels, hash, PictureShape{std::move(picture), ink}});
}

Rect Canvas::photo(Rect area, std::shared_ptr<const Raster> photo) {
    area = area.fit(real(photo->width) / real(photo->height));
    const Rect pixels = in_pixels(area);
    const std::size_t hash = fingerprint(pixels, std::hash<std::shared_ptr<const Raster>>{}(photo));
    add({pixels, hash, PhotoShape{std::move(photo)}});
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
    if (!paragraph.whole && !clip_) {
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
        add({letters.inset(-size / 2), hash,
             TextShape{std::move(line), start, style.font, paragraph.size, style.colour,
                       clip_.has_value()}});
        taken = taken.value_or(letters).joined(letters);
        baseline += pitch;
    }
    const Rect all = taken.value_or(room);
    const Rect written{(all.x - origin_.x) / scale_, (all.y - origin_.y) / scale_,
                       all.width / scale_, all.height / scale_};
    if (!wording.empty() && !clip_) {
        texts_.push_back({std::move(wording), written, style.size, style.role});
    }
    return written;
}

} // namespace mark1::ui
