#include "mark1/files/pictures/sheet.hpp"

#include "mark1/files/pictures/paper/grouping.hpp"
#include "mark1/support/message.hpp"
#include "mark1/support/size_of.hpp"

namespace mark1 {
namespace {

/// A square with a margin, so that a camera with no framing sees the drawing as on the pad.
PhotoBox card_round(const PhotoBox& box) {
    const int side = paper::longest_of(box) * 5 / 4 + 2;
    return {box.left - (side - box.width) / 2, box.top - (side - box.height) / 2, side, side};
}

PhotoBox inked_part(const Drawing& drawing) {
    return paper::box_round(paper::hull_of(drawing.ink, paper::corners_of(drawing.on_paper)[0]));
}

void check_count(std::size_t count, int most) {
    if (count > static_cast<std::size_t>(most)) {
        throw InputError(
            message("The page has more than the limit of {1} drawings. Take photos of its parts.",
                    most_drawings));
    }
}

} // namespace

Steps<std::vector<Drawing>> cut_sheet(Raster photo) {
    const std::optional<paper::Page> page = co_await paper::read_page(photo);
    std::vector<Drawing> drawings;
    if (!page) {
        co_return drawings;
    }
    constexpr int marks_per_drawing = 10;
    check_count(page->marks.size(), most_drawings * marks_per_drawing);
    std::vector<paper::Group> groups = co_await paper::group_marks(*page);
    check_count(groups.size(), most_drawings);
    paper::put_in_reading_order(groups);
    for (const paper::Group& group : groups) {
        PhotoBox box = group.marks[0]->box;
        for (const paper::Mark* mark : group.marks) {
            box = paper::box_round(box, mark->box);
        }
        const PhotoBox card = card_round(group.box);
        drawings.push_back({page->flattening.ink_of(group.marks, card), box, group.row, card});
        co_yield ShareDone{size_of(drawings), size_of(groups)};
    }
    co_return drawings;
}

Drawing joined(const Drawing& one, const Drawing& other) {
    const PhotoBox card = card_round(paper::box_round(inked_part(one), inked_part(other)));
    Picture ink(card.width, card.height);
    for (const Drawing* part : {&one, &other}) {
        paper::lay_on(ink, part->ink, part->on_paper.left - card.left,
                      part->on_paper.top - card.top);
    }
    return {std::move(ink), paper::box_round(one.box, other.box), std::min(one.row, other.row),
            card};
}

} // namespace mark1
