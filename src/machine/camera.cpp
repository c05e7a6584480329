#include "mark1/machine/camera.hpp"

#include "mark1/machine/lens.hpp"
#include "mark1/machine/thickening.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>

namespace mark1 {
namespace {

/// What the plain camera makes of a whole card of 20x20, found eight cells at a time.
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

/// The level that just so many cells are brighter than.
std::int64_t level_that_lights(int cells, Light light) {
    std::ranges::nth_element(light.by_column, light.by_column.begin() + cells, std::greater{});
    return light.by_column[cells];
}

/// A camera that is aimed at one card.
class Shot {
public:
    Shot(const Camera& camera, const Picture& card)
        : camera_(camera), card_(card), strongest_(highest_of(card.ink())) {
        if (camera.framing && camera.even_strokes && !blank()) {
            const int pens_per_drawing = camera.sharp_focus ? 12 : 8;
            thickened_ = thicken(card, faint(), pens_per_drawing);
        }
        frame_ = camera.framing && !blank() ? frame_ink(drawing(), faint(), camera.close_up)
                                            : whole_card(card);
    }

    [[nodiscard]] bool blank() const { return strongest_ < Camera::least_contrast; }
    [[nodiscard]] Frame frame_on_card() const {
        return thickened_ ? thickened_->on_card(frame_) : frame_;
    }

    /// With the frame moved by so many points of a `FineRetina`.
    [[nodiscard]] Light light(int right = 0, int down = 0) const {
        Frame moved = frame_;
        moved.across.start += moved.across.cell * right / FineRetina::points_per_cell;
        moved.down.start += moved.down.cell * down / FineRetina::points_per_cell;
        return project(drawing(), moved, camera_.even_strokes ? faint() : 0,
                       camera_.even_strokes && !camera_.sharp_focus);
    }

    /// How bright a cell must be to be lit.
    [[nodiscard]] std::int64_t level(const Light& light) const {
        if (!camera_.even_strokes) {
            return light.of_unit_ink * Picture::full_ink / 2;
        }
        const auto of_solid_ink = [&](int hundredths) {
            return light.of_unit_ink * strongest_ * hundredths / 100;
        };
        if (camera_.sharp_focus) {
            // A broad pen then leaves loops open, and a fine one leaves no gaps.
            return std::clamp(level_that_lights(110, light), of_solid_ink(15), of_solid_ink(85));
        }
        if (camera_.framing && camera_.close_up) {
            // With the pen evened, a fixed level lets a drawing with more lines light more cells.
            return of_solid_ink(15);
        }
        // A fixed share of the cells, but not the last glimmer around a small mark. Cells well
        // inside solid ink stay lit however many they are, so that filled shapes keep their form.
        return std::min(
            std::max(level_that_lights(160, light), std::ranges::max(light.by_column) / 32),
            of_solid_ink(200) / 3);
    }

private:
    /// Pixels no stronger than this are not ink.
    [[nodiscard]] std::uint8_t faint() const { return static_cast<std::uint8_t>(strongest_ / 5); }
    [[nodiscard]] const Picture& drawing() const {
        return thickened_ ? thickened_->picture : card_;
    }

    const Camera& camera_;
    const Picture& card_;
    std::uint8_t strongest_;
    std::optional<Thickened> thickened_;
    Frame frame_; ///< On the drawing.
};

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
    const Shot shot(*this, picture);
    if (shot.blank()) {
        return {Retina{}, shot.frame_on_card()};
    }
    const Light light = shot.light();
    return {light.brighter_than(shot.level(light)), shot.frame_on_card()};
}

FineRetina Camera::expose_finely(const Picture& picture) const {
    FineRetina fine;
    const Shot shot(*this, picture);
    const std::int64_t level = shot.blank() ? INT64_MAX : shot.level(shot.light());
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            fine.add(shot.light(right, down).brighter_than(level), right, down);
        }
    }
    return fine;
}

} // namespace mark1
