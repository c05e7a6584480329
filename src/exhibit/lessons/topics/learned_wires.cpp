#include "mark1/exhibit/lessons/lesson.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"
#include "mark1/learning/trainer.hpp"

#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/support/background_task.hpp"

#include <algorithm>
#include <cmath>

namespace mark1 {
namespace {

/// A machine that learns the ten digits, a few milliseconds in each frame.
class DigitReader {
public:
    explicit DigitReader(bool replug)
        : learner_(Learner::fresh(digits().classes, settings_for(replug))) {}
    DigitReader(const DigitReader&) = delete;
    DigitReader& operator=(const DigitReader&) = delete;

    static const CardSet& digits() {
        static const CardSet set = read_bundled("digits", Part::training);
        return set;
    }

    void start() {
        if (!task_) {
            task_.emplace(runner_, train());
        }
    }

    /// Returns whether it was at work.
    bool advance(RealTime time) {
        const bool at_work = task_ && !task_->finished();
        // Each round's moves stay up for long enough to be seen.
        held_ -= time;
        if (held_ > RealTime{0}) {
            return at_work;
        }
        const Plugboard before = learner_.machine.plugboard();
        runner_.work_for(std::chrono::milliseconds{10});
        if (before.identity() != learner_.machine.plugboard().identity()) {
            before_moves_ = before;
            held_ = std::chrono::milliseconds{300};
        }
        return at_work;
    }

    [[nodiscard]] LampWires wires_of(int unit) const {
        return {learner_.machine.plugboard().units()[unit], std::nullopt,
                before_moves_ && !finished() ? std::optional(before_moves_->units()[unit])
                                             : std::nullopt};
    }

    [[nodiscard]] bool started() const { return task_.has_value(); }
    [[nodiscard]] bool finished() const { return right_.has_value(); }
    /// Of a hundred new digits.
    [[nodiscard]] int right() const { return right_.value_or(0); }
    /// How many of a digit's lamps are lit for it clearly more, or less, often than for the others.
    [[nodiscard]] int useful_lamps(int digit) const { return useful_lamps_[digit]; }
    [[nodiscard]] std::span<const AUnit> lamps_for(int digit) const {
        const UnitRange range = learner_.machine.r_units().source_set(digit);
        return learner_.machine.plugboard().units().subspan(range.first, range.last - range.first);
    }
    [[nodiscard]] const Learner& learner() const { return learner_; }
    [[nodiscard]] Message status() const {
        if (finished()) {
            return message("It reads {1} of 100 new digits right.", right());
        }
        return started() ? message("Training: round {1} of {2}", learner_.passes, passes)
                         : message("It has not been trained yet.");
    }

private:
    static constexpr int passes = 40;

    static Settings settings_for(bool replug) {
        Settings settings;
        settings.wiring.patch = WiringPlan::anywhere;
        settings.replug = replug;
        return settings;
    }

    [[nodiscard]] int count_useful_lamps(int digit, const Deck& deck) const {
        constexpr double clear_difference = 0.25;
        std::vector<Retina> own;
        std::vector<Retina> others;
        for (int card = 0; card < deck.size(); ++card) {
            (deck.label(card) == digit ? own : others).push_back(deck.retinas()[card]);
        }
        const auto for_own = SlicedRetinas(own).firing_counts(lamps_for(digit));
        const auto for_others = SlicedRetinas(others).firing_counts(lamps_for(digit));
        int useful = 0;
        for (std::size_t lamp = 0; lamp < for_own.size(); ++lamp) {
            const double difference =
                1.0 * for_own[lamp] / size_of(own) - 1.0 * for_others[lamp] / size_of(others);
            useful += std::abs(difference) >= clear_difference ? 1 : 0;
        }
        return useful;
    }

