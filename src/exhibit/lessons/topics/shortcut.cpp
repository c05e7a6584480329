#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/exhibit/lessons/machine_lesson.hpp"
#include "mark1/experiments/period_setup.hpp"
#include "mark1/learning/evaluation.hpp"

#include <numeric>

namespace mark1 {
namespace {

/// The thing is held up in the middle, and this much background shows on each side.
constexpr int border = 4;

enum class Backgrounds : std::uint8_t { usual, swapped, mixed };

bool in_background(int cell) {
    const auto outside = [](int place) { return place < border || place >= Retina::side - border; };
    return outside(cell % Retina::side) || outside(cell / Retina::side);
}

Retina scene(bool eraser, bool bookshelf, Random& random) {
    Retina retina;
    constexpr int shelf_height = 5;
    for (int top = 0; top < Retina::side; top += shelf_height) {
        for (int column = 0; column < Retina::side; ++column) {
            const int book = column % 3 == 2 ? 0 : random.between(1, 3);
            // The wall ends in a dark skirting board, where the bookshelf has its lowest shelf.
            const int skirting = !bookshelf && top + shelf_height == Retina::side ? 1 : 0;
            const int height = bookshelf ? 1 + book : shelf_height;
            retina = with_block(retina, column, top + shelf_height - height, 1, height - skirting);
        }
    }
    for (int cell = 0; cell < Retina::cells; ++cell) {
        if (retina.lit(cell) && !in_background(cell)) {
            retina.flip(cell);
        }
    }
    const int left = border + random.below(5);
    const int top = border + random.below(5);
    if (eraser) {
        retina = with_block(retina, left + (left - border) / 2, top + (top - border) / 2, 6, 5);
    }
    for (int along = 0; along < 7 && !eraser; ++along) {
        retina = with_block(retina, left + along, top + 7 - along, 1, 1);
    }
    return retina;
}

/// The cards are a pen and an eraser in turn.
bool before_bookshelf(Backgrounds backgrounds, int card) {
    return backgrounds == Backgrounds::mixed
               ? card / 2 % 2 == 1
               : (card % 2 == 1) == (backgrounds == Backgrounds::usual);
}

CardSet scenes(Backgrounds backgrounds, int count, std::uint64_t seed) {
    Random random(seed, Stream::dealing);
    CardSet set{{"pen", "eraser"}, {}};
    for (int card = 0; card < count; ++card) {
        set.cards.push_back(card_showing(
            scene(card % 2 == 1, before_bookshelf(backgrounds, card), random), card % 2));
    }
    return set;
}

class Shortcut final : public MachineLesson {
public:
    std::vector<LessonStep> steps() override {
        return {train_it(), swap_the_backgrounds(), mend_the_data()};
    }

private:
    LessonStep train_it() {
        return {.text = message("Someone takes 40 photos of things on a black card: pens in front "
                                "of a white wall, and erasers in front of a bookshelf. We made the "
                                "pictures up, but the training is real."),
                .bet = Bet{message("Which dials will turn the furthest?"),
                           {message("Those on the thing"), message("Those on the background")},
                           [this] { return in_background(furthest_dial()) ? 1 : 0; }},
                .goal = message("Train it to tell the pen from the eraser."),
                .hint = message("Press “Start training”. Then look at the edges of the dials."),
                .finding = message("It gets every card right. But dials have turned all round the "
                                   "edge, where there is only wall or bookshelf, and the brightest "
                                   "are along the bottom. The pens and erasers were never there."),
                .set_up = [this] { train_with(false); },
                .stage =
                    [this] {
                        return Stage{.figures = {samples(message("Two of its training cards"),
                                                         deck(), Backgrounds::usual),
                                                 dial_picture()},
                                     .buttons = {train_button()},
                                     .reading = {training_score()}};
                    },
                .goal_met = [this] { return gets_all_right(); },
                .solve = [this] { train_at_once(); }};
    }

    LessonStep swap_the_backgrounds() {
        return {.text = message("It also gets 40 new photos right, as long as they are taken in "
                                "the same way. Now we will hold the pen in front of the bookshelf, "
                                "and the eraser in front of the wall."),
                .bet = Bet{message("How many of those will it get right?"),
                           {message("Hardly any"), message("About half"), message("Nearly all")},
                           [this] { return tested().right() / 14; }},
                .goal = message("Test it with the backgrounds swapped."),
                .hint = message("Press “Swap the backgrounds”."),
                .finding =
                    message("It never learned pens and erasers. It learned walls and bookshelves, "
                            "because that was easier. This is called a shortcut. A perfect score "
                            "does not prove that a machine has learned what you meant."),
                .set_up = [this] { begin_trained(false); },
                .stage =
                    [this] {
                        return Stage{.figures = {samples(message("Two of the new cards"), test_,
                                                         swapped_ ? Backgrounds::swapped
                                                                  : Backgrounds::usual),
                                                 dial_picture()},
                                     .buttons = {{"swap", message("Swap the backgrounds"),
                                                  [this] { test_with(!swapped_); }, swapped_}},
                                     .reading = {test_score()}};
                    },
                .goal_met = [this] { return swapped_; },
                .solve = [this] { test_with(true); }};
    }

