#include "mark1/exhibit/camera/light_and_dark.hpp"

namespace mark1 {

Picture bright_parts(const Raster& frame) {
    // So coarse that a camera's noise averages out, and that a face cannot be recognised.
    constexpr int longest_side = 64;
    const Raster coarse = reduced(frame, longest_side);
    const int side = std::min(coarse.width, coarse.height);
    Picture picture(side, side);
    for (int y = 0; y < side; ++y) {
        const int first =
            (y + (coarse.height - side) / 2) * coarse.width + (coarse.width - side) / 2;
        for (int x = 0; x < side; ++x) {
            const auto [red, green, blue, opacity] = coarse.pixels[first + x];
            picture.row(y)[x] = static_cast<std::uint8_t>((2 * red + 5 * green + blue) / 8);
        }
    }
    // The threshold is our choice. A plain wall has no two tones to go between, and is all lit or
    // all dark.
    constexpr int least_contrast = 48;
    const auto [darkest, brightest] = std::ranges::minmax(picture.ink());
    const int middle = (darkest + brightest) / 2;
    constexpr int all_lit = -1;
    const int plain = middle < Picture::full_ink / 3 ? Picture::full_ink : all_lit;
    const int level = brightest - darkest < least_contrast ? plain : middle;
    for (std::uint8_t& light : picture.ink()) {
        light = light > level ? Picture::full_ink : 0;
    }
    return picture;
}

} // namespace mark1
