#include "mark1/exhibit/kiosk/settings/colours.hpp"

#include "catch.hpp"

using namespace mark1;

namespace {

/// A square of 10 pixels in the middle of one of 20.
Raster square_logo(Raster::Pixel ink, Raster::Pixel ground) {
    Raster logo{20, 20, std::vector(400, ground)};
    for (int y = 5; y < 15; ++y) {
        std::fill_n(&logo.pixels[y * 20 + 5], 10, ink);
    }
    return logo;
}

} // namespace

TEST_CASE("A logo keeps its colours, and is seen on the dark screen", "[exhibit]") {
    using Pixel = Raster::Pixel;
    constexpr Pixel clear{0, 0, 0, 0};
    constexpr Pixel white{255, 255, 255, 255};
    constexpr Pixel black{0, 0, 0, 255};
    constexpr Pixel navy{0, 30, 90, 255};
    constexpr Pixel yellow{255, 210, 0, 255};
    const auto shown = [](Pixel ink, Pixel ground) {
        const Raster logo = logo_for_dark_ground(square_logo(ink, ground));
        return std::pair{logo.pixels[logo.height / 2 * logo.width + logo.width / 2],
                         logo.pixels[0]};
    };
    const std::pair pale{Pixel{246, 243, 232, 255}, Pixel{246, 243, 232, 0}};
    CHECK(shown(black, white) == pale);
    CHECK(shown(black, clear) == pale);
    CHECK(shown({70, 70, 70, 255}, clear) == pale);
    CHECK(shown(navy, clear) == std::pair{navy, white});
    CHECK(shown(navy, white) == std::pair{navy, white});
    CHECK(shown(yellow, clear) == std::pair{yellow, clear});
    CHECK(shown(white, clear) == std::pair{white, clear});
    CHECK(shown(white, navy) == std::pair{white, navy});

    Raster black_and_white = square_logo(black, clear);
    std::fill_n(black_and_white.pixels.begin(), 20, white);
    CHECK(logo_for_dark_ground(black_and_white).pixels[0] == Pixel{150, 150, 150, 255});
}

TEST_CASE("An accent is lightened only as far as dark text needs", "[exhibit]") {
    CHECK(colour_from("#F0a030") == Rgb{240, 160, 48});
    CHECK(colour_code(colour_from("fa3")) == "#ffaa33");
    // Worked by hand: the text's luminance is 0.0157, so the colour's must be 0.2456.
    CHECK(readable_accent({136, 136, 136}) == Rgb{136, 136, 136});
    CHECK(readable_accent({135, 135, 135}) == Rgb{136, 136, 136});
    CHECK(readable_accent({0, 0, 0}) == Rgb{136, 136, 136});
}
