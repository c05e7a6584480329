#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/exhibit/lessons/machine_lesson.hpp"
#include "mark1/experiments/period_setup.hpp"
#include "mark1/learning/evaluation.hpp"

#include <algorithm>

namespace mark1 {
namespace {

/// The demonstration of 1958: cards with a mark on the left or on the right, each shown once.
class LeftOrRight {
public:
    static constexpr int tries = 50;

    [[nodiscard]] bool done() const { return size_of(shown_) == tries; }

    void show_next() {
        const int side = random_.below(2);
        const int left = 11 * side + random_.below(6);
        Retina card;
        card = with_block(card, left, 6 + random_.below(10), 4, 4);
        learner_.machine.show(card);
        const Response response = learner_.machine.response();
        const bool right = response.answer() == side;
        shown_.push_back({card, {}, verdict_of(right)});
        if (!right) {
            learner_.correct(response, side, Learner::longest_pulse);
            learner_.machine.advance(Learner::longest_pulse);
        }
    }

    [[nodiscard]] Gallery cards() const {
        Gallery gallery{message("Is the mark on the left or on the right?"), shown_};
        gallery.items.resize(tries);
        return gallery;
    }

    [[nodiscard]] int right_of_ten_from(int first) const {
        const auto ten = std::span(shown_).subspan(first, 10);
        return static_cast<int>(std::ranges::count(ten, Verdict::right, &Gallery::Item::verdict));
    }

private:
    Learner learner_ = Learner::fresh({"left", "right"}, period_settings(1));
    Random random_{1, Stream::stimuli};
    std::vector<Gallery::Item> shown_;
};

class Story final : public MachineLesson {
public:
    std::vector<LessonStep> steps() override {
        return {a_nerve_cell(), a_dial(),        left_from_right(), the_alphabet(),
                in_one_piece(), the_long_wait(), billions(),        promises()};
    }

    bool advance(RealTime time) override {
        constexpr std::chrono::milliseconds time_for_a_card{140};
        const bool showing = showing_cards_ && !demonstration_->done();
        for (unspent_ += showing ? time : RealTime{0};
             unspent_ >= time_for_a_card && !demonstration_->done(); unspent_ -= time_for_a_card) {
            demonstration_->show_next();
        }
        return MachineLesson::advance(time) || showing;
    }

private:
    LessonStep a_nerve_cell() {
        return {.text = message("1943. Your brain is made of nerve cells. Two scientists, "
                                "McCulloch and Pitts, describe such a cell as a switch: if enough "
                                "signals come in, it passes one along."),
                .goal = message("Touch the round signals until the cell lights the bulb."),
                .hint = message("Touch two of the three round signals on the left."),
                .finding = message(
                    "One signal was not enough, but two were. The cell adds up what comes in, and "
                    "then says yes or no. That is simple enough to build out of wires."),
                .set_up = [this] { signals_ = {}; },
                .stage =
                    [this] {
                        return Stage{.figures = {NerveCell{message("A nerve cell"), signals_,
                                                           cell_fires(), [this](int signal) {
                                                               signals_[signal] = !signals_[signal];
                                                           }}}};
                    },
                .goal_met = [this] { return cell_fires(); },
                .solve =
                    [this] {
                        signals_ = {true, false, true};
                    }};
    }

    LessonStep a_dial() {
        return {
            .text = message("1957. The psychologist Frank Rosenblatt wonders how a brain learns to "
                            "see. He gives each signal a dial, which sets how much it counts. That "
                            "number is called its weight."),
            .goal = message("Turn the dial until one signal is enough to light the bulb."),
            .hint = message("Push “Dial” to the right, until it is above 1."),
            .finding = message(
                "The same signal now gets a new answer. Rosenblatt's idea is that learning is just "
                "this: turning dials after each mistake. He calls his machine the perceptron."),
            .set_up =
                [this] {
                    cell_ = {{0.5}, 1};
                },
            .stage = [this] { return dial_stage(); },
            .goal_met = [this] { return cell_.fires(std::array{1.0}); },
            .solve = [this] { cell_.weights[0] = 2; }};
    }