    Steps<> train() {
        const Camera camera = learner_.settings.aids.camera();
        const Deck deck = co_await Deck::expose_in_steps(camera, digits().cards, Threads{});
        Practice practice(passes);
        co_await practise_in_steps(learner_, deck, std::move(practice));
        for (int digit = 0; digit < size_of(useful_lamps_); ++digit) {
            useful_lamps_[digit] = count_useful_lamps(digit, deck);
        }
        co_yield ShareDone{};
        std::vector<Card> new_cards = read_bundled("digits", Part::test).cards;
        const Deck unseen = co_await Deck::expose_in_steps(camera, std::move(new_cards), Threads{});
        const Evaluation result = co_await evaluate_in_steps(learner_, unseen);
        right_ = static_cast<int>(std::lround(100 * result.accuracy()));
    }

    Learner learner_;
    std::optional<Plugboard> before_moves_;
    RealTime held_{0};
    std::optional<int> right_;
    std::array<int, 10> useful_lamps_{};
    SlicedRunner runner_;
    std::optional<BackgroundTask<>> task_;
};

class LearnedWires final : public Lesson {
public:
    std::vector<LessonStep> steps() override {
        return {wires_by_chance(), wires_that_learn(), look_at_the_wires(), on_to_today()};
    }

    bool advance(RealTime time) override {
        const bool first_moved = by_chance_ && by_chance_->advance(time);
        return (replugging_ && replugging_->advance(time)) || first_moved;
    }

private:
    LessonStep wires_by_chance() {
        return {
            .text =
                message("In the Mark I, random wires run from the light sensors to 512 lamps, and "
                        "each lamp has a dial. A lamp is drawn here as an orange ring. Ink on its "
                        "gold wires lights it, and ink on its blue wires keeps it dark."),
            .bet =
                Bet{message("How many of 100 new digits will it read right?"),
                    {message("Fewer than 30"), message("From 30 to 90"), message("More than 90")},
                    [this] {
                        return (by_chance_->right() >= 30 ? 1 : 0) +
                               (by_chance_->right() > 90 ? 1 : 0);
                    }},
            .goal = message("Train it on 600 digits. About 50 of the lamps work for each digit."),
            .hint = message("Press “Start training”."),
            .finding = message("That is far better than guessing, which would give 10. But no wire "
                               "has moved. Many lamps light up just as often for one digit as for "
                               "another, so their dials are wasted."),
            .set_up = [this] { by_chance_ = std::make_unique<DigitReader>(false); },
            .stage = [this] { return training_stage(*by_chance_); },
            .goal_met = [this] { return by_chance_->finished(); },
            .solve = [this] { by_chance_->start(); }};
    }

    LessonStep wires_that_learn() {
        return {
            .text = message("Now we add something that the real Mark I could not do. After each "
                            "round, every lamp may plug in one more wire (white) or pull one out "
                            "(red), if that makes for fewer mistakes."),
            .bet =
                Bet{message("It still has 512 dials. How many more of the 100 will it get right?"),
                    {message("Fewer than 5"), message("From 5 to 20"), message("More than 20")},
                    [this] {
                        const int gain = replugging_->right() - by_chance_->right();
                        return (gain >= 5 ? 1 : 0) + (gain > 20 ? 1 : 0);
                    }},
            .goal = message("Train it again, and watch the wires move."),
            .hint = message("Press “Start training”."),
            .finding =
                [this] {
                    return message("With random wires it read {1} of 100. With wires that it "
                                   "picked itself, it reads {2}. It has learned what to look for, "
                                   "and not only how much each thing counts.",
                                   by_chance_->right(), replugging_->right());
                },
            .set_up =
                [this] {
                    keep_training(by_chance_, false);
                    replugging_ = std::make_unique<DigitReader>(true);
                },
            .stage = [this] { return training_stage(*replugging_); },
            .goal_met = [this] { return both_finished(); },
            .solve = [this] { replugging_->start(); }};
    }

