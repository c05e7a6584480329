#include "photos.hpp"

#include "mark1/files/pictures/paper/image_operations.hpp"
#include "mark1/ui/paint/geometry.hpp"

namespace mark1::fixtures {

using ui::real;

Raster photo_of(const Picture& drawing, int seed, int specks) {
    Random random(seed, Stream::speckle);
    Picture ink = drawing;
    const auto somewhere = [&] {
        return Point{real(random.below(ink.width())), real(random.below(ink.height()))};
    };
    for (int speck = 0; speck < specks; ++speck) {
        const Point at = somewhere();
        Brush{real(ink.width() * random.between(1, 3)) / 1000, random.between(130, 255)}.stroke(
            ink, at, at);
    }
    constexpr std::array<std::array<float, 3>, 3> pens{
        {{0.15F, 0.15F, 0.17F}, {0.15F, 0.25F, 0.6F}, {0.45F, 0.45F, 0.45F}}};
    const auto& pen = pens[random.below(size_of(pens))];
    const float paper = real(random.between(150, 220));
    const Point edge = (somewhere() + somewhere()) * 0.5F;
    const Point into_shadow = ui::towards(
        {}, real(random.below(360)), 1 / (real(ink.width()) * (seed % 2 == 0 ? 0.005F : 0.2F)));
    const float darkness = real(random.between(25, 50)) / 100;
    const int noise = random.between(3, 10);

    Raster photo{ink.width(), ink.height(), {}};
    for (int y = 0; y < ink.height(); ++y) {
        for (int x = 0; x < ink.width(); ++x) {
            const float depth =
                (real(x) - edge.x) * into_shadow.x + (real(y) - edge.y) * into_shadow.y;
            const float light = paper * (1 - darkness * std::clamp(depth + 0.5F, 0.F, 1.F));
            const float cover = real(ink.row(y)[x]) / Picture::full_ink;
            const int grain = random.between(-noise, noise) + random.between(-noise, noise);
            const auto shade = [&](int channel) {
                return static_cast<std::uint8_t>(
                    std::clamp(light * (1 - cover * (1 - pen[channel])) + real(grain), 0.F, 255.F));
            };
            photo.pixels.push_back({shade(0), shade(1), shade(2), 255});
        }
    }
    return photo;
}

namespace {

Tint mixed(Tint under, const Tint& over, double share) {
    for (std::size_t channel = 0; channel < under.size(); ++channel) {
        under[channel] +=
            (over[channel] - under[channel]) * static_cast<float>(std::clamp(share, 0.0, 1.0));
    }
    return under;
}

double ink_at(const Picture& page, paper::Spot at) {
    const int x = std::clamp(static_cast<int>(at.x - 0.5), 0, page.width() - 2);
    const int y = std::clamp(static_cast<int>(at.y - 0.5), 0, page.height() - 2);
    const auto in_row = [&](int row) {
        return std::lerp(1.0 * page.row(row)[x], 1.0 * page.row(row)[x + 1], at.x - 0.5 - x);
    };
    return std::lerp(in_row(y), in_row(y + 1), at.y - 0.5 - y) / Picture::full_ink;
}

Tint colour_on_page(const Scene& scene, const Picture& page, paper::Spot at) {
    const double spacing = 1.0 * page.height() / scene.rules;
    const auto rule_at = [&](double place) {
        return 1 + page.height() / 2000.0 - std::abs(std::fmod(place, spacing) - spacing / 2);
    };
    const double rule = std::max(scene.ruling == Ruling::none ? 0 : rule_at(at.y),
                                 scene.ruling == Ruling::squared ? rule_at(at.x) : 0);
    return mixed(mixed(scene.paper, {130, 145, 185}, rule), scene.pen, ink_at(page, at));
}

} // namespace

Raster Scene::of(const Picture& page) const {
    paper::Corners in_photo;
    std::ranges::transform(corners, in_photo.begin(), [&](Point corner) {
        return paper::Spot{corner.x * real(width), corner.y * real(height)};
    });
    const paper::Projection to_page(in_photo,
                                    paper::corners_of({0, 0, page.width(), page.height()}));
    Random random(seed, Stream::speckle);
    Raster photo{width, height, {}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const paper::Spot at = to_page({x + 0.5, y + 0.5});
            const paper::Spot share{at.x / page.width(), at.y / page.height()};
            Tint colour = desk;
            if (std::min(share.x, share.y) >= 0 && std::max(share.x, share.y) <= 1) {
                colour = colour_on_page(*this, page, at);
            } else {
                const bool seam = std::abs(x + y / 3 - width / 5) < 2;
                colour = mixed(desk, {}, seam ? 0.6 : 0.04 + 0.04 * std::sin(y * 0.9 + x * 0.05));
            }
            if (thumb && std::hypot(share.x / 2, share.y - 0.6) < 0.07) {
                colour = {190, 135, 110};
            }
            const float lit = light * (1 - real(x) / real(4 * width));
            const int grain = random.between(-noise, noise) + random.between(-noise, noise);
            const auto shade = [&](int channel) {
                return static_cast<std::uint8_t>(
                    std::clamp(colour[channel] * lit + real(grain), 0.F, 255.F));
            };
            photo.pixels.push_back({shade(0), shade(1), shade(2), 255});
        }
    }
    return photo;
}

Scene Scene::shaken(int frame) const {
    Scene scene = *this;
    scene.seed += frame;
    Random random(scene.seed, Stream::speckle);
    const auto nudge = [&](int most) {
        return Point{real(random.between(-most, most)), real(random.between(-most, most))} * 0.001F;
    };
    const Point all = nudge(8);
    for (Point& corner : scene.corners) {
        corner = corner + all + nudge(2);
    }
    return scene;
}

Picture page_of(const std::vector<Picture>& cards, int columns) {
    const int side = cards[0].width();
    Picture page(side * columns + side / 2,
                 side * ((size_of(cards) + columns - 1) / columns) + side / 2);
    for (int card = 0; card < size_of(cards); ++card) {
        paper::lay_on(page, cards[card], side / 4 + card % columns * side,
                      side / 4 + card / columns * side);
    }
    return page;
}

Picture drawn_in_strokes(const std::vector<Stroke>& strokes, int side, float pen_radius) {
    Picture card(side, side);
    for (const Stroke& stroke : strokes) {
        paper::lay_on(card, drawn(stroke, side, pen_radius), 0, 0);
    }
    return card;
}

} // namespace mark1::fixtures
