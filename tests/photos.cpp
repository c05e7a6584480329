#include "photos.hpp"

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

} // namespace mark1::fixtures
