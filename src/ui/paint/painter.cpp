#include "mark1/ui/paint/painter.hpp"

#include "mark1/ui/paint/polygon_filler.hpp"

#include <bit>

// Highway compiles this file once for each kind of processor, and picks one at run time. The
// compiler makes the vector code. All files must have the same kinds, or an unoptimised build
// picks one that is not there.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ui/paint/painter.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mark1::ui::HWY_NAMESPACE {
namespace {

/// `opacity` runs from 0 to 256. Red and blue share one multiplication.
void blend(Pixel& pixel, Pixel over, std::uint32_t opacity) {
    const auto mix = [under = pixel, over, opacity](Pixel channels) {
        return (((over & channels) * opacity + (under & channels) * (256 - opacity)) >> 8U) &
               channels;
    };
    pixel = mix(0x00ff00ffU) | mix(0x0000ff00U) | 0xff000000U;
}

Pixel packed(Colour colour) {
    return std::bit_cast<Pixel>(colour);
}

Pixel tinted(Pixel texel, Colour tint) {
    const auto channel = [texel](unsigned place, std::uint16_t share) {
        const auto light = static_cast<std::uint16_t>((texel >> place) & 0xffU);
        return static_cast<Pixel>((light * (share + 1)) >> 8) << place;
    };
    return channel(0, tint.red) | channel(8, tint.green) | channel(16, tint.blue);
}

std::uint32_t opacity_of(std::uint32_t alpha, std::uint32_t ink = 255) {
    return (alpha * ink * 259) >> 16U;
}

void blend_row(std::span<Pixel> row, const auto* inks, Colour colour) {
    for (std::size_t x = 0; x < row.size(); ++x) {
        blend(row[x], packed(colour), opacity_of(colour.alpha, inks[x]));
    }
}

/// How much of a pixel lies inside an edge, if its centre is this far inside.
float inside(float distance) {
    return std::min(std::max(distance + 0.5F, 0.F), 1.F);
}

/// The two pixels of a picture that a place lies between.
struct Tap {
    int pixel;
    int next;
    std::uint32_t weight; ///< Of the next, in 256ths.

    static Tap at(float share, int pixels) {
        const float place = std::clamp(share * real(pixels) - 0.5F, 0.F, real(pixels - 1));
        const int pixel = static_cast<int>(place);
        return {pixel, std::min(pixel + 1, pixels - 1),
                static_cast<std::uint32_t>((place - real(pixel)) * 256)};
    }
};

class Painter {
public:
    Painter(Rect region, std::span<Pixel> picture, int width, const Typesetter& typesetter,
            SpriteCache& sprites)
        : left_(static_cast<int>(region.x)), top_(static_cast<int>(region.y)),
          right_(static_cast<int>(region.right())), bottom_(static_cast<int>(region.bottom())),
          picture_(picture), width_(width), typesetter_(typesetter), sprites_(sprites) {}

    void paint(const BoxShape& box, Rect /*bounds*/) {
        const Rect core = box.area.inset(box.corner);
        const float round_end = std::ceil(box.corner);
        for_rows(box.area, [&](int y, std::span<Pixel> row, int /*first*/) {
            const float middle = real(y) + 0.5F;
            const Colour colour =
                box.top.mixed(box.bottom, (middle - box.area.y) / box.area.height);
            const float down = std::max(core.y - middle, middle - core.bottom());
            Rect straight{box.area.x, real(y), box.area.width, 1};
            if (down > 0) {
                for (const Rect end : {straight.cut_left(round_end),
                                       straight.cut_right(std::min(round_end, straight.width))}) {
                    cover(end, colour, [&](Point at) {
                        const float across = std::max({core.x - at.x, at.x - core.right(), 0.F});
                        return inside(box.corner - std::sqrt(across * across + down * down));
                    });
                }
                row = part_of_row(y, straight).first;
            }
            fill(row, colour);
        });
    }

    void paint(const LineShape& line, Rect bounds) {
        const Point way = line.to - line.from;
        const float length = std::max(std::hypot(way.x, way.y), 1e-3F);
        const Point along = way * (1 / length);
        const float half = std::max(line.width, 1.F) / 2;
        cover(bounds, line.colour.faded(std::min(line.width, 1.F)), [&](Point at) {
            const Point off = at - line.from;
            const float ahead = off.x * along.x + off.y * along.y;
            return inside(half - std::abs(off.x * along.y - off.y * along.x)) *
                   inside(std::min(ahead, length - ahead));
        });
    }

