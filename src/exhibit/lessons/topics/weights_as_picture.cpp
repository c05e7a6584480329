#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/exhibit/lessons/machine_lesson.hpp"
#include "mark1/files/sets.hpp"

#include <set>

namespace mark1 {
namespace {

class WeightsAsPicture final : public MachineLesson {
public:
    std::vector<LessonStep> steps() override { return {train_it(), read_the_dials(), fool_it()}; }

private:
    LessonStep train_it() {
        return {
            .text = message("This machine has 400 light sensors, and one dial for each. It will "
                            "learn to tell a handwritten 1 from a 0. A dial turns gold if ink "
                            "there speaks for a 1, and blue if it speaks for a 0."),
            .bet = Bet{message("Where will the gold dials be?"),
                       {message("In the middle"), message("In a ring"), message("In the corners")},
                       [this] {
                           return std::abs(highest_dial(learner().machine) % Retina::side -
                                           Retina::side / 2) < 3
                                      ? 0
                                      : 1;
                       }},
            .goal = message("Train it on the zeros and ones."),
            .hint = message("Press “Start training”, and watch the dials."),
            .finding = message("The dials have become a picture: gold in the middle, where a 1 has "
                               "its stroke, and blue on both sides, where a 0 has its ring. It has "
                               "kept none of the cards. This picture is all that it remembers."),
            .set_up = [this] { begin_untrained(); },
            .stage = [this] { return training_stage(); },
            .goal_met = [this] { return gets_all_right(); },
            .solve = [this] { begin_trained(); }};
    }

    LessonStep read_the_dials() {
        return {.text =
                    message("Each dial belongs to the light sensor in the same place. Gold dials "
                            "have been turned up, blue dials down, and some have never moved."),
                .goal = message("Touch one gold dial, one blue dial and one that has never moved."),
                .hint = message("Try the gold in the middle, the blue beside it, and a corner."),
                .finding = message("A weight above zero speaks for a 1, and a weight below zero "
                                   "speaks for a 0. The corners never had any ink, so their "
                                   "weights are still zero, and they have no say."),
                .set_up = [this] { begin_trained(); },
                .stage = [this] { return dials_stage(); },
                .goal_met = [this] { return kinds_.size() == 3; },
                .solve =
                    [this] {
                        for (int cell = 0; cell < Retina::cells; ++cell) {
                            pick(cell);
                        }
                        pick(highest_dial(learner().machine));
                    }};
    }

    LessonStep fool_it() {
        return {
            .text = message("It gets every training card right. Now you are the one who draws. "
                            "Touch a light sensor to switch it on."),
            .bet =
                Bet{message("How many pixels does it take to make it say 1?"),
                    {message("Three or fewer"), message("About twenty"), message("A whole stroke")},
                    0},
            .goal = message("Make it say 1 with as few pixels as you can."),
            .hint = message("Touch one of the brightest gold dials."),
            .finding = message("No person would call that a 1. The machine does not know what a 1 "
                               "is. It only adds up the dials under the ink. Today's AI can also "
                               "be fooled by pictures that would fool no person."),
            .set_up = [this] { begin_trained(); },
            .stage = [this] { return drawing_stage(); },
            .goal_met =
                [this] {
                    const Machine machine = machine_in_view();
                    return machine.response().answer() == 1 && machine.retina().lit_count() <= 3;
                },
            .solve =
                [this] {
                    begin_trained();
                    console().edit_card().flip_cell(highest_dial(learner().machine));
                }};
    }

    [[nodiscard]] Gallery some_cards() const {
        Gallery gallery{message("Some of its cards")};
        for (const Card& card : std::span(deck().cards()).first(12)) {
            gallery.items.push_back({card});
        }
        return gallery;
    }

    Stage training_stage() {
        return {.figures = {some_cards(), dial_picture()},
                .buttons = {train_button()},
                .reading = {training_score()}};
    }

    Stage dials_stage() {
        DialPicture dials = dial_picture();
        dials.picked = picked_;
        dials.touch = [this](int cell) { pick(cell); };
        const int steps = picked_ ? steps_of(*picked_) : 0;
        const std::array meanings{message("This dial is turned down, so ink here speaks for a 0."),
                                  message("This dial is at zero, so ink here has no say."),
                                  message("This dial is turned up, so ink here speaks for a 1.")};
        return {.figures = {some_cards(), dials},
                .reading = {picked_ ? meanings[sign_of(steps) + 1] : message("Touch a dial.")}};
    }

    Stage drawing_stage() {
        DialPicture dials = dial_picture();
        dials.picked = picked_;
        dials.touch = [this](int cell) {
            picked_ = cell;
            console().edit_card().flip_cell(cell);
        };
        const Machine& machine = dials.machine;
        const auto answer = machine.response().answer();
        return {.figures = {RetinaPicture{message("The 400 light sensors"), machine.retina(),
                                          dials.touch},
                            dials},
                .reading = {
                    answer ? message("The dials under the ink add up to {1}, so it says {2}.",
                                     volts(machine.sum(0)), *answer)
                           : message("The dials under the ink add up to 0, so it does not know.")}};
    }

    static int sign_of(int steps) {
        return static_cast<int>(steps > 0) - static_cast<int>(steps < 0);
    }

    void begin_untrained() {
        const std::vector<std::string> classes{"0", "1"};
        build_machine({classes, read_bundled("digits", Part::training).cards_of(classes)},
                      lesson_settings(Wiring::direct, {}));
        kinds_.clear();
        picked_.reset();
    }

    void begin_trained() {
        begin_untrained();
        train_at_once();
    }

    [[nodiscard]] int steps_of(int cell) const {
        return learner().machine.dials().dial(cell).steps;
    }

    void pick(int cell) {
        picked_ = cell;
        kinds_.insert(sign_of(steps_of(cell)));
    }

    std::optional<int> picked_;
    std::set<int> kinds_;
};

} // namespace

std::unique_ptr<Lesson> weights_as_picture_lesson() {
    return std::make_unique<WeightsAsPicture>();
}

} // namespace mark1
