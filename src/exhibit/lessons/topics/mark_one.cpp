#include "mark1/exhibit/lessons/history.hpp"
#include "mark1/exhibit/lessons/machine_lesson.hpp"

namespace mark1 {
namespace {

constexpr Camera plain{false, false};

CardSet t_and_l() {
    Retina t;
    light_block(t, 5, 4, 10, 3);
    light_block(t, 9, 4, 3, 12);
    Retina l;
    light_block(l, 5, 4, 3, 12);
    light_block(l, 5, 13, 10, 3);
    return {{"L", "T"}, {card_of(t, 1), card_of(l, 0)}};
}

/// XOR as pictures: a stem, with a block on neither side, on one, or on both.
CardSet sides() {
    CardSet set{{"both or neither", "one side"}, {}};
    for (const int blocks : {0, 1, 2, 3}) {
        Retina retina;
        light_block(retina, 8, 14, 4, 3);
        light_block(retina, 5, 4, 5 * (blocks % 2), 8);
        light_block(retina, 10, 4, 5 * (blocks / 2), 8);
        set.cards.push_back(card_of(retina, blocks == 1 || blocks == 2 ? 1 : 0));
    }
    return set;
}

class MarkOne final : public MachineLesson {
public:
    [[nodiscard]] std::vector<LessonStep> steps() const override {
        return {{message("This is our Mark I. Rosenblatt was loosely inspired by nerve cells, "
                         "which fire when enough signals reach "
                         "them. It begins with an eye: a camera, and a retina of 400 photocells."),
                 message("Draw something on the black card."),
                 message("Press and drag. The retina follows your pen.")},
                {message("Random wires run from the retina to 512 A-units. Each is a tiny "
                         "perceptron whose wiring never changes. "
                         "Only its dial, the weight of its vote, can learn."),
                 message("Touch a dial, to see its unit's wires."),
                 message("Any dial will do. Then look at the retina.")},
                {message("The meter shows the sum of the lit units' dials. After an error, motors "
                         "turn those dials: the learning "
                         "rule, in metal."),
                 message("Tell the machine that this is a T."),
                 message("Press the key marked T, and watch the dials.")},
                {message("It has learned T and L, with our framing off. Shift the T, and it lights "
                         "other photocells and other "
                         "units, whose dials know nothing about it."),
                 message("Shift the T until the answer is no longer T."),
                 message("Press “← Left” a few times.")},
                {message("One block, or else both or neither: XOR as pictures. With direct wiring "
                         "no dials can do it. Some random "
                         "A-units see both sides at once, and that is enough."),
                 message("Train it with direct wiring, and then with random wiring."),
                 message("Press “Train itself”, wait, and then press “Random wiring”.")},
                {message("A few years from a report to a machine, and a long way on to today. Its "
                         "story has gathered some myths."),
                 message("Read the story, and then the myths."), message("Press “Four myths”.")}};
    }

    Stage stage() override {
        if (step() == story) {
            return history();
        }
        using Panel = ConsoleTour::Panel;
        const Panel panel =
            std::array{Panel::card, Panel::dials, Panel::teach, Panel::card, Panel::teach}[step()];
        Stage stage{.figures = {ConsoleTour{&console(), panel, [this] { picked_ = true; }}}};
        if (step() == shifting) {
            stage.buttons = {{"left", message("← Left"), [this] { console().shift_card(-1, 0); }},
                             {"right", message("Right →"), [this] { console().shift_card(1, 0); }}};
        } else if (step() == wirings) {
            const bool direct = console().session().learner.settings.wiring.kind == Wiring::direct;
            stage.buttons = {{"wiring",
                              direct ? message("Random wiring") : message("Direct wiring"),
                              [this, direct] {
                                  console().set_wiring(direct ? Wiring::random : Wiring::direct);
                              }}};
        }
        return stage;
    }

    [[nodiscard]] bool goal_met() const override {
        const Machine machine = console().machine_in_view();
        const auto answer = machine.response().answer();
        const Distortion& moved = console().pad().card().distortion;
        return std::array{!machine.retina().blank(),
                          picked_,
                          console().job() == nullptr && answer == 1,
                          answer != 1 && (moved.right != 0 || moved.down != 0),
                          failed_direct_ && learned(),
                          page_ == myths}[step()];
    }

    bool advance(RealTime time) override {
        const Learner& learner = console().session().learner;
        failed_direct_ = failed_direct_ ||
                         (learner.settings.wiring.kind == Wiring::direct && learner.passes >= 3);
        return MachineLesson::advance(time);
    }

    void solve() override {
        prepare();
        picked_ = true;
        page_ = myths;
        if (step() == 0 || step() == teaching) {
            console().lay_card(t_and_l().cards.front());
        }
        if (step() == teaching) {
            console().teach(1);
        } else if (step() == wirings) {
            train_at_once();
            console().set_wiring(Wiring::random);
        }
        for (int cells = 0; step() == shifting && cells < Distortion::farthest_shift && !goal_met();
             ++cells) {
            console().shift_card(-1, 0);
        }
    }

private:
    enum : std::uint8_t { teaching = 2, shifting, wirings, story };
    static constexpr int myths = 2;

    void prepare() override {
        picked_ = failed_direct_ = false;
        page_ = 0;
        if (step() == wirings) {
            set_up(sides(), Wiring::direct, plain);
            console().lay_card(console().session().deck.cards()[1]);
            return;
        }
        set_up(t_and_l(), Wiring::random, step() == 0 ? Camera{} : plain);
        if (step() == shifting) {
            train_at_once();
        }
        if (step() > 0) {
            console().lay_card(console().session().deck.cards().front());
        }
        console().set_speed(Speed::normal);
    }

    Stage history() {
        const auto pages = history_pages();
        Stage stage{.figures = {pages[page_]}};
        for (int page = 0; page < size_of(pages); ++page) {
            stage.buttons.push_back({"page " + std::to_string(page), pages[page].title,
                                     [this, page] { page_ = page; }, page == page_});
        }
        return stage;
    }

    bool picked_ = false;
    bool failed_direct_ = false;
    int page_ = 0;
};

} // namespace

std::unique_ptr<Lesson> mark_one_lesson() {
    return std::make_unique<MarkOne>();
}

} // namespace mark1