    LessonStep left_from_right() {
        return {.text = message("1958. The US Navy shows the idea on a computer that weighs five "
                                "tons. It gets 50 cards, each with a mark on the left or on the "
                                "right, and it is told when it is wrong. Let us repeat the test."),
                .bet = Bet{message("How many of the last ten cards will it get right?"),
                           {message("Hardly any"), message("About half"), message("Nearly all")},
                           [this] { return (last_ten() + 1) / 4; }},
                .goal = message("Show it the 50 cards."),
                .hint = message("Press “Show the cards”, and watch the ticks and crosses."),
                .finding =
                    [this] {
                        return message(
                            "Ours got {1} of the first ten right, and {2} of the last ten. The "
                            "computer of 1958 learned it too, though nobody told it what left "
                            "means. Newspapers promised a machine that would walk and talk.",
                            demonstration_->right_of_ten_from(0), last_ten());
                    },
                .set_up =
                    [this] {
                        demonstration_ = std::make_unique<LeftOrRight>();
                        showing_cards_ = false;
                        unspent_ = {};
                    },
                .stage =
                    [this] {
                        return Stage{
                            .figures = {demonstration_->done() ? StoryPicture::newspaper
                                                               : StoryPicture::computer,
                                        demonstration_->cards()},
                            .buttons = {{"show", message("Show the cards"),
                                         [this] { showing_cards_ = true; }, !showing_cards_}}};
                    },
                .goal_met = [this] { return demonstration_->done(); },
                .solve = [this] { showing_cards_ = true; }};
    }

    LessonStep the_alphabet() {
        return {
            .text = message("1960. Rosenblatt's team has built a real machine, the Mark I. It has "
                            "a camera, 400 light sensors and 512 dials. Each time it reads a "
                            "letter wrong, motors turn the dials."),
            .bet = Bet{message("How many of the 26 letters can it learn?"),
                       {message("About five"), message("About half"), message("All or nearly all")},
                       [this] { return evaluate(learner(), deck()).right() / 9; }},
            .goal = message("Train it on the alphabet."),
            .hint = message("Press “Start training”, and wait until it stops."),
            .finding =
                [this] {
                    return message("Ours reads {1} of 26. The real machine learned the whole "
                                   "alphabet in one style of lettering. When a second style was "
                                   "added, it was right 85 times in 100.",
                                   evaluate(learner(), deck()).right());
                },
            .set_up = [this] { begin_the_alphabet(); },
            .stage =
                [this] {
                    return training_stage(
                        RoomState::of(learner(), machine_in_view(), console().pad().face()),
                        marked_cards(message("Its cards"), false));
                },
            .goal_met = [this] { return training_over(); },
            .solve = [this] { train_at_once(); }};
    }

    LessonStep in_one_piece() {
        return {.text = message("1969. Two scientists, Minsky and Papert, write a book about what "
                                "such machines can learn. Here is one of their puzzles. A small "
                                "child can tell which shapes are in one piece."),
                .bet = Bet{message("Can the machine learn all four?"),
                           {message("Yes"), message("No")},
                           [this] { return gets_all_right() ? 0 : 1; }},
                .goal = message("Let the machine try."),
                .hint = message("Press “Start training”, and wait until it stops."),
                .finding = message(
                    "It never can. The answer depends on the left and right ends at once, but each "
                    "dial is wired to just a small patch of the card. The promises had been too "
                    "large, and people stopped paying for the research."),
                .set_up =
                    [this] {
                        build_machine(
                            {{"two pieces", "one piece"}, three_line_figures(18)->cards()},
                            lesson_settings(Wiring::random, plain_camera));
                    },
                .stage =
                    [this] {
                        return training_stage(marked_cards(message("Its four cards"), true),
                                              dial_picture());
                    },
                .goal_met = [this] { return training_over(); },
                .solve = [this] { train_at_once(); }};
    }

    static LessonStep the_long_wait() {
        return {.text = message("Rosenblatt died in a boating accident in 1971. To learn harder "
                                "things, a machine needed many layers of dials, each building on "
                                "the one before. But how could they all be taught?"),
                .bet = Bet{message("How long after 1969 did such a machine win a big contest at "
                                   "naming things in photos?"),
                           {message("17 years"), message("43 years"), message("55 years")},
                           1},
                .finding =
                    message("In 1986, a way to teach all the layers became widely known. It is "
                            "called backpropagation. In 2012, such a machine won, with the help of "
                            "chips made for computer games. We call it a neural network."),
                .stage = [] { return Stage{.figures = {StoryPicture::layers}}; }};
    }

