#include "mark1/files/pictures/reduction.hpp"

#include <algorithm>

namespace mark1 {
namespace {

/// Sums up pixels, each by its opacity.
class PixelMean {
public:
    void add(std::span<const Raster::Pixel> pixels) {
        auto sums = sums_;
        for (const auto& [red, green, blue, opacity] : pixels) {
            const std::uint64_t weight = opacity;
            sums = {sums[0] + red * weight, sums[1] + green * weight, sums[2] + blue * weight,
                    sums[3] + weight};
        }
        sums_ = sums;
        count_ += pixels.size();
    }
    [[nodiscard]] Raster::Pixel pixel() const {
        const auto mean = [](std::uint64_t sum, std::uint64_t count) {
            return static_cast<std::uint8_t>((sum + count / 2) / std::max<std::uint64_t>(count, 1));
        };
        return {mean(sums_[0], sums_[3]), mean(sums_[1], sums_[3]), mean(sums_[2], sums_[3]),
                mean(sums_[3], count_)};
    }

private:
    std::array<std::uint64_t, 4> sums_{};
    std::uint64_t count_ = 0;
};

} // namespace

Raster reduced_by_rows(int width, int height, const RowSource& row, int longest_side) {
    const int block = std::max(1, (std::max(width, height) + longest_side - 1) / longest_side);
    Raster raster{(width + block - 1) / block, (height + block - 1) / block, {}};
    raster.pixels.reserve(static_cast<std::size_t>(raster.width) * raster.height);
    for (int top = 0; top < height; top += block) {
        if (block == 1) {
            const auto pixels = row(top);
            raster.pixels.insert(raster.pixels.end(), pixels.begin(), pixels.end());
            continue;
        }
        std::vector<PixelMean> means(raster.width);
        for (int y = top; y < std::min(height, top + block); ++y) {
            const auto pixels = row(y);
            for (int x = 0; x < raster.width; ++x) {
                const int left = x * block;
                means[x].add(pixels.subspan(left, std::min(block, width - left)));
            }
        }
        for (const PixelMean& mean : means) {
            raster.pixels.push_back(mean.pixel());
        }
    }
    return raster;
}

Raster reduced(const Raster& raster, int longest_side) {
    const auto row = [&](int y) {
        return std::span(raster.pixels)
            .subspan(static_cast<std::size_t>(y) * raster.width, raster.width);
    };
    return reduced_by_rows(raster.width, raster.height, row, longest_side);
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