    void paint(const WedgeShape& wedge, Rect bounds) {
        const auto [from, to] = std::minmax(wedge.from_degrees, wedge.to_degrees);
        const Point past_start = towards({}, from + 90, 1);
        const Point before_end = towards({}, to - 90, 1);
        cover(bounds, wedge.colour, [&](Point at) {
            const Point off = at - wedge.centre;
            const auto side = [&](Point normal) {
                return inside(off.x * normal.x + off.y * normal.y);
            };
            return inside(wedge.radius - std::sqrt(off.x * off.x + off.y * off.y)) *
                   std::max(side(past_start) + side(before_end) - 1, 0.F);
        });
    }

    void paint(const PolygonShape& polygon, Rect bounds) {
        const Rect region{real(left_), real(top_), real(right_ - left_), real(bottom_ - top_)};
        fill_polygon(
            polygon.corners, bounds.within(region), [&](int y, std::span<const CoveredRun> runs) {
                const Colour colour = polygon.top.mixed(
                    polygon.bottom, std::clamp((real(y) - bounds.y) / bounds.height, 0.F, 1.F));
                for (const auto [x, length, coverage] : runs) {
                    fill(picture_.subspan(y * width_ + x, length),
                         {colour.red, colour.green, colour.blue,
                          static_cast<std::uint8_t>(colour.alpha * coverage / 255)});
                }
            });
    }

    void paint(const SpriteShape& sprite, Rect bounds) {
        const int side = static_cast<int>(bounds.width);
        const std::span stamp = sprites_.of(sprite.sprite, side);
        const Colour tint = sprite.tint;
        for_rows(bounds, [&](int y, std::span<Pixel> row, int first) {
            const auto texels = stamp.subspan((y - static_cast<int>(bounds.y)) * side + first -
                                              static_cast<int>(bounds.x));
            for (std::size_t x = 0; x < row.size(); ++x) {
                blend(row[x], tinted(texels[x], tint), opacity_of(texels[x] >> 24U, tint.alpha));
            }
        });
    }

    void paint(const PhotoShape& shape, Rect bounds) {
        const Raster& photo = *shape.photo;
        const auto pixel = [&](int x, int y) {
            return std::bit_cast<Pixel>(photo.pixels[y * photo.width + x]);
        };
        for_scaled_rows(bounds, {photo.width, photo.height},
                        [&](std::span<Pixel> row, std::span<const Tap> columns, Tap down) {
                            for (std::size_t x = 0; x < row.size(); ++x) {
                                const auto across = [&, at = columns[x]](int y) {
                                    Pixel mixed = pixel(at.pixel, y);
                                    blend(mixed, pixel(at.next, y), at.weight);
                                    return mixed;
                                };
                                Pixel mixed = across(down.pixel);
                                blend(mixed, across(down.next), down.weight);
                                blend(row[x], mixed,
                                      opacity_of(pixel(columns[x].pixel, down.pixel) >> 24U));
                            }
                        });
    }

    void paint(const PictureShape& shape, Rect bounds) {
        const Picture& picture = *shape.picture;
        std::vector<std::uint32_t> between_rows(picture.width());
        std::vector<std::uint32_t> inks;
        for_scaled_rows(
            bounds, {picture.width(), picture.height()},
            [&](std::span<Pixel> row, std::span<const Tap> columns, Tap down) {
                const auto upper = picture.row(down.pixel);
                const auto lower = picture.row(down.next);
                std::uint32_t any_ink = 0;
                for (int x = columns.front().pixel, last = columns.back().next; x <= last; ++x) {
                    between_rows[x] = upper[x] * (256 - down.weight) + lower[x] * down.weight;
                    any_ink |= between_rows[x];
                }
                if (any_ink == 0) {
                    return;
                }
                inks.resize(row.size());
                for (std::size_t x = 0; x < row.size(); ++x) {
                    const Tap at = columns[x];
                    inks[x] = (between_rows[at.pixel] * (256 - at.weight) +
                               between_rows[at.next] * at.weight) >>
                              16U;
                }
                blend_row(row, inks.data(), shape.ink);
            });
    }

