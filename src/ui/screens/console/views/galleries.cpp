
#include "mark1/ui/screens/console/panels.hpp"
#include "mark1/ui/screens/console/views/views.hpp"
#include "mark1/ui/widgets/dialogs.hpp"

namespace mark1::ui {
namespace {

using DrawTile = std::function<void(int item, Rect tile)>;

/// Lays `count` tiles out on as many pages as they need, under a line of text.
void draw_pages(const Scene& scene, Rect area, const Message& summary, int count,
                const DrawTile& draw_tile) {
    const bool narrow = scene.canvas.narrow();
    area = narrow ? area.inset(theme::padding, 4) : area.inset(theme::padding, theme::gap + 2);
    Rect top = area.cut_top(narrow ? 56 : 40, theme::gap);
    const Grid tiles{area, std::max(1, static_cast<int>(area.width / 92)),
                     std::max(1, static_cast<int>(area.height / 112)), 8};
    const int per_page = tiles.columns * tiles.rows;
    const int pages = std::max(1, (count + per_page - 1) / per_page);
    const Rect pager_room =
        pages > 1 ? top.cut_right(narrow ? 150 : 170, theme::gap).inset(0, narrow ? 6 : 3) : Rect{};
    const int page =
        pager(scene, pager_room, scene.view.page, pages, theme::label.in(theme::chalk));
    scene.canvas.text(top, summary, theme::key.sized(17).in(theme::glow).left());
    for (int item = page * per_page; item < std::min(count, (page + 1) * per_page); ++item) {
        draw_tile(item, tiles[item % per_page]);
    }
}

/// Touching the card puts it under the camera. Returns the square that it fills.
Rect draw_card(const Scene& scene, Rect area, const Card& card, int item) {
    const Rect square = area.fit();
    scene.canvas.box(square, 4, theme::board);
    scene.pictures.draw_thumbnail(scene.canvas, square.inset(3), card, theme::chalk);
    add_button(scene.controls, "card " + std::to_string(item), square,
               scene.action(&Console::lay_card, card, scene.learner().classes[card.label]))
        .label = scene.canvas.translated(verbatim(scene.class_name(card.label)));
    return square;
}

Message test_summary(const TestResult& test) {
    const Evaluation& result = test.evaluation;
    if (result.cards == 0) {
        return message("There are no cards to test it on. Teach it some first.");
    }
    const int percent = 100 * result.right() / result.cards;
    return test.of_copies
               ? message("It gets {1} of {2} turned and speckled copies of its cards right ({3}%).",
                         result.right(), result.cards, percent)
               : message("It gets {1} of {2} unseen cards right ({3}%).", result.right(),
                         result.cards, percent);
}

} // namespace

void draw_mistakes(const Scene& scene, Rect area) {
    if (scene.test_result == nullptr) {
        scene.canvas.text(area, message("It is being tested. One moment, please."),
                          theme::sentence.sized(19));
        return;
    }
    const Deck& deck = *scene.test_result->cards;
    const Evaluation& result = scene.test_result->evaluation;
    draw_pages(scene, area, test_summary(*scene.test_result), size_of(result.mistakes),
               [&](int item, Rect tile) {
                   const auto& [card, answer] = result.mistakes[item];
                   const TextStyle style = theme::label.sized(13);
                   scene.canvas.text(tile.cut_bottom(17),
                                     answer ? message("said {1}", scene.class_name(*answer))
                                            : message("no answer"),
                                     style.in(theme::neon));
                   scene.canvas.text(tile.cut_bottom(17, 2),
                                     verbatim(scene.class_name(deck.label(card))),
                                     style.in(theme::chalk));
                   draw_card(scene, tile, deck.cards()[card], item);
               });
}

void draw_taught_cards(const Scene& scene, Rect area) {
    const Deck& deck = *scene.session().deck;
    const Message summary =
        deck.size() == 0 ? message("It has been taught no cards yet.")
                         : plural("It has {1} card. Press the cross to remove it.",
                                  "It has {1} cards. Press a cross to remove one.", deck.size());
    draw_pages(scene, area, summary, deck.size(), [&](int item, Rect tile) {
        const int card = deck.size() - 1 - item;
        scene.canvas.text(tile.cut_bottom(20, 2), verbatim(scene.class_name(deck.label(card))),
                          theme::label.sized(14).in(theme::chalk));
        const Rect square = draw_card(scene, tile, deck.cards()[card], item);
        remove_key(scene, "remove card " + std::to_string(item), square.inset(6).at({1, 0}),
                   scene.action(changes::remove_card(deck.cards()[card])));
    });
}

} // namespace mark1::ui
