#include "mark1/ui/paint/polygon_filler.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <memory>

// FreeType fills any outline, and not only a letter's.

namespace mark1::ui {
namespace {

using RowPainter = std::function<void(int, std::span<const CoveredRun>)>;

void hand_over_spans(int y, int count, const FT_Span* spans, void* paint_row) {
    std::array<CoveredRun, 16> runs; // NOLINT(*-member-init): filled below
    for (int first = 0; first < count; first += static_cast<int>(runs.size())) {
        const std::span some(spans + first, std::min<std::size_t>(runs.size(), count - first));
        std::ranges::transform(some, runs.begin(), [](const FT_Span& span) {
            return CoveredRun{span.x, span.len, span.coverage};
        });
        (*static_cast<const RowPainter*>(paint_row))(y, std::span(runs).first(some.size()));
    }
}

FT_Library library_of_this_thread() {
    thread_local const std::shared_ptr<FT_LibraryRec_> library = [] {
        FT_Library started = nullptr;
        if (FT_Init_FreeType(&started) != 0) {
            throw std::bad_alloc();
        }
        return std::shared_ptr<FT_LibraryRec_>(started, FT_Done_FreeType);
    }();
    return library.get();
}

} // namespace

void fill_polygon(std::span<const Point> corners, Rect region, const RowPainter& paint_row) {
    std::vector<FT_Vector> points;
    points.reserve(corners.size());
    for (const Point corner : corners) {
        points.push_back({std::lround(corner.x * 64), std::lround(corner.y * 64)});
    }
    FT_Outline outline{};
    // The types of these differ between FreeType's versions.
    std::vector<std::remove_pointer_t<decltype(outline.tags)>> tags(points.size(), FT_CURVE_TAG_ON);
    auto last = static_cast<std::remove_pointer_t<decltype(outline.contours)>>(points.size() - 1);
    outline.n_contours = 1;
    outline.n_points = static_cast<decltype(outline.n_points)>(points.size());
    outline.points = points.data();
    outline.tags = tags.data();
    outline.contours = &last;

    FT_Raster_Params how{};
    how.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    how.gray_spans = hand_over_spans;
    how.user = const_cast<RowPainter*>(&paint_row);
    how.clip_box = {std::lround(region.x), std::lround(region.y), std::lround(region.right()),
                    std::lround(region.bottom())};
    FT_Outline_Render(library_of_this_thread(), &outline, &how);
}

} // namespace mark1::ui
