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
        return {.text = message("In this schoolbook wiring, each photocell has a dial of its own. "
                                "So the 400 weights form a picture. What will it look like when "
                                "the machine has learned 0 from 1?"),
                .goal = message("Train it on handwritten zeros and ones."),
                .hint = message("Press “Train itself”, and watch the dials."),
                .set_up = [this] { begin_untrained(); },
                .stage = [this] { return training_stage(); },
                .goal_met = [this] { return learned(); },
                .solve = [this] { begin_trained(); }};
    }

    LessonStep read_the_dials() {
        return {
            .text = message(
                "A dial turned right, in gold, is positive: its pixel speaks for “1”. A dial "
                "turned left, in blue, is negative: it speaks against. A dial at zero has no say."),
            .goal = message("Touch one dial of each kind."),
            .hint = message("Try the middle, the ring round it, and a corner."),
            .set_up = [this] { begin_trained(); },
            .stage = [this] { return dials_stage(); },
            .goal_met = [this] { return kinds_.size() == 3; },
            .solve =
                [this] {
                    for (int cell = 0; cell < Retina::cells; ++cell) {
                        pick(cell);
                    }
                    pick(highest_dial());
                }};
    }

    LessonStep fool_it() {
        return {
            .text = message("The machine has no idea what a 1 is. It only adds up the dials under "
                            "the ink. So you can fool it."),
            .goal = message("Make it answer “1” with three pixels or fewer."),
            .hint = message("Touch the retina where the dials are gold."),
            .set_up = [this] { begin_trained(); },
            .stage =
                [this] {
                    return answer_stage(
                        [this](int cell) { console().edit_card().flip_cell(cell); });
                },
            .goal_met =
                [this] {
                    const Machine machine = machine_in_view();
                    return machine.response().answer() == 1 && machine.retina().lit_count() <= 3;
                },
            .solve =
                [this] {
                    begin_trained();
                    console().edit_card().flip_cell(highest_dial());
                }};
    }

    [[nodiscard]] Stage answer_stage(const std::function<void(int cell)>& touch) const {
        const Machine machine = machine_in_view();
        CellGrid retina = CellGrid::of(message("Retina"), machine.retina());
        retina.touch = touch;
        const auto answer = machine.response().answer();
        return {.figures = {retina,
                            DialPicture{message("The 400 dials"), machine, std::nullopt, touch}},
                .arithmetic = {answer
                                   ? message("The lit dials add up to {1} V, so it answers “{2}”.",
                                             volts(machine.sum(0)), *answer)
                                   : message("The lit dials add up to 0 V, so it does not know.")}};
    }

    Stage training_stage() {
        Stage stage = answer_stage(nullptr);
        stage.buttons = {train_button()};
        stage.arithmetic.push_back(training_score());
        return stage;
    }

    Stage dials_stage() {
        const int steps = picked_ ? steps_of(*picked_) : 0;
        const std::array meanings{message("speaks against “1”"), message("has no say"),
                                  message("speaks for “1”")};
        return {.figures = {DialPicture{message("The 400 dials"), machine_in_view(), picked_,
                                        [this](int cell) { pick(cell); }}},
                .arithmetic = {picked_ ? message("This dial is at {1} V: its pixel {2}.",
                                                 volts(steps), meanings[sign_of(steps) + 1])
                                       : Message{},
                               message("Kinds found: {1} of 3", kinds_.size())}};
    }

    static int sign_of(int steps) {
        return static_cast<int>(steps > 0) - static_cast<int>(steps < 0);
    }

    void begin_untrained() {
        const std::vector<std::string> classes{"0", "1"};
        set_up({classes, read_bundled("digits", Part::training).cards_of(classes)}, Wiring::direct,
               {});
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

    [[nodiscard]] int highest_dial() const {
        int highest = 0;
        for (int cell = 0; cell < Retina::cells; ++cell) {
            highest = steps_of(cell) > steps_of(highest) ? cell : highest;
        }
        return highest;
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
