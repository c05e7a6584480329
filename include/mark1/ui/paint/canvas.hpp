#pragma once

#include "mark1/files/catalogue.hpp"
#include "mark1/ui/paint/shapes.hpp"
#include "mark1/ui/paint/typesetter.hpp"

#include <optional>

namespace mark1::ui {

enum class Hang : std::uint8_t { midway, from_top };

/// Words as they stand on the screen, for screen readers and tests.
struct DrawnText {
    std::string words;
    Rect area;
    float size;
    TextRole role;
};

/// What panels draw on. It takes layout units, and records shapes for the painter.
/// It takes words only as messages, so that all of them pass through the catalogue.
class Canvas {
public:
    Canvas(const Typesetter& typesetter, const Catalogue& catalogue)
        : typesetter_(typesetter), catalogue_(catalogue) {}

    /// While it lasts, the canvas takes the units of a picture. `subject` is fitted into `window`,
    /// and nothing is drawn outside that.
    class Zoom {
    public:
        Zoom(Canvas& canvas, Rect window, Rect subject);
        Zoom(const Zoom&) = delete;
        Zoom& operator=(const Zoom&) = delete;
        ~Zoom();

        /// Where a part of the picture lies, in the units from before.
        static Rect place_of(Rect part, Rect window, Rect subject);

    private:
        Canvas& canvas_;
        float scale_;
        Point origin_;
        std::optional<Rect> clip_;
    };

    static constexpr Point usual_size{1200, 810};
    /// A phone, less its browser's bars. A unit is then about one of the browser's pixels.
    static constexpr Point narrow_room{390, 660};
    /// An upright window gets the narrow layouts.
    static constexpr Point size_for(PixelSize window, Point wide_room = usual_size) {
        return window.width < window.height ? narrow_room : wide_room;
    }

    /// A narrow canvas sets large type smaller. This is the size to ask for, to get `size`.
    static float size_that_narrows_to(float size);

    /// Starts a new picture, scaled so that the window holds at least `least_size` layout units.
    void begin(PixelSize window, Point least_size = usual_size);

    /// Says that what follows lies over, and hides, what has been drawn so far.
    void begin_overlay() {
        hidden_ = shapes_.size();
        texts_.clear();
    }

    void box(Rect area, float corner, Colour top, Colour bottom);
    void box(Rect area, float corner, Colour colour) { box(area, corner, colour, colour); }
    void line(Point from, Point to, float width, Colour colour);
    /// Of at most 180 degrees.
    void wedge(Point centre, float radius, float from_degrees, float to_degrees, Colour colour);
    /// Its colour runs from its top to its bottom.
    void polygon(std::vector<Point> corners, Colour top, Colour bottom);
    void polygon(std::vector<Point> corners, Colour colour) {
        polygon(std::move(corners), colour, colour);
    }
    void ellipse(Rect area, Colour top, Colour bottom);
    void disc(Point centre, float radius, Colour colour) {
        ellipse(Rect::around(centre, 2 * radius, 2 * radius), colour, colour);
    }
    /// A line through the points, which must not turn sharply.
    void curve(std::span<const Point> points, float width, Colour colour);
    /// Sprites stay sharp by sitting on whole pixels; `snapped` tells where the centre lands.
    void sprite(Sprite look, Point centre, float radius, Colour tint = theme::white);
    void picture(Rect area, std::shared_ptr<const Picture> picture, Colour ink);
    /// As large as fits, in its own shape and colours. Returns the part that it takes.
    Rect photo(Rect area, std::shared_ptr<const Raster> photo);
    /// Fits the words into the area, and returns the part that they take.
    Rect text(Rect area, const Message& words, TextStyle style, Hang hang = Hang::midway);

    /// How wide the words are on one line.
    [[nodiscard]] float width_of(const Message& words, TextStyle style) const;
    [[nodiscard]] bool can_show(char32_t letter) const { return typesetter_.can_show(letter); }
    [[nodiscard]] Point snapped(Point point) const;
    /// False if nothing drawn there would be seen.
    [[nodiscard]] bool shows(Rect area) const { return !clip_ || clip_->overlaps(in_pixels(area)); }
    [[nodiscard]] Rect bounds() const { return bounds_; }
    /// It was begun with `narrow_room`. Large type is then set smaller.
    [[nodiscard]] bool narrow() const { return narrow_; }
    /// For a key that is this high or wide under a mouse: a finger may need more.
    [[nodiscard]] float key_size(float usual) const { return narrow_ ? theme::finger : usual; }
    /// Pixels per layout unit.
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] std::string translated(const Message& words) const { return catalogue_(words); }

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    /// Of the keys that are lit, until the next `begin`.
    Colour accent_top = theme::lit_key_top;
    Colour accent_bottom = theme::lit_key_bottom;

    /// For tests: hears each message that is drawn.
    std::function<void(const Message&)> proofreader;

    [[nodiscard]] const std::vector<Shape>& shapes() const { return shapes_; }
    [[nodiscard]] std::span<const Shape> shapes_in_front() const {
        return std::span(shapes_).subspan(hidden_);
    }
    [[nodiscard]] const std::vector<DrawnText>& texts_in_front() const { return texts_; }
    /// The texts in this picture that did not fit whole.
    [[nodiscard]] const std::vector<std::string>& shortened() const { return shortened_; }

private:
    void add(Shape shape);
    [[nodiscard]] Point in_pixels(Point point) const { return origin_ + point * scale_; }
    [[nodiscard]] Rect in_pixels(Rect area) const;
    [[nodiscard]] int in_pixels(TextStyle style) const;

    const Typesetter& typesetter_;
    const Catalogue& catalogue_;
    float scale_ = 1;
    Point origin_; ///< These two are in pixels, and are set by a `Zoom`.
    std::optional<Rect> clip_;
    bool narrow_ = false;
    Rect bounds_;
    std::vector<Shape> shapes_;
    std::size_t hidden_ = 0;
    std::vector<DrawnText> texts_;
    std::vector<std::string> shortened_;
};

} // namespace mark1::ui