    LessonStep look_at_the_wires() {
        return {.text = message("Here are six lamps that work for one digit, before and after they "
                                "moved their wires. We call a lamp useful if it behaves clearly "
                                "differently for that digit than for the others."),
                .goal = message("Compare the wires for three different digits."),
                .hint = message("Press “Next digit” twice."),
                .finding = message(
                    "You might expect neat strokes, but the learned wires are a sprinkle of dots "
                    "with a few clumps. Yet far more of their lamps are useful. What a "
                    "machine learns can work well, and still be hard for people to read."),
                .set_up =
                    [this] {
                        keep_training(by_chance_, false);
                        keep_training(replugging_, true);
                        digits_seen_ = 0;
                    },
                .stage = [this] { return comparing_stage(); },
                .goal_met = [this] { return digits_seen_ >= 2 && both_finished(); },
                .solve = [this] { digits_seen_ = 2; }};
    }

    static LessonStep on_to_today() {
        return {.text = message("Today's AI has many rows of such lamps, one after another, called "
                                "layers. In the first layer they look for small edges, in the next "
                                "for shapes like eyes and ears, and in the last for a whole cat."),
                .bet = Bet{message("Who decides what each layer looks for?"),
                           {message("The programmers"), message("Chance"), message("The training")},
                           2},
                .finding =
                    message("After each mistake, a method called backpropagation works backwards "
                            "through the layers, and turns every dial a little. Learning what to "
                            "look for is the great step from the Mark I to today's AI."),
                .stage = [] { return Stage{.figures = {StoryPicture::layers}}; }};
    }

    /// For a pupil who has skipped the step that trains it.
    static void keep_training(std::unique_ptr<DigitReader>& reader, bool replug) {
        if (!reader) {
            reader = std::make_unique<DigitReader>(replug);
        }
        reader->start();
    }

    [[nodiscard]] bool both_finished() const {
        return by_chance_->finished() && replugging_->finished();
    }

    static const Card& card_of_digit(int digit, int which = 0) {
        const auto& cards = DigitReader::digits().cards;
        auto card = std::ranges::find(cards, digit, &Card::label);
        for (; which > 0; --which) {
            card = std::ranges::find(card + 1, cards.end(), digit, &Card::label);
        }
        return *card;
    }

    static Stage training_stage(DigitReader& reader) {
        constexpr int shown = 12;
        const Plugboard& plugboard = reader.learner().machine.plugboard();
        Gallery cards{message("Some of its cards")};
        Gallery lamps{message("The wires of twelve of its lamps")};
        for (int place = 0; place < shown; ++place) {
            cards.items.push_back({card_of_digit(place % 10, place / 10)});
            lamps.items.push_back({reader.wires_of(place * plugboard.size() / shown)});
        }
        return {.figures = {cards, lamps},
                .buttons = {{"train", message("Start training"), [&reader] { reader.start(); },
                             !reader.started()}},
                .reading = {reader.status()}};
    }

    [[nodiscard]] int digit_shown() const { return digits_seen_ % 10; }

    Stage comparing_stage() {
        constexpr int compared = 6;
        const int digit = digit_shown();
        Gallery before{message("Random wires. Useful lamps: {1}", by_chance_->useful_lamps(digit)),
                       {},
                       compared};
        Gallery after{message("Learned wires. Useful lamps: {1}", replugging_->useful_lamps(digit)),
                      {},
                      compared};
        const auto random = by_chance_->lamps_for(digit);
        const auto learned = replugging_->lamps_for(digit);
        for (std::size_t lamp = 0; lamp < random.size() && size_of(after.items) < compared;
             ++lamp) {
            if (random[lamp] != learned[lamp]) {
                before.items.push_back({LampWires{random[lamp], card_of_digit(digit)}});
                after.items.push_back({LampWires{learned[lamp], card_of_digit(digit)}});
            }
        }
        return {.figures = {before, after},
                .buttons = {{"digit", message("Next digit"), [this] { ++digits_seen_; }, true}},
                .reading = both_finished() ? message("The digit {1} has {2} lamps in all.", digit,
                                                     random.size())
                                           : replugging_->status()};
    }

    std::unique_ptr<DigitReader> by_chance_;
    std::unique_ptr<DigitReader> replugging_;
    int digits_seen_ = 0;
};

} // namespace

std::unique_ptr<Lesson> learned_wires_lesson() {
    return std::make_unique<LearnedWires>();
}

} // namespace mark1