    void paint(const TextShape& text, Rect bounds) {
        typesetter_.set(text, [&](const Picture& glyph, Point corner) {
            // Accents piled on a letter must not leave the part that is known to have changed.
            const Rect area =
                Rect{corner.x, corner.y, real(glyph.width()), real(glyph.height())}.within(bounds);
            for_rows(area, [&](int y, std::span<Pixel> row, int first) {
                const auto ink = glyph.row(y - static_cast<int>(corner.y))
                                     .subspan(first - static_cast<int>(corner.x));
                blend_row(row, ink.data(), text.colour);
            });
        });
    }

private:
    /// The pixels of this row that are in the region and touch the area, and the first one's
    /// column.
    std::pair<std::span<Pixel>, int> part_of_row(int y, Rect area) {
        const int first = std::clamp(static_cast<int>(area.x), left_, right_);
        const int end = std::clamp(past(area.right()), first, right_);
        return {picture_.subspan(y * width_ + first, end - first), first};
    }

    static int past(float edge) { return static_cast<int>(std::ceil(edge)); }

    template <typename Visit>
    void for_rows(Rect area, Visit visit) {
        const int end = std::min(past(area.bottom()), bottom_);
        for (int y = std::max(static_cast<int>(area.y), top_); y < end; ++y) {
            if (const auto [row, first] = part_of_row(y, area); !row.empty()) {
                visit(y, row, first);
            }
        }
    }

    /// For a picture of this size that is stretched over the area.
    template <typename Visit>
    void for_scaled_rows(Rect area, PixelSize size, Visit visit) {
        std::vector<Tap> columns;
        for_rows(area, [&](int y, std::span<Pixel> row, int first) {
            while (columns.size() < row.size()) {
                columns.push_back(Tap::at(
                    (real(first) + real(columns.size()) + 0.5F - area.x) / area.width, size.width));
            }
            visit(row, columns, Tap::at((real(y) + 0.5F - area.y) / area.height, size.height));
        });
    }

    /// `coverage` gives the share of the pixel round a point that the colour covers.
    template <typename Coverage>
    void cover(Rect area, Colour colour, Coverage coverage) {
        const Pixel over = packed(colour);
        const float most = real(opacity_of(colour.alpha));
        for_rows(area, [&](int y, std::span<Pixel> row, int first) {
            for (int x = 0; x < static_cast<int>(row.size()); ++x) {
                blend(row[x], over,
                      static_cast<int>(most *
                                       coverage(Point{real(first + x) + 0.5F, real(y) + 0.5F})));
            }
        });
    }

    static void fill(std::span<Pixel> row, Colour colour) {
        if (colour.alpha == 255) {
            std::ranges::fill(row, packed(colour));
            return;
        }
        for (Pixel& pixel : row) {
            blend(pixel, packed(colour), opacity_of(colour.alpha));
        }
    }

    int left_;
    int top_;
    int right_;
    int bottom_;
    std::span<Pixel> picture_;
    int width_;
    const Typesetter& typesetter_;
    SpriteCache& sprites_;
};

bool hides(const Shape& shape, Rect region) {
    const auto* box = std::get_if<BoxShape>(&shape.form);
    return box != nullptr && box->top.alpha == 255 && box->bottom.alpha == 255 &&
           box->area.inset(box->corner / 2).covers(region) && shape.visible.covers(region);
}

} // namespace

void paint_region(std::span<const Shape> shapes, Rect region, std::span<Pixel> picture, int width,
                  const Typesetter& typesetter, SpriteCache& sprites) {
    const auto painter_for = [&](Rect part) {
        return Painter(part, picture, width, typesetter, sprites);
    };
    const auto backdrop = std::find_if(shapes.rbegin(), shapes.rend(),
                                       [&](const Shape& shape) { return hides(shape, region); });
    if (backdrop == shapes.rend()) {
        painter_for(region).paint(BoxShape{region, 0, theme::black, theme::black}, region);
    }
    for (const Shape& shape :
         shapes.last(std::min<std::size_t>(backdrop - shapes.rbegin() + 1, shapes.size()))) {
        if (shape.visible.overlaps(region)) {
            // Only a zoom's edges cut a shape short, and they lie between pixels.
            const auto [x, y, across, down] = shape.visible;
            const Rect whole_pixels{std::floor(x), std::floor(y),
                                    std::ceil(x + across) - std::floor(x),
                                    std::ceil(y + down) - std::floor(y)};
            Painter painter = painter_for(whole_pixels.within(region));
            std::visit([&](const auto& form) { painter.paint(form, shape.bounds); }, shape.form);
        }
    }
}

} // namespace mark1::ui::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mark1::ui {

HWY_EXPORT(paint_region);

void paint(std::span<const Shape> shapes, Rect region, std::span<Pixel> picture, int width,
           const Typesetter& typesetter, SpriteCache& sprites) {
    HWY_DYNAMIC_DISPATCH(paint_region)(shapes, region, picture, width, typesetter, sprites);
}

} // namespace mark1::ui
#endif
