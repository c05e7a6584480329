#include "mark1/files/pictures/ink.hpp"

#include "mark1/files/pictures/paper/colours.hpp"
#include "mark1/files/pictures/paper/grouping.hpp"
#include "mark1/files/pictures/paper/strays.hpp"
#include "mark1/machine/camera.hpp"
#include "mark1/support/size_of.hpp"

#include <variant>

namespace mark1 {
namespace {

constexpr int full = Picture::full_ink;
/// In anything smaller every pixel was meant, unless its ground shows that it is from a photo.
constexpr int smallest_tidied = 64;

Picture plain_ink(const Raster& raster) {
    return paper::distance_from_ground(paper::channels_of(raster, paper::backdrop_for(raster)));
}

/// Whether much of it is flat, as no camera would leave it: an eighth is pure black or white, or a
/// quarter is of one very colour. A sample will do.
bool flat_ground(const Raster& raster) {
    const std::size_t stride = raster.pixels.size() / 2000 * 2 + 1;
    std::array<int, 3 * full + 1> counts{};
    int all = 0;
    for (std::size_t at = 0; at < raster.pixels.size(); at += stride, ++all) {
        const auto [red, green, blue, opacity] = raster.pixels[at];
        ++counts[opacity == 0 ? 0 : red + green + blue];
    }
    return std::max(counts.front(), counts.back()) * 8 > all || std::ranges::max(counts) * 4 > all;
}

/// The share of the picture that is ink, if nearly every pixel is plain ground or plain ink.
std::optional<double> share_if_two_toned(const Picture& distance) {
    const int solid = highest_of(distance.ink()) * 7 / 8;
    const auto between =
        std::ranges::count_if(distance.ink(), [=](int ink) { return ink > 6 && ink < solid; });
    const auto inked = std::ranges::count_if(distance.ink(), [=](int ink) { return ink >= solid; });
    if (between * 2 >= inked) {
        return std::nullopt;
    }
    return static_cast<double>(inked) / static_cast<double>(distance.ink().size());
}

/// A picture as the marks on its paper, or else as it is.
using Tidied = std::variant<paper::Page, Picture>;

Tidied tidied(const Raster& raster, Tidying tidying) {
    if (tidying == Tidying::off) {
        return plain_ink(raster);
    }
    if (!flat_ground(raster)) {
        auto page = paper::read_page(raster).finish();
        return page ? Tidied(std::move(*page)) : plain_ink(raster);
    }
    Picture plain = plain_ink(raster);
    if (std::min(raster.width, raster.height) < smallest_tidied) {
        return paper::without_box_edges(std::move(plain));
    }
    // A drawing made on a computer is two-toned, but so is a sheet on a very plain desk.
    const auto share = share_if_two_toned(plain);
    auto page = !share || *share > 0.2 ? paper::read_page(raster).finish() : std::nullopt;
    if (share && !(page && page->on_desk)) {
        return paper::read_exact_page(std::move(plain));
    }
    return page ? Tidied(std::move(*page)) : std::move(plain);
}

Picture as_one_drawing(Tidied&& picture) {
    if (auto* plain = std::get_if<Picture>(&picture)) {
        return std::move(*plain);
    }
    auto& [marks, flattening, on_desk] = std::get<paper::Page>(picture);
    paper::drop_specks(marks);
    std::vector<const paper::Mark*> all;
    all.reserve(marks.size());
    for (const paper::Mark& mark : marks) {
        all.push_back(&mark);
    }
    return flattening.ink_of(all, flattening.whole());
}

/// A few parts that lie close, such as two eyes and a mouth, are one drawing if they are all there
/// is.
int drawings_on(const paper::Page& page) {
    const std::vector<paper::Group> groups = paper::group_marks(page).finish();
    if (groups.size() < 2) {
        return 1;
    }
    PhotoBox whole = groups[0].box;
    int largest = 0;
    for (const paper::Group& group : groups) {
        whole = paper::box_round(whole, group.box);
        largest = std::max(largest, paper::longest_of(group.box));
    }
    const auto large = std::ranges::count_if(groups, [&](const paper::Group& group) {
        return paper::longest_of(group.box) * 3 > largest;
    });
    const bool compact = paper::longest_of(whole) < (large > 2 ? 3 : 2.2) * largest &&
                         whole.width < 2 * whole.height;
    return compact || (large == 1 && groups.size() < 5) ? 1 : size_of(groups);
}

} // namespace

InkFound examine_picture(const Raster& raster, Tidying tidying) {
    Tidied picture = tidied(raster, tidying);
    const auto* page = std::get_if<paper::Page>(&picture);
    const int drawings = page != nullptr ? drawings_on(*page) : 1;
    const bool scene = page == nullptr && tidying == Tidying::on && !flat_ground(raster) &&
                       std::min(raster.width, raster.height) >= smallest_tidied;
    Picture ink = as_one_drawing(std::move(picture));
    const bool blank = highest_of(ink.ink()) < Camera::least_contrast;
    return {std::move(ink), blank ? 0 : drawings, !scene};
}

} // namespace mark1
