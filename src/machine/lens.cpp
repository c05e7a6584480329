#include "mark1/machine/lens.hpp"

#include "mark1/support/size_of.hpp"

#include <algorithm>

// Highway compiles this file once for each kind of processor, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "machine/lens.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mark1::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
/// For one column of pixels, the light that it sends to each row of photocells.
using PixelColumn = std::array<std::uint32_t, Retina::side>;

/// Fills in the columns from `left` on, as many as a vector of `Lanes` holds.
template <typename Lanes>
HWY_INLINE void gather_strip(const Picture& picture, int left, std::uint8_t faint,
                             const LensAxis& down, PixelColumn* columns) {
    const Lanes tag;
    const auto faintest = hn::Set(tag, faint);
    std::array<std::int32_t, hn::MaxLanes(Lanes())> sums{};
    for (int row = 0; row < Retina::side; ++row) {
        auto sum = hn::Zero(tag);
        int y = down.first_pixel(row);
        for (const std::uint32_t weight : down.weights(row)) {
            const auto ink = hn::PromoteTo(
                tag, hn::LoadU(hn::Rebind<std::uint8_t, Lanes>(), &picture.row(y++)[left]));
            sum = hn::Add(sum, hn::Mul(hn::IfThenElseZero(hn::Gt(ink, faintest), ink),
                                       hn::Set(tag, static_cast<std::int32_t>(weight))));
        }
        hn::StoreU(sum, tag, sums.data());
        for (std::size_t lane = 0; lane < hn::Lanes(tag); ++lane) {
            columns[left + lane][row] = sums[lane];
        }
    }
}

void gather_light(const Picture& picture, std::uint8_t faint, const LensAxis& across,
                  const LensAxis& down, std::int64_t* light) {
    using Strip = hn::CappedTag<std::int32_t, 8>;
    const int strip = static_cast<int>(hn::Lanes(Strip()));
    const int width = picture.width();
    std::vector<PixelColumn> columns(width);
    for (int left = 0; left < width; left += width < strip ? 1 : strip) {
        if (width < strip) {
            gather_strip<hn::CappedTag<std::int32_t, 1>>(picture, left, faint, down,
                                                         columns.data());
        } else {
            gather_strip<Strip>(picture, std::min(left, width - strip), faint, down,
                                columns.data());
        }
    }
    for (int column = 0; column < Retina::side; ++column) {
        std::array<std::uint64_t, Retina::side> sums{};
        int x = across.first_pixel(column);
        for (const std::uint32_t weight : across.weights(column)) {
            const PixelColumn& from = columns[x++];
            // Left as a loop, the compiler makes vector code of it.
            HWY_UNROLL(1)
            for (int row = 0; row < Retina::side; ++row) {
                sums[row] += std::uint64_t{weight} * from[row];
            }
        }
        light = std::copy(sums.begin(), sums.end(), light);
    }
}

} // namespace mark1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mark1 {
namespace {

constexpr int bell_steps_per_cell = 16;
constexpr int bell_cells = 6;
constexpr int bell_steps = bell_cells * bell_steps_per_cell;
constexpr std::int32_t bell_total = 1 << 16;

/// The share of the bell that lies before each step: a sharp edge, averaged four times over.
constexpr auto bell_before_step = [] {
    constexpr int box = bell_steps / 4;
    std::array<std::int32_t, bell_steps + 2> before{};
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

/// The bell, stretched over cells of some length.
class Bell {
public:
    explicit Bell(std::int64_t cell)
        : inverse_(((std::int64_t{bell_steps_per_cell} << (fine_bits + inverse_bits)) + cell - 1) /
                   cell) {}

    /// The share of it that lies before this distance from its start, which must be within it.
    [[nodiscard]] std::int64_t before(std::int64_t distance) const {
        const auto place = static_cast<std::int32_t>(distance * inverse_ >> inverse_bits);
        const std::int32_t low = bell_before_step[place >> fine_bits];
        const std::int32_t rise = bell_before_step[(place >> fine_bits) + 1] - low;
        return low + (rise * (place & ((1 << fine_bits) - 1)) >> fine_bits);
    }

private:
    static constexpr int fine_bits = 10;
    /// So many that multiplying gives just what dividing would, on the largest card.
    static constexpr int inverse_bits = 44;

    std::int64_t inverse_;
};

} // namespace

HWY_EXPORT(gather_light);

LensAxis::LensAxis(Extent extent, int pixels, bool blurred)
    : total_(blurred ? bell_total : extent.cell) {
    const std::int64_t width = blurred ? extent.cell * bell_cells : extent.cell;
    const Bell bell(extent.cell);
    const auto pixel_at = [&](std::int64_t place) {
        return static_cast<int>(std::clamp<std::int64_t>(place / Extent::per_pixel, 0, pixels));
    };
    weights_.resize(static_cast<std::size_t>(Retina::side * (width / Extent::per_pixel + 2)));
    int filled = 0;
    for (int line = 0; line < Retina::side; ++line) {
        const std::int64_t from = extent.start + line * extent.cell - (width - extent.cell) / 2;
        const auto before = [&](int pixel) {
            const auto distance =
                std::clamp<std::int64_t>(pixel * Extent::per_pixel - from, 0, width);
            return blurred ? bell.before(distance) : distance;
        };
        const int first = pixel_at(from);
        const int end = pixel_at(from + width + Extent::per_pixel - 1);
        std::int64_t gathered = before(first);
        for (int pixel = first; pixel < end; ++pixel) {
            const std::int64_t next = before(pixel + 1);
            weights_[filled++] = static_cast<std::uint32_t>(next - gathered);
            gathered = next;
        }
        first_[line] = first;
        offsets_[line + 1] = filled;
    }
}

Retina Light::brighter_than(std::int64_t level) const {
    Retina retina;
    for (int row = 0; row < Retina::side; ++row) {
        std::uint32_t bits = 0;
        for (int column = Retina::side - 1; column >= 0; --column) {
            bits = 2 * bits +
                   static_cast<std::uint32_t>(by_column[column * Retina::side + row] > level);
        }
        retina.set_row(row, bits);
    }
    return retina;
}

Light project(const Picture& picture, const Frame& frame, std::uint8_t faint, bool blurred) {
    const LensAxis across(frame.across, picture.width(), blurred);
    const LensAxis down(frame.down, picture.height(), blurred);
    Light light{{}, across.total() * down.total()};
    HWY_DYNAMIC_DISPATCH(gather_light)(picture, faint, across, down, light.by_column.data());
    return light;
}

} // namespace mark1
#endif
