#include "mark1/machine/camera.hpp"

#include "mark1/machine/thickening.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>

namespace mark1 {
namespace {

using Light = std::array<std::int64_t, Retina::cells>;

constexpr int evened_cells = 160;
constexpr int pens_per_drawing = 8;

/// An out-of-focus lens spreads a point into a bell, three cells to each side.
constexpr int bell_steps_per_cell = 16;
constexpr int bell_reach = 3;
constexpr int bell_steps = 2 * bell_reach * bell_steps_per_cell;
constexpr std::int64_t bell_total = 1 << 16;

/// The share of the bell that lies before each step: a sharp edge, averaged four times over.
constexpr auto bell_before = [] {
    constexpr int box = bell_steps / 4;
    std::array<std::int64_t, bell_steps + 2> before{};
    std::fill(before.begin() + 2, before.end(), bell_total);
    for (int round = 0; round < 4; ++round) {
        for (int step = size_of(before) - 1; step >= 0; --step) {
            for (int back = 1; back < box && back <= step; ++back) {
                before[step] += before[step - back];
            }
            before[step] /= box;
        }
    }
    return before;
}();

/// How much each pixel along one axis adds to each row or column of photocells.
class Lens {
public:
    Lens(Extent extent, int pixels, bool blurred) : cell_(extent.cell), blurred_(blurred) {
        const std::int64_t width = blurred ? cell_ * 2 * bell_reach : cell_;
        weights_.reserve(static_cast<std::size_t>(Retina::side * (width / Extent::per_pixel + 2)));
        for (int line = 0; line < Retina::side; ++line) {
            const std::int64_t from = extent.start + line * cell_ - (width - cell_) / 2;
            const auto pixel_at = [&](std::int64_t place) {
                return static_cast<int>(
                    std::clamp<std::int64_t>(place / Extent::per_pixel, 0, pixels));
            };
            first_[line] = pixel_at(from);
            std::int64_t gathered = before(first_[line] * Extent::per_pixel - from);
            for (int pixel = first_[line]; pixel < pixel_at(from + width + Extent::per_pixel - 1);
                 ++pixel) {
                const std::int64_t next = before((pixel + 1) * Extent::per_pixel - from);
                weights_.push_back(static_cast<std::int32_t>(next - gathered));
                gathered = next;
            }
            offsets_[line + 1] = size_of(weights_);
        }
    }

    [[nodiscard]] int first_pixel(int line) const { return first_[line]; }
    [[nodiscard]] std::span<const std::int32_t> weights(int line) const {
        return std::span(weights_).subspan(offsets_[line], offsets_[line + 1] - offsets_[line]);
    }
    [[nodiscard]] std::int64_t total() const { return blurred_ ? bell_total : cell_; }

private:
    [[nodiscard]] std::int64_t before(std::int64_t distance) const {
        if (!blurred_) {
            return std::clamp<std::int64_t>(distance, 0, cell_);
        }
        constexpr std::int64_t fine = 1024;
        const std::int64_t place = std::clamp<std::int64_t>(
            distance * bell_steps_per_cell * fine / cell_, 0, bell_steps * fine);
        const auto step = static_cast<std::size_t>(place / fine);
        const std::int64_t low = bell_before[step];
        return low + (bell_before[step + 1] - low) * (place % fine) / fine;
    }

