#include "mark1/files/pictures/paper/strays.hpp"

namespace mark1::paper {
namespace {

enum class Place : std::uint8_t { inside, at_rim, at_paper_edge };

bool is_disc(const Mark& mark) {
    const int longest = longest_of(mark.box);
    return mark.area > 0.6 * longest * longest;
}

Place place_of(const Mark& mark, const Darkness& darkness, int pen) {
    const int size = longest_of(darkness.levels);
    // A punched hole lies further in, and so may the end of a printed line.
    const bool hole = is_disc(mark) && longest_of(mark.box) * 20 < size;
    const bool scrap = mark.strength < 2 * darkness.ruling && mark.is_dash();
    const int rim_band = std::max(2, size / 50);
    const int edge_band = hole || scrap ? size / 25 : darkness.block + 2;
    const int stride = 1 + longest_of(mark.box) / 64;
    const auto out_of_picture = [&](int x, int y) { return !darkness.in_picture(x, y); };
    const auto off_paper = [&](int x, int y) {
        return darkness.in_picture(x, y) && !darkness.on_paper(x, y);
    };
    int all = 0;
    int at_rim = 0;
    int at_edge = 0;
    for (int y = 0; y < mark.box.height; y += stride) {
        for (int x = y / stride % stride; x < mark.box.width; x += stride) {
            if (mark.ink.row(y)[x] == 0) {
                continue;
            }
            const auto any_way = [&](int band, const auto& holds) {
                const int at_x = mark.box.left + x;
                const int at_y = mark.box.top + y;
                return static_cast<int>(holds(at_x - band, at_y) || holds(at_x + band, at_y) ||
                                        holds(at_x, at_y - band) || holds(at_x, at_y + band));
            };
            ++all;
            at_rim += any_way(rim_band, out_of_picture);
            at_edge += any_way(edge_band, off_paper);
        }
    }
    // A sliver lies mostly in the band. Something solid or faint need only reach into it.
    const bool solid = mark.pen_width() * 8 > longest_of(mark.box);
    const int share = solid || mark.strength * 3 < pen * 2 ? 8 : 2;
    if (at_edge * 2 * share > all) {
        return Place::at_paper_edge;
    }
    return (at_rim + at_edge) * share > all ? Place::at_rim : Place::inside;
}

} // namespace

void drop_edge_marks(std::vector<Mark>& marks, const Darkness& darkness) {
    const int pen =
        marks.empty() ? 0 : std::ranges::max_element(marks, {}, &Mark::strength)->strength;
    std::vector<Place> places;
    const Mark* largest = nullptr;
    for (const Mark& mark : marks) {
        places.push_back(place_of(mark, darkness, pen));
        if (places.back() == Place::inside &&
            (largest == nullptr || longest_of(mark.box) > longest_of(largest->box))) {
            largest = &mark;
        }
    }
    const int size = longest_of(darkness.levels);
    const PhotoBox drawing = largest != nullptr ? largest->box : PhotoBox{};
    const int strength = largest != nullptr ? largest->strength : 0;
    std::vector<Mark> kept;
    for (std::size_t at = 0; at < marks.size(); ++at) {
        // A picture that was cut close has the drawing itself at its rim.
        const PhotoBox& box = marks[at].box;
        const bool alone = longest_of(drawing) * 8 < longest_of(box) ||
                           strength * 3 < marks[at].strength || longest_of(drawing) * 50 < size;
        const bool part = longest_of(drawing) * 10 > size * 6 &&
                          gap_between(box, drawing) * 12 < size &&
                          longest_of(box) < longest_of(drawing);
        if (places[at] == Place::inside || (places[at] == Place::at_rim && (alone || part))) {
            kept.push_back(std::move(marks[at]));
        }
    }
    marks = std::move(kept);
}

void drop_specks(std::vector<Mark>& marks) {
    if (marks.empty()) {
        return;
    }
    const auto weight = [](const Mark& mark) {
        return mark.amount * mark.strength * mark.strength;
    };
    const Mark main = *std::ranges::max_element(marks, {}, weight);
    std::erase_if(marks, [&](const Mark& mark) { return mark.strength * 10 < main.strength * 3; });
    const std::int64_t pen = main.pen_width();
    const std::int64_t dot = std::min(pen * pen * main.amount / main.area / 2, main.amount / 100);

    PhotoBox drawing = main.box;
    for (const Mark& mark : marks) {
        if (longest_of(mark.box) * 7 >= longest_of(main.box) && mark.strength * 2 > main.strength) {
            drawing = box_round(drawing, mark.box);
        }
    }
    std::erase_if(marks, [&](const Mark& mark) {
        // The dot of an "i" stands apart too, but it is near, and no mere crumb beside its stem.
        const int gap = gap_between(mark.box, drawing) + 1;
        const bool belongs =
            gap <= 0 || (gap * 3 < longest_of(drawing) && mark.amount * 16 > main.amount);
        return mark.amount * mark.strength < dot * main.strength || !belongs;
    });
}

} // namespace mark1::paper
