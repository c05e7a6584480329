#include "mark1/exhibit/lessons/machine_lesson.hpp"
#include "mark1/learning/evaluation.hpp"

namespace mark1 {
namespace {

constexpr Camera unaided{false, false};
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
            light_block(retina, column, top + shelf_height - height, 1, height - skirting);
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
        light_block(retina, left + (left - border) / 2, top + (top - border) / 2, 6, 5);
    }
    for (int along = 0; along < 7 && !eraser; ++along) {
        light_block(retina, left + along, top + 7 - along, 1, 1);
    }
    return retina;
}

CardSet scenes(Backgrounds backgrounds, int count, std::uint64_t seed) {
    Random random(seed, Stream::dealing);
    CardSet set{{"pen", "eraser"}, {}};
    for (int card = 0; card < count; ++card) {
        const bool eraser = card % 2 == 1;
        const bool bookshelf = backgrounds == Backgrounds::mixed
                                   ? card / 2 % 2 == 1
                                   : eraser == (backgrounds == Backgrounds::usual);
        set.cards.push_back(card_of(scene(eraser, bookshelf, random), card % 2));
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
        return {.text = message("Someone photographed a pen before a plain wall, and an eraser "
                                "before a bookshelf. Our pictures of that are made up, but the "
                                "training is real. Which dials will turn the furthest?"),
                .goal = message("Train it to tell the pen from the eraser."),
                .hint = message("Press “Train itself”. Then look at the edge of the dials."),
                .set_up = [this] { train_with(false); },
                .stage = [this] { return training_stage(); },
                .goal_met = [this] { return learned(); },
                .solve =
                    [this] {
                        train_with(false);
                        train_at_once();
                    }};
    }

    LessonStep swap_the_backgrounds() {
        return {.text = message("It gets every card right. But has it learned pens and erasers? "
                                "Test it with new pictures, with the backgrounds swapped."),
                .goal = message("Swap the backgrounds, and read the test's score."),
                .hint = message("It took a shortcut: the background was easier to learn."),
                .set_up =
                    [this] {
                        train_with(false);
                        train_at_once();
                        test_with(false);
                    },
                .stage = [this] { return testing_stage(); },
                .goal_met = [this] { return swapped_; },
                .solve = [this] { test_with(true); }};
    }

    LessonStep mend_the_data() {
        return {.text = message(
                    "The rule is not at fault: the data is. If both things appear before both "
                    "backgrounds, the background tells nothing, and it must look at the thing."),
                .goal = message("Mend the data, train again, and pass the swapped test."),
                .hint = message("Press “Mix the backgrounds”, then “Train itself”."),
                .set_up =
                    [this] {
                        train_with(false);
                        train_at_once();
                        test_with(true);
                    },
                .stage = [this] { return mending_stage(); },
                .goal_met = [this] { return learned() && tested().accuracy() >= 0.9; },
                .solve =
                    [this] {
                        train_with(true);
                        train_at_once();
                    }};
    }

    /// A pen and an eraser from these cards, and the dials.
    [[nodiscard]] Stage stage_showing(const Deck& cards) const {
        const Machine machine = machine_in_view();
        const auto shown = cards.retinas().first(4);
        const auto heard = responses(machine, shown);
        Stage stage;
        for (const int card : {2, 3}) {
            const Argument name = named(learner().classes[cards.label(card)]);
            const auto answer = heard[card].answer();
            stage.figures.emplace_back(CellGrid::of(
                answer ? message("{1}: it says {2}", name, named(learner().classes[*answer]))
                       : verbatim(name),
                shown[card]));
        }
        stage.figures.emplace_back(DialPicture{message("The 400 dials"), machine});
        std::array<int, 2> furthest{};
        for (int cell = 0; cell < Retina::cells; ++cell) {
            int& record = furthest[in_background(cell) ? 1 : 0];
            record = std::max(record, std::abs(machine.dials().dial(cell).steps));
        }

        stage.arithmetic = {training_score(),
                            message("Largest weight: {1} V in the background, {2} V on the thing",
                                    volts(furthest[1]), volts(furthest[0]))};
        return stage;
    }

    Stage training_stage() {
        Stage stage = stage_showing(deck());
        stage.buttons = {train_button()};
        return stage;
    }

    Stage testing_stage() {
        Stage stage = stage_showing(test_);
        stage.arithmetic.push_back(test_score());
        stage.buttons = {
            {"swap", message("Swap the backgrounds"), [this] { test_with(!swapped_); }, swapped_}};
        return stage;
    }

    Stage mending_stage() {
        Stage stage = training_stage();
        stage.arithmetic.push_back(test_score());
        stage.buttons.push_back(
            {"mix", message("Mix the backgrounds"), [this] { train_with(!mixed_); }, mixed_});
        return stage;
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
        set_up(scenes(mixed ? Backgrounds::mixed : Backgrounds::usual, 40, 27), Wiring::direct,
               unaided);
    }

    void test_with(bool swapped) {
        swapped_ = swapped;
        test_ =
            Deck(unaided, scenes(swapped ? Backgrounds::swapped : Backgrounds::usual, 40, 2).cards);
    }

    [[nodiscard]] Evaluation tested() const { return evaluate(learner(), test_); }

    Deck test_{unaided};
    bool mixed_ = false;
    bool swapped_ = false;
};

} // namespace

std::unique_ptr<Lesson> shortcut_lesson() {
    return std::make_unique<Shortcut>();
}

} // namespace mark1