    std::int64_t cell_;
    bool blurred_;
    std::array<int, Retina::side> first_{};
    std::array<int, Retina::side + 1> offsets_{};
    std::vector<std::int32_t> weights_;
};

Light gather_light(const Picture& picture, std::uint8_t faint, const Lens& across,
                   const Lens& down) {
    Light light{};
    std::vector<std::int32_t> band(picture.width());
    for (int row = 0; row < Retina::side; ++row) {
        std::ranges::fill(band, 0);
        int y = down.first_pixel(row);
        for (const std::int32_t weight : down.weights(row)) {
            const auto pixels = picture.row(y++);
            for (int x = 0; x < size_of(pixels); ++x) {
                band[x] += weight * (pixels[x] > faint ? pixels[x] : 0);
            }
        }
        for (int column = 0; column < Retina::side; ++column) {
            int x = across.first_pixel(column);
            std::int64_t sum = 0;
            for (const std::int64_t weight : across.weights(column)) {
                sum += weight * band[x++];
            }
            light[row * Retina::side + column] = sum;
        }
    }
    return light;
}

/// Lights a fixed share of the cells, but not the last glimmer around a small mark.
std::int64_t evening_level(Light light) {
    std::ranges::nth_element(light, light.begin() + evened_cells, std::greater{});
    return std::max(light[evened_cells], std::ranges::max(light) / 32);
}

Retina brighter_than(std::int64_t level, const Light& light) {
    Retina retina;
    for (int row = 0; row < Retina::side; ++row) {
        std::uint32_t bits = 0;
        for (int column = 0; column < Retina::side; ++column) {
            bits |= static_cast<std::uint32_t>(light[row * Retina::side + column] > level)
                    << column;
        }
        retina.set_row(row, bits);
    }
    return retina;
}

Retina project_sharp(const Picture& picture, const Frame& frame) {
    const Lens across(frame.across, picture.width(), false);
    const Lens down(frame.down, picture.height(), false);
    return brighter_than(across.total() * down.total() * Picture::full_ink / 2,
                         gather_light(picture, 0, across, down));
}

/// What `project_sharp` makes of a whole card of 20x20, found eight cells at a time.
Retina cell_for_cell(const Picture& picture) {
    const auto top_bits = [](const std::uint8_t* pixels) {
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, pixels, sizeof bytes);
        static_assert(std::endian::native == std::endian::little);
        return static_cast<std::uint32_t>(((bytes & 0x8080808080808080U) * 0x0002040810204081U) >>
                                          56U);
    };
    Retina retina;
    for (int row = 0; row < Retina::side; ++row) {
        const std::uint8_t* pixels = picture.row(row).data();
        retina.set_row(row, top_bits(pixels) | top_bits(pixels + 8) << 8U |
                                top_bits(pixels + 12) << 12U);
    }
    return retina;
}

Retina project_evened(const Picture& picture, const Frame& frame, std::uint8_t faint,
                      std::uint8_t strongest) {
    const Lens across(frame.across, picture.width(), true);
    const Lens down(frame.down, picture.height(), true);
    const Light light = gather_light(picture, faint, across, down);
    // Cells well inside solid ink stay lit however many they are, so filled shapes keep their form.
    const std::int64_t solid = across.total() * down.total() * strongest * 2 / 3;
    return brighter_than(std::min(evening_level(light), solid), light);
}

} // namespace

Picture picture_of(const Retina& retina) {
    Picture picture(Retina::side, Retina::side);
    for (int row = 0; row < Retina::side; ++row) {
        std::uint32_t bits = retina.row(row);
        for (std::uint8_t& ink : picture.row(row)) {
            ink = static_cast<std::uint8_t>((bits & 1U) * Picture::full_ink);
            bits >>= 1U;
        }
    }
    return picture;
}

Exposure Camera::expose(const Picture& picture) const {
    if (!framing && !even_strokes && picture.width() == Retina::side &&
        picture.height() == Retina::side) {
        return {cell_for_cell(picture), whole_card(picture)};
    }
    std::uint8_t strongest = 0;
    for (const std::uint8_t ink : picture.ink()) {
        strongest = std::max(strongest, ink);
    }
    if (strongest < least_contrast) {
        return {Retina{}, whole_card(picture)};
    }
    const auto faint = static_cast<std::uint8_t>(strongest / 5);
    if (const auto bolder =
            framing && even_strokes ? thicken(picture, faint, pens_per_drawing) : std::nullopt) {
        const Frame frame = frame_ink(bolder->picture, faint);
        return {project_evened(bolder->picture, frame, faint, strongest), bolder->on_card(frame)};
    }
    const Frame frame = framing ? frame_ink(picture, faint) : whole_card(picture);
    return {even_strokes ? project_evened(picture, frame, faint, strongest)
                         : project_sharp(picture, frame),
            frame};
}

} // namespace mark1
