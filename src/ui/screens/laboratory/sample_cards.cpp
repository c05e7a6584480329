#include "mark1/ui/screens/laboratory/sample_cards.hpp"

namespace mark1::ui {
namespace {

/// One picture costs a frame far less than 400 lamps would.
Picture enlarged_retina(const Retina& retina, int side) {
    Picture picture(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int cell = y * Retina::side / side * Retina::side + x * Retina::side / side;
            picture.row(y)[x] = retina.lit(cell) ? Picture::full_ink : 0;
        }
    }
    return picture;
}

void rule_stripes(Canvas& canvas, Rect card, Stripes stripes) {
    const float width = card.width * real(stripes.width) / Retina::side;
    for (int stripe = 0; stripe < stripes.count; ++stripe) {
        card.cut_left(width);
        canvas.box({card.x - 1, card.y, 2, card.height}, 0, theme::rim);
    }
    canvas.box(card, 0, theme::black.faded(0.7F));
}

} // namespace

void draw_sample_cards(Canvas& canvas, PictureCache& pictures, Rect area, const Plan& plan,
                       const Row& row) {
    constexpr float name_height = 24;
    const int count = size_of(row.samples);
    const int rows = count > 2 && area.height > area.width * 0.7F ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    const float widest = real(columns) * (area.height / real(rows) + theme::gap);
    const Grid places{Rect::around(area.centre(), std::min(area.width, widest), area.height),
                      columns, rows, theme::gap};
    for (int place = 0; place < count; ++place) {
        const SampleCard& sample = row.samples[place];
        Rect room = places[place];
        room.cut_bottom(name_height);
        const Rect card = room.fit().inset(2);
        const Rect name{room.x, card.bottom() + 4, room.width, name_height};
        canvas.box(card.inset(-std::ceil(1.3F * canvas.scale()) / canvas.scale()), 3, theme::rim);
        canvas.box(card, 0, theme::black);
        const int side = std::max(Retina::side, static_cast<int>(2 * card.width * canvas.scale()));
        canvas.picture(card,
                       pictures.get(sample.retina, {side, side},
                                    [&] { return enlarged_retina(*sample.retina, side); }),
                       theme::glow);
        if (plan.stripes) {
            rule_stripes(canvas, card, plan.stripes(row.condition));
        }
        canvas.text(name, verbatim(named(sample.class_name)), theme::key);
    }
}

} // namespace mark1::ui
