#include "mark1/exhibit/kiosk/settings/colours.hpp"

#include "mark1/files/option_values.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

// The theme's print, which is also its lightest dark ground, and its chalk.
constexpr Rgb kiosk_dark{31, 34, 37};
constexpr Rgb kiosk_pale{246, 243, 232};
constexpr std::string_view hex_digits = "0123456789abcdef";

/// As WCAG 2 defines it.
double contrast_ratio(Rgb lighter, Rgb darker) {
    const auto luminance = [](Rgb colour) {
        const auto linear = [](double level) {
            return level <= 10 ? level / 255 / 12.92 : std::pow((level / 255 + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]);
    };
    return (luminance(lighter) + 0.05) / (luminance(darker) + 0.05);
}

Rgb seen_on(Rgb ground, Raster::Pixel pixel) {
    for (std::size_t channel = 0; channel < ground.size(); ++channel) {
        ground[channel] = static_cast<std::uint8_t>(
            (pixel[channel] * pixel[3] + ground[channel] * (255 - pixel[3])) / 255);
    }
    return ground;
}

/// Shares of a logo's solid pixels.
struct LogoSurvey {
    double coloured = 0;
    // These two are of its outline alone, since that is what meets the ground.
    double dark = 0;
    double white = 0;
    bool has_clear_ground = false;
};

LogoSurvey survey_logo(const Raster& logo) {
    const auto solid = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < logo.width && y < logo.height &&
               logo.pixels[y * logo.width + x][3] >= 128;
    };
    LogoSurvey survey;
    int solids = 0;
    int outline = 0;
    for (int y = 0; y < logo.height; ++y) {
        for (int x = 0; x < logo.width; ++x) {
            if (!solid(x, y)) {
                survey.has_clear_ground = true;
                continue;
            }
            const auto [red, green, blue, opacity] = logo.pixels[y * logo.width + x];
            const auto [least, most] = std::minmax({red, green, blue});
            ++solids;
            survey.coloured += static_cast<int>(most - least > 32);
            if (!(solid(x - 1, y) && solid(x + 1, y) && solid(x, y - 1) && solid(x, y + 1))) {
                ++outline;
                survey.dark += static_cast<int>(contrast_ratio({red, green, blue}, kiosk_dark) < 3);
                survey.white += static_cast<int>(least > 220);
            }
        }
    }
    survey.coloured /= std::max(1, solids);
    survey.dark /= std::max(1, outline);
    survey.white /= std::max(1, outline);
    return survey;
}

Raster in_pale_ink(Raster logo) {
    const auto ink = [](Raster::Pixel pixel) { return 255 - seen_on({255, 255, 255}, pixel)[1]; };
    int most = 1;
    for (const Raster::Pixel& pixel : logo.pixels) {
        most = std::max(most, ink(pixel));
    }
    for (Raster::Pixel& pixel : logo.pixels) {
        pixel = {kiosk_pale[0], kiosk_pale[1], kiosk_pale[2],
                 static_cast<std::uint8_t>(ink(pixel) * 255 / most)};
    }
    return logo;
}

Raster on_plate(const Raster& logo, Rgb colour) {
    const int margin = 1 + std::min(logo.width, logo.height) / 10;
    Raster plate{logo.width + 2 * margin, logo.height + 2 * margin, {}};
    plate.pixels.assign(static_cast<std::size_t>(plate.width) * plate.height,
                        {colour[0], colour[1], colour[2], 255});
    for (int y = 0; y < logo.height; ++y) {
        for (int x = 0; x < logo.width; ++x) {
            std::ranges::copy(seen_on(colour, logo.pixels[y * logo.width + x]),
                              plate.pixels[(y + margin) * plate.width + x + margin].begin());
        }
    }
    return plate;
}

} // namespace

Rgb colour_from(const std::string& text) {
    const std::string digits = folded(text.substr(text.starts_with('#') ? 1 : 0));
    if ((digits.size() != 3 && digits.size() != 6) ||
        digits.find_first_not_of(hex_digits) != std::string::npos) {
        throw UsageError("accent takes a colour such as #f0a030, not “" + abridged(text) + "”");
    }
    const std::size_t each = digits.size() / 3;
    const auto level = [&](std::size_t channel) {
        return static_cast<std::uint8_t>(16 * hex_digits.find(digits[channel * each]) +
                                         hex_digits.find(digits[channel * each + each - 1]));
    };
    return {level(0), level(1), level(2)};
}

std::string colour_code(Rgb colour) {
    std::string code = "#";
    for (const int level : colour) {
        code += {hex_digits[level / 16], hex_digits[level % 16]};
    }
    return code;
}

Rgb readable_accent(Rgb colour) {
    Rgb lighter = colour;
    for (std::uint8_t white = 1; contrast_ratio(lighter, kiosk_dark) < 4.5; ++white) {
        lighter = seen_on(colour, {255, 255, 255, white});
    }
    return lighter;
}

Raster logo_for_dark_ground(Raster logo) {
    const LogoSurvey survey = survey_logo(logo);
    const bool colourless = survey.coloured < 0.002;
    if (!survey.has_clear_ground) {
        return colourless && survey.white > 0.5 ? in_pale_ink(std::move(logo)) : logo;
    }
    if (survey.dark < 0.1) {
        return logo;
    }
    if (survey.white > 0.1) {
        return on_plate(logo, {150, 150, 150});
    }
    return colourless ? in_pale_ink(std::move(logo)) : on_plate(logo, {255, 255, 255});
}

} // namespace mark1
