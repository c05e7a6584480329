#include "mark1/files/pictures/paper/boxes.hpp"

#include "mark1/files/pictures/paper/image_operations.hpp"
#include "mark1/files/pictures/paper/line_erasing.hpp"
#include "mark1/files/pictures/paper/lines.hpp"

namespace mark1::paper {
namespace {

struct FormBox {
    PhotoBox box;
    double area = 0;
    std::vector<Line> sides;
    bool drawn_in = false;
    bool other_pen = false; ///< Than that of what is in it.
};

/// The four lines round a hole in a mark, if it is a true quadrilateral.
std::optional<FormBox> box_round_hole(const Darkness& darkness, const Mark& mark,
                                      const Patch& hole) {
    const Polygon hull = hull_of(hole.mask, corners_of(mark.box)[0] + corners_of(hole.box)[0]);
    const auto corners = quadrilateral(straight_sides(hull));
    if (!corners || std::abs(area_of(hull) / area_of(*corners) - 1) > 0.035) {
        return std::nullopt;
    }
    FormBox found{box_round(*corners), area_of(*corners), {}};
    const int reach = std::min(mark.pen_width() * 2 + 4, longest_of(hole.box) / 8 + 2);
    for (std::size_t at = 0; at < corners->size(); ++at) {
        auto line = line_along(darkness, {(*corners)[at], (*corners)[(at + 1) % 4]}, reach);
        if (!line) {
            return std::nullopt;
        }
        found.sides.push_back(std::move(*line));
    }
    return found;
}

void look_inside(FormBox& frame, const std::vector<Mark>& marks) {
    const double line = frame.sides[0].weight();
    for (const Mark& mark : marks) {
        if (box_round(frame.box, mark.box) == frame.box &&
            longest_of(mark.box) * 3 > std::min(frame.box.width, frame.box.height)) {
            frame.drawn_in = true;
            const double stroke = 2.0 * mark.area / std::max(1, mark.outline) * mark.strength;
            frame.other_pen = frame.other_pen || line < stroke / 2;
        }
    }
}

/// The boxes that a mark is made of. A house is no box, since it has a roof too.
Steps<std::vector<FormBox>> boxes_in(const Darkness& darkness, const Mark& mark,
                                     const std::vector<Patch>& holes) {
    std::vector<FormBox> frames;
    double area = mark.area;
    for (const Patch& hole : holes) {
        co_yield {};
        if (auto frame = box_round_hole(darkness, mark, hole)) {
            area += frame->area;
            frames.push_back(std::move(*frame));
        }
    }
    if (frames.size() < 3 && area < 0.88 * area_of(hull_of(mark.ink))) {
        frames.clear();
    }
    co_return frames;
}

bool holds_another(const Mark& mark, const std::vector<Mark>& marks) {
    return std::ranges::any_of(marks, [&](const Mark& other) {
        return &other != &mark && box_round(mark.box, other.box) == mark.box;
    });
}

} // namespace

Steps<std::vector<Side>> erase_boxes(Darkness& darkness, const std::vector<Mark>& marks) {
    const int least = std::max(20, longest_of(darkness.levels) / 50);
    const auto large = [=](const Mark& mark) {
        return std::min(mark.box.width, mark.box.height) >= least;
    };
    std::vector<FormBox> frames;
    std::vector<const Mark*> empty;
    int outlines = 0;
    const auto add_frames = [&](std::vector<FormBox> found) {
        outlines += static_cast<int>(found.empty());
        for (FormBox& frame : found) {
            look_inside(frame, marks);
            frames.push_back(std::move(frame));
        }
    };
    for (const Mark& mark : marks) {
        if (large(mark) && holds_another(mark, marks)) {
            const std::vector<Patch> holes = holes_of(mark.ink, least);
            if (!holes.empty()) {
                add_frames(co_await boxes_in(darkness, mark, holes));
            }
        } else if (large(mark)) {
            empty.push_back(&mark);
        }
    }
    // One frame with something in it may be a drawing, and so may a few among rougher outlines.
    const auto drawn_in = std::ranges::count(frames, true, &FormBox::drawn_in);
    const bool form = drawn_in >= 3 && drawn_in > 2L * outlines;
    const double usual_area = form ? std::ranges::find(frames, true, &FormBox::drawn_in)->area : 0;
    for (const Mark* mark : empty) {
        // A box may be unused, or its drawing may touch it.
        if (form && mark->box.width * mark->box.height > usual_area * 0.6) {
            const std::vector<Patch> holes = holes_of(mark->ink, least);
            add_frames(co_await boxes_in(darkness, *mark, holes));
        }
    }
    std::vector<Side> sides;
    for (const FormBox& frame : frames) {
        if (form || frame.other_pen) {
            for (const Line& line : frame.sides) {
                erase_line(darkness.levels, line);
                sides.push_back(line.chord());
            }
            co_yield {};
        }
    }
    co_return sides;
}

} // namespace mark1::paper
