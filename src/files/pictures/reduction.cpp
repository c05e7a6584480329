#include "mark1/files/pictures/reduction.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace mark1 {
namespace {

/// Red, green and blue, each weighed by opacity; and then the opacity.
template <typename Number>
using Sums = std::array<Number, 4>;

void add_row(std::span<Sums<std::uint32_t>> columns, std::span<const Raster::Pixel> row) {
    // Most rows are opaque, and one weight for all makes quick vector code.
    if (all_opaque(row)) {
        for (std::size_t x = 0; x < columns.size(); ++x) {
            for (std::size_t channel = 0; channel < 4; ++channel) {
                const std::uint16_t weight = channel < 3 ? 255 : 1;
                columns[x][channel] += static_cast<std::uint16_t>(row[x][channel] * weight);
            }
        }
        return;
    }
    for (std::size_t x = 0; x < columns.size(); ++x) {
        const auto [red, green, blue, opacity] = row[x];
        const std::uint32_t weight = opacity;
        Sums<std::uint32_t>& sums = columns[x];
        sums = {sums[0] + red * weight, sums[1] + green * weight, sums[2] + blue * weight,
                sums[3] + weight};
    }
}

Raster::Pixel mean_of(std::span<const Sums<std::uint32_t>> columns, int rows) {
    Sums<std::int64_t> sums{};
    for (const auto& column : columns) {
        std::ranges::transform(sums, column, sums.begin(), std::plus{});
    }
    // Dividing doubles is as exact, and quicker.
    const auto mean = [](std::int64_t sum, std::int64_t count) {
        const std::int64_t rounded = sum + count / 2;
        return static_cast<std::uint8_t>(static_cast<double>(rounded) /
                                         static_cast<double>(std::max<std::int64_t>(count, 1)));
    };
    return {mean(sums[0], sums[3]), mean(sums[1], sums[3]), mean(sums[2], sums[3]),
            mean(sums[3], std::int64_t{rows} * std::ssize(columns))};
}

} // namespace

bool all_opaque(std::span<const Raster::Pixel> pixels) {
    std::uint32_t in_all = ~0U;
    for (const Raster::Pixel& pixel : pixels) {
        std::uint32_t bytes = 0;
        std::memcpy(&bytes, pixel.data(), sizeof bytes);
        in_all &= bytes;
    }
    return std::bit_cast<Raster::Pixel>(in_all)[3] == 255;
}

Raster reduced_by_rows(int width, int height, const RowSource& row, int block) {
    Raster raster{(width + block - 1) / block, (height + block - 1) / block, {}};
    raster.pixels.reserve(static_cast<std::size_t>(raster.width) * raster.height);
    std::vector<Sums<std::uint32_t>> columns;
    for (int top = 0; top < height; top += block) {
        if (block == 1) {
            const auto pixels = row(top);
            raster.pixels.insert(raster.pixels.end(), pixels.begin(), pixels.end());
            continue;
        }
        columns.assign(width, {});
        const int rows = std::min(block, height - top);
        for (int y = top; y < top + rows; ++y) {
            add_row(columns, row(y));
        }
        for (int left = 0; left < width; left += block) {
            raster.pixels.push_back(
                mean_of(std::span(columns).subspan(left, std::min(block, width - left)), rows));
        }
    }
    return raster;
}

Raster reduced_band(const Raster& raster, int top, int height, int block) {
    const auto row = [&](int y) { return raster.row(top + y); };
    return reduced_by_rows(raster.width, height, row, block);
}

Raster reduced(const Raster& raster, int longest_side) {
    return reduced_band(raster, 0, raster.height,
                        block_for(raster.width, raster.height, longest_side));
}

PhotoBox Photo::in_own_pixels(const PhotoBox& box) const {
    const auto scaled = [](std::int64_t place, int own, int kept) {
        return static_cast<int>(place * own / kept);
    };
    const int left = scaled(box.left, width, raster.width);
    const int top = scaled(box.top, height, raster.height);
    return {left, top, scaled(box.left + box.width, width, raster.width) - left,
            scaled(box.top + box.height, height, raster.height) - top};
}

} // namespace mark1
