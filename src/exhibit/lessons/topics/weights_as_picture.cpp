#include "mark1/exhibit/lessons/machine_lesson.hpp"
#include "mark1/files/sets.hpp"

#include <set>

namespace mark1 {
namespace {

class WeightsAsPicture final : public MachineLesson {
public:
    [[nodiscard]] std::vector<LessonStep> steps() const override {
        return {{message("In this schoolbook wiring, each photocell has a dial of its own. So the "
                         "400 weights form a picture. "
                         "What will it look like when the machine has learned 0 from 1?"),
                 message("Train it on handwritten zeros and ones."),
                 message("Press “Train itself”, and watch the dials.")},
                {message("A dial turned right, in gold, is positive: its pixel speaks for “1”. A "
                         "dial turned left, in blue, is "
                         "negative: it speaks against. A dial at zero has no say."),
                 message("Touch one dial of each kind."),
                 message("Try the middle, the ring round it, and a corner.")},
                {message("The machine has no idea what a 1 is. It only adds up the dials under the "
                         "ink. So you can fool it."),
                 message("Make it answer “1” with three pixels or fewer."),
                 message("Touch the retina where the dials are gold.")}};
    }

    Stage stage() override {
        const Machine machine = console().machine_in_view();
        CellGrid retina = CellGrid::of(message("Retina"), machine.retina());
        DialPicture dials{message("The 400 dials"), machine, picked_};
        Stage stage;
        const auto volts = [](std::int64_t steps) {
            return decimal(static_cast<double>(steps) * Dial::stop_volts / Dial::stop, 1);
        };
        const auto answer = machine.response().answer();
        stage.arithmetic = {answer ? message("The lit dials add up to {1} V, so it answers “{2}”.",
                                             volts(machine.sum(0)), *answer)
                                   : message("The lit dials add up to 0 V, so it does not know.")};
        if (step() == 0) {
            stage.buttons = {train_button()};
            stage.arithmetic.push_back(training_score());
        } else if (step() == 1) {
            dials.touch = [this](int cell) { pick(cell); };
            const int steps = picked_ ? machine.dials().dial(*picked_).steps : 0;
            const std::array meanings{message("speaks against “1”"), message("has no say"),
                                      message("speaks for “1”")};
            stage.arithmetic = {picked_ ? message("This dial is at {1} V: its pixel {2}.",
                                                  volts(steps), meanings[sign_of(steps) + 1])
                                        : Message{},
                                message("Kinds found: {1} of 3", kinds_.size())};
        } else {
            retina.touch = dials.touch = [this](int cell) { console().flip_cell(cell); };
        }
        stage.figures =
            step() == 1 ? std::vector<Figure>{dials} : std::vector<Figure>{retina, dials};
        return stage;
    }

    [[nodiscard]] bool goal_met() const override {
        const Machine machine = console().machine_in_view();
        return std::array{learned(), kinds_.size() == 3,
                          machine.response().answer() == 1 &&
                              machine.retina().lit_count() <= 3}[step()];
    }

    void solve() override {
        prepare();
        train_at_once();
        const Potentiometers& dials = console().session().learner.machine.dials();
        int highest = 0;
        for (int cell = 0; cell < Retina::cells; ++cell) {
            highest = dials.dial(cell).steps > dials.dial(highest).steps ? cell : highest;
            kinds_.insert(sign_of(dials.dial(cell).steps));
        }
        if (step() == 1) {
            pick(highest);
        } else if (step() == 2) {
            console().flip_cell(highest);
        }
    }

private:
    static int sign_of(int steps) {
        return static_cast<int>(steps > 0) - static_cast<int>(steps < 0);
    }

    void prepare() override {
        const std::vector<std::string> classes{"0", "1"};
        set_up({classes, read_bundled("digits", Part::training).cards_of(classes)}, Wiring::direct,
               {});
        if (step() > 0) {
            train_at_once();
        }
        kinds_.clear();
        picked_.reset();
    }

    void pick(int cell) {
        picked_ = cell;
        kinds_.insert(sign_of(console().session().learner.machine.dials().dial(cell).steps));
    }

    std::optional<int> picked_;
    std::set<int> kinds_;
};

} // namespace

std::unique_ptr<Lesson> weights_as_picture_lesson() {
    return std::make_unique<WeightsAsPicture>();
}

} // namespace mark1