    LessonStep mend_the_data() {
        return {
            .text = message("The machine did just what it was asked to do: it found a way to get "
                            "its training cards right."),
            .bet =
                Bet{message("What will stop it from taking the shortcut?"),
                    {message("Longer training"), message("More dials"), message("Better photos")},
                    2},
            .goal =
                message("Show it both things in front of both backgrounds, and train it again."),
            .hint = message("Press “Mix the backgrounds”, and then “Start training”."),
            .finding = message("Now the background gives nothing away, so the machine has to look "
                               "at the thing. The bright dials have moved to the middle. We did "
                               "not change the machine at all, only its examples."),
            .set_up = [this] { begin_trained(true); },
            .stage =
                [this] {
                    return Stage{
                        .figures = {four_photos(), dial_picture()},
                        .buttons = {{"mix", message("Mix the backgrounds"),
                                     [this] { train_with(!mixed_); }, mixed_},
                                    train_button()},
                        .reading = {learner().passes == 0 ? training_score() : test_score()}};
                },
            .goal_met = [this] { return gets_all_right() && tested().accuracy() >= 0.9; },
            .solve =
                [this] {
                    train_with(true);
                    train_at_once();
                }};
    }

    void begin_trained(bool swapped) {
        train_with(false);
        train_at_once();
        test_with(swapped);
    }

    /// A pen and an eraser from these cards, each as we see it and as the sensors do.
    [[nodiscard]] Gallery samples(Message title, const Deck& cards, Backgrounds backgrounds) const {
        const auto shown = cards.retinas().first(4);
        const auto heard = responses(learner().machine, shown);
        Gallery gallery{std::move(title)};
        for (const int card : {2, 3}) {
            const int label = cards.label(card);
            const auto answer = heard[card].answer();
            gallery.items.push_back(
                {Illustration(HeldUp{label == 1, before_bookshelf(backgrounds, card)}),
                 verbatim(named(learner().classes[label]))});
            gallery.items.push_back(
                {shown[card],
                 answer ? message("It says: {1}", named(learner().classes[*answer]))
                        : message("What it sees"),
                 answer ? verdict_of(*answer == label) : Verdict::none});
        }
        return gallery;
    }

    [[nodiscard]] Gallery four_photos() const {
        Gallery gallery{message("Four of its training photos")};
        for (int card = 0; card < 4; ++card) {
            gallery.items.push_back({Illustration(
                HeldUp{card % 2 == 1,
                       before_bookshelf(mixed_ ? Backgrounds::mixed : Backgrounds::usual, card)})});
        }
        return gallery;
    }

    [[nodiscard]] int furthest_dial() const {
        std::vector<int> cells(Retina::cells);
        std::iota(cells.begin(), cells.end(), 0);
        return std::ranges::max(cells, {}, [this](int cell) {
            return std::abs(learner().machine.dials().dial(cell).steps);
        });
    }

    [[nodiscard]] Message test_score() const {
        const Evaluation result = tested();
        return swapped_ ? message("New cards, backgrounds swapped: {1} of {2} right",
                                  result.right(), result.cards)
                        : message("New cards, same backgrounds: {1} of {2} right", result.right(),
                                  result.cards);
    }

    void train_with(bool mixed) {
        mixed_ = mixed;
        build_machine(scenes(mixed ? Backgrounds::mixed : Backgrounds::usual, 40, 27),
                      lesson_settings(Wiring::direct, plain_camera));
    }

    void test_with(bool swapped) {
        swapped_ = swapped;
        test_ = Deck(plain_camera,
                     scenes(swapped ? Backgrounds::swapped : Backgrounds::usual, 40, 2).cards);
    }

    [[nodiscard]] Evaluation tested() const { return evaluate(learner(), test_); }

    Deck test_{plain_camera};
    bool mixed_ = false;
    bool swapped_ = false;
};

} // namespace

std::unique_ptr<Lesson> shortcut_lesson() {
    return std::make_unique<Shortcut>();
}

} // namespace mark1
