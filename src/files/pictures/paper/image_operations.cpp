#include "mark1/files/pictures/paper/image_operations.hpp"

#include <allheaders.h>

#include <cstring>
#include <functional>
#include <memory>

namespace mark1::paper {
namespace {

/// Owns one of the library's things. Given sound arguments, it fails only for lack of memory.
template <typename Thing, void (*destroy)(Thing**)>
class Owned {
public:
    explicit Owned(Thing* thing) : thing_(thing) {
        if (thing == nullptr) {
            throw std::bad_alloc();
        }
    }
    operator Thing*() const { return thing_.get(); }

private:
    struct Destroy {
        void operator()(Thing* thing) const { destroy(&thing); }
    };
    std::unique_ptr<Thing, Destroy> thing_;
};
using Image = Owned<PIX, pixDestroy>;
using Points = Owned<PTA, ptaDestroy>;

l_uint32* words_of(PIX* image, int y) {
    return pixGetData(image) + static_cast<std::ptrdiff_t>(y) * pixGetWpl(image);
}

Image image_of(const Picture& picture) {
    Image image(pixCreate(picture.width(), picture.height(), 8));
    for (int y = 0; y < picture.height(); ++y) {
        std::memcpy(words_of(image, y), picture.row(y).data(), picture.width());
    }
    pixEndianByteSwap(image);
    return image;
}

/// Takes over an image of 8 bits, which nothing else may share.
Picture taken(PIX* made) {
    const Image image(made);
    pixEndianByteSwap(image);
    Picture picture(pixGetWidth(image), pixGetHeight(image));
    for (int y = 0; y < picture.height(); ++y) {
        std::memcpy(picture.row(y).data(), words_of(image, y), picture.width());
    }
    return picture;
}

Picture mask_of(PIX* bits) {
    return taken(pixConvert1To8(nullptr, bits, 0, Picture::full_ink));
}

Image bits_of(const Picture& picture, int level = 1) {
    Image bits(pixThresholdToBinary(image_of(picture), level));
    pixInvert(bits, bits);
    return bits;
}

std::vector<Patch> components(PIX* bits, int connectivity, int least_side) {
    PIXA* made = nullptr;
    const Owned<BOXA, boxaDestroy> boxes(pixConnCompPixa(bits, &made, connectivity));
    const Owned<PIXA, pixaDestroy> masks(made);
    std::vector<Patch> patches;
    for (int at = 0; at < boxaGetCount(boxes); ++at) {
        PhotoBox box;
        boxaGetBoxGeometry(boxes, at, &box.left, &box.top, &box.width, &box.height);
        if (longest_of(box) >= least_side) {
            patches.push_back({box, mask_of(Image(pixaGetPix(masks, at, L_CLONE)))});
        }
    }
    return patches;
}

Points points_of(const Corners& corners, double shift = 0) {
    Points points(ptaCreate(4));
    for (const Spot corner : corners) {
        ptaAddPt(points, static_cast<float>(corner.x + shift),
                 static_cast<float>(corner.y + shift));
    }
    return points;
}

} // namespace

Picture dilated(const Picture& picture, int side) {
    return taken(side == 3 ? pixDilateGray3(image_of(picture), 3, 3)
                           : pixDilateGray(image_of(picture), side, side));
}

Picture eroded(const Picture& picture, int side) {
    return taken(side == 3 ? pixErodeGray3(image_of(picture), 3, 3)
                           : pixErodeGray(image_of(picture), side, side));
}

Picture median_filtered(const Picture& picture, int side) {
    return taken(pixRankFilterGray(image_of(picture), side, side, 0.5F));
}

Picture blurred(const Picture& picture) {
    // The library's mean is not true along the rim.
    return cropped(taken(pixBlockconvGray(image_of(continued(picture, 2)), nullptr, 1, 1)),
                   {2, 2, picture.width(), picture.height()});
}

Picture halved(const Picture& picture) {
    return taken(pixScaleGrayRank2(image_of(picture), 2));
}

Picture continued(const Picture& picture, int rim) {
    return taken(pixAddContinuedBorder(image_of(picture), rim, rim, rim, rim));
}

Picture closed(const Picture& picture, int side, BeyondRim beyond) {
    const int rim = beyond == BeyondRim::continued ? side / 2 : 0;
    return cropped(taken(pixCloseGray(image_of(continued(picture, rim)), side, side)),
                   {rim, rim, picture.width(), picture.height()});
}

Picture with_hollows_filled(const Picture& picture, const Picture& mask) {
    // The library's fill spreads what is bright, so it works on the negative.
    Picture outlets = inverted(mask);
    for (int y = 0; y < outlets.height(); ++y) {
        outlets.row(y).front() = outlets.row(y).back() = Picture::full_ink;
    }
    std::ranges::fill(outlets.row(0), Picture::full_ink);
    std::ranges::fill(outlets.row(outlets.height() - 1), Picture::full_ink);
    const Picture negative = inverted(picture);
    const Image level = image_of(both(negative, outlets));
    pixSeedfillGray(level, image_of(negative), 4);
    return taken(pixInvert(nullptr, level));
}

int count_of(const Picture& mask) {
    return static_cast<int>(std::ranges::count(mask.ink(), Picture::full_ink));
}

Picture both(Picture picture, const Picture& mask) {
    combine(picture.ink(), mask.ink(), std::bit_and<std::uint8_t>{});
    return picture;
}

Picture reached_from(const Picture& seeds, const Picture& mask) {
    return mask_of(Image(pixSeedfillBinary(nullptr, bits_of(seeds), bits_of(mask), 4)));
}

std::vector<Patch> patches_of(const Picture& picture, int level, int least_side) {
    return components(bits_of(picture, level), 8, least_side);
}

std::vector<Patch> coarse_patches_of(const Picture& picture, int level, int block) {
    const Image whole_blocks(pixAddBorderGeneral(bits_of(picture, level), 0, block, 0, block, 0));
    // Among so many pixels as need blocks of 4, one alone is noise.
    const Image blocks(block == 2 ? pixReduceRankBinaryCascade(whole_blocks, 1, 0, 0, 0)
                                  : pixReduceRankBinaryCascade(whole_blocks, 2, 1, 0, 0));
    std::vector<Patch> patches = components(blocks, 8, 1);
    for (auto& [box, mask] : patches) {
        box = {box.left * block, box.top * block, box.width * block, box.height * block};
    }
    return patches;
}

std::vector<Patch> holes_of(const Picture& mask, int least_side) {
    return components(Image(pixHolesByFilling(bits_of(mask), 4)), 4, least_side);
}

Picture cropped(const Picture& picture, const PhotoBox& box) {
    Picture part(box.width, box.height);
    lay_on(part, picture, -box.left, -box.top);
    return part;
}

void lay_on(Picture& picture, const Picture& part, int left, int top) {
    const int first = std::max(0, -left);
    const int width = std::min(part.width(), picture.width() - left) - first;
    const int end = width > 0 ? std::min(part.height(), picture.height() - top) : 0;
    for (int y = std::max(0, -top); y < end; ++y) {
        combine(picture.row(top + y).subspan(left + first, width), part.row(y).subspan(first),
                [](auto one, auto other) { return std::max(one, other); });
    }
}

Projection::Projection(const Corners& from, const Corners& to) {
    float* made = nullptr;
    getProjectiveXformCoeffs(points_of(from), points_of(to), &made);
    std::copy_n(made, coefficients_.size(), coefficients_.begin());
    lept_free(made);
}

Spot Projection::operator()(Spot spot) const {
    // The library's own takes only whole pixels.
    const auto [a, b, c, d, e, f, g, h] = coefficients_;
    return Spot{a * spot.x + b * spot.y + c, d * spot.x + e * spot.y + f} *
           (1 / (g * spot.x + h * spot.y + 1));
}

Picture straightened(const Picture& picture, const Corners& corners, int width, int height) {
    // The library's result is as large as its source, and its pixels lie at whole numbers.
    const Image source = image_of(cropped(
        picture, {0, 0, std::max(width, picture.width()), std::max(height, picture.height())}));
    const PhotoBox wanted{0, 0, width, height};
    return cropped(taken(pixProjectivePtaGray(source, points_of(corners_of(wanted), -0.5),
                                              points_of(corners, -0.5), 0)),
                   wanted);
}

} // namespace mark1::paper