    LessonStep billions() {
        return {.text = message("Today the dials are numbers in a computer, but they are still "
                                "adjusted after mistakes. Suppose that we built them as real "
                                "dials, in a row of cabinets, with 512 in each metre."),
                .bet = Bet{message("How long would the row be for a large chatbot?"),
                           {message("Across a country"), message("Almost to the Moon"),
                            message("Past the Sun")},
                           1},
                .goal = message("Turn over the two hidden pictures."),
                .hint = message("Touch each of the two question marks."),
                .finding = message("A large chatbot of 2020 had 175 billion weights, which is 340 "
                                   "million times as many as the Mark I. Each of them still does "
                                   "what one dial did: it says how much one signal counts."),
                .set_up =
                    [this] {
                        turned_ = {true, false, false};
                    },
                .stage = [this] { return Stage{.figures = {rows_of_racks()}}; },
                .goal_met = [this] { return turned_[1] && turned_[2]; },
                .solve = [this] { turned_.fill(true); }};
    }

    static LessonStep promises() {
        return {.text = message("In 1958, a machine told left from right, and newspapers said that "
                                "it would soon walk and talk. Today machines do talk, and people "
                                "make new promises about what AI will soon do."),
                .bet = Bet{message("What do the promises of 1958 have in common with today's?"),
                           {message("They run ahead of the facts"),
                            message("They come true in the end"), message("Nothing at all")},
                           Bet::matter_of_opinion},
                .finding =
                    message("People disagree, so ask your neighbour too. The result of 1958 was "
                            "real, but talking took over 60 years more. When you hear a promise "
                            "about AI, ask: what has been shown, and what is only hoped for?"),
                .stage = [] {
                    return Stage{.figures = {StoryPicture::newspaper, StoryPicture::chatbot}};
                }};
    }

    [[nodiscard]] bool cell_fires() const { return std::ranges::count(signals_, true) >= 2; }
    [[nodiscard]] int last_ten() const {
        return demonstration_->right_of_ten_from(LeftOrRight::tries - 10);
    }

    Stage dial_stage() {
        const std::array signal{1.0};
        const bool lit = cell_.fires(signal);
        const std::vector sliders{slider("dial", message("Dial"), cell_.weights[0], 0, 3, 0.5)};
        PerceptronDiagram diagram{
            .full_turn = 3,
            .answer = PerceptronDiagram::Answer{lit ? message("yes: 1") : message("no: 0"),
                                                lit ? Thing::lamp_on : Thing::lamp_off},
            .threshold = cell_.threshold,
            .turn = turning(sliders)};
        diagram.work_out(cell_, {message("signal")}, signal);
        return {.figures = {StoryPicture::rosenblatt, diagram}, .sliders = sliders};
    }

    void begin_the_alphabet() {
        CardSet letters;
        for (const Retina& letter : alphabet(0)) {
            letters.cards.push_back(card_showing(letter, size_of(letters.classes)));
            letters.classes.emplace_back(1, static_cast<char>('A' + size_of(letters.classes)));
        }
        Settings settings = lesson_settings(Wiring::random, plain_camera);
        settings.coding = Coding::binary;
        build_machine(std::move(letters), settings);
        lay_card(deck().cards().front());
    }

    Stage training_stage(Figure first, Figure second) {
        return {.figures = {std::move(first), std::move(second)},
                .buttons = {train_button()},
                .reading = {training_score()}};
    }

    Gallery rows_of_racks() {
        Gallery gallery{
            {},
            {{Illustration(RowOfRacks::across_a_room), message("1960: 512 dials, 1 metre")},
             {Illustration(RowOfRacks::to_the_next_town), message("2012: 60 million, 117 km")},
             {Illustration(RowOfRacks::to_the_moon), message("2020: 175 billion, 340 000 km")}},
            1,
            [this](int place) { turned_[place] = true; }};
        if (!turned_[1]) {
            gallery.items[1] = {{}, message("The contest winner of 2012")};
        }
        if (!turned_[2]) {
            gallery.items[2] = {{}, message("A large chatbot")};
        }
        return gallery;
    }

    std::array<bool, 3> signals_{};
    Perceptron cell_;
    std::unique_ptr<LeftOrRight> demonstration_;
    bool showing_cards_ = false;
    RealTime unspent_{0};
    std::array<bool, 3> turned_{};
};

} // namespace

std::unique_ptr<Lesson> story_lesson() {
    return std::make_unique<Story>();
}

} // namespace mark1
