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
    std::vector<LessonStep> steps() override {
        return {walk_round_the_room(), draw_on_the_card(), touch_a_dial(),  teach_it(),
                shift_the_card(),      try_both_wirings(), read_the_story()};
    }

    bool advance(RealTime time) override {
        const bool moved = MachineLesson::advance(time);
        failed_direct_ =
            failed_direct_ || (has_machine() && wired_directly() && learner().passes >= 3);
        return moved;
    }

private:
    using Panel = ConsoleTour::Panel;
    static constexpr int letter_t = 1;

    LessonStep walk_round_the_room() {
        return {.text = message(
                    "In June 1960, reporters watched Frank Rosenblatt's machine learn to read "
                    "letters. It was a row of racks, and it learned by turning its own dials."),
                .goal = message("Go closer, until you find a motor."),
                .hint = message("Touch the racks of dials. Then touch one of the dials."),
                .set_up = [this] { begin_with_the_t(true); },
                .stage = [this] { return tour(Panel::room); },
                .goal_met = [this] { return unit_picked_; },
                .solve = [this] { unit_picked_ = true; }};
    }

    LessonStep draw_on_the_card() {
        return {.text = message("This is our Mark I. Rosenblatt was loosely inspired by nerve "
                                "cells, which fire when enough signals reach them. It begins with "
                                "an eye: a camera, and a retina of 400 photocells."),
                .goal = message("Draw something on the black card."),
                .hint = message("Press and drag. The retina follows your pen."),
                .set_up = [this] { begin_with_a_blank_card(); },
                .stage = [this] { return tour(Panel::card); },
                .goal_met = [this] { return !machine_in_view().retina().blank(); },
                .solve =
                    [this] {
                        begin_with_a_blank_card();
                        lay_card(deck().cards().front());
                    }};
    }

    LessonStep touch_a_dial() {
        return {
            .text = message(
                "Random wires run from the retina to 512 A-units. Each is a tiny perceptron whose "
                "wiring never changes. Only its dial, the weight of its vote, can learn."),
            .goal = message("Touch a dial, to see its unit's wires."),
            .hint = message("Any dial will do. Then look at the retina."),
            .set_up = [this] { begin_with_the_t(false); },
            .stage = [this] { return tour(Panel::dials); },
            .goal_met = [this] { return unit_picked_; },
            .solve = [this] { unit_picked_ = true; }};
    }

    LessonStep teach_it() {
        return {.text = message("The meter shows the sum of the lit units' dials. After an error, "
                                "motors turn those dials: the learning rule, in metal."),
                .goal = message("Tell the machine that this is a T."),
                .hint = message("Press the key marked T, and watch the dials."),
                .set_up = [this] { begin_with_the_t(false); },
                .stage = [this] { return tour(Panel::teach); },
                .goal_met = [this] { return !training() && answers_t(); },
                .solve =
                    [this] {
                        begin_with_the_t(false);
                        console().teach(letter_t);
                    }};
    }

    LessonStep shift_the_card() {
        return {.text = message(
                    "It has learned T and L, with our framing off. Shift the T, and it lights "
                    "other photocells and other units, whose dials know nothing about it."),
                .goal = message("Shift the T until the answer is no longer T."),
                .hint = message("Press “← Left” a few times."),
                .set_up = [this] { begin_with_the_t(true); },
                .stage =
                    [this] {
                        return tour(Panel::card, {{"left", message("← Left"),
                                                   [this] { console().edit_card().shift(-1, 0); }},
                                                  {"right", message("Right →"),
                                                   [this] { console().edit_card().shift(1, 0); }}});
                    },
                .goal_met = [this] { return card_shifted() && !answers_t(); },
                .solve =
                    [this] {
                        begin_with_the_t(true);
                        for (int cells = 0; cells < Distortion::farthest_shift && answers_t();
                             ++cells) {
                            console().edit_card().shift(-1, 0);
                        }
                    }};
    }

    LessonStep try_both_wirings() {
        return {
            .text = message(
                "One block, or else both or neither: XOR as pictures. With direct wiring no dials "
                "can do it. Some random A-units see both sides at once, and that is enough."),
            .goal = message("Train it with direct wiring, and then with random wiring."),
            .hint = message("Press “Train itself”, wait, and then press “Random wiring”."),
            .set_up = [this] { begin_with_the_blocks(); },
            .stage = [this] { return tour(Panel::teach, {wiring_button()}); },
            .goal_met = [this] { return failed_direct_ && learned(); },
            .solve =
                [this] {
                    begin_with_the_blocks();
                    train_at_once();
                    advance(RealTime{0});
                    console().change(changes::set_wiring(Wiring::random));
                }};
    }

    LessonStep read_the_story() {
        return {.text = message("A few years from a report to a machine, and a long way on to "
                                "today. Its story has gathered some myths."),
                .goal = message("Read the story, and then the myths."),
                .hint = message("Press “Four myths”."),
                .set_up = [this] { page_ = &story_page(); },
                .stage = [this] { return history(); },
                .goal_met = [this] { return page_ == &myths_page(); },
                .solve = [this] { page_ = &myths_page(); }};
    }

    void begin_with_a_blank_card() {
        set_up(t_and_l(), Wiring::random, Camera{});
        console().set_speed(Speed::normal);
    }

    void begin_with_the_t(bool trained) {
        set_up(t_and_l(), Wiring::random, plain);
        if (trained) {
            train_at_once();
        }
        lay_card(deck().cards().front());
        console().set_speed(Speed::normal);
        unit_picked_ = false;
    }

    void begin_with_the_blocks() {
        set_up(sides(), Wiring::direct, plain);
        lay_card(deck().cards()[1]);
        failed_direct_ = false;
    }

    [[nodiscard]] bool answers_t() const {
        return machine_in_view().response().answer() == letter_t;
    }
    [[nodiscard]] bool wired_directly() const {
        return learner().settings.wiring.kind == Wiring::direct;
    }

    Stage tour(Panel pointed_out, std::vector<Button> buttons = {}) {
        return {.buttons = std::move(buttons),
                .tour = ConsoleTour{&console(), pointed_out, [this] { unit_picked_ = true; }}};
    }

    Button wiring_button() {
        const bool direct = wired_directly();
        return {"wiring", direct ? message("Random wiring") : message("Direct wiring"),
                [this, direct] {
                    console().change(changes::set_wiring(direct ? Wiring::random : Wiring::direct));
                }};
    }

    Stage history() {
        return {.figures = {*page_},
                .buttons =
                    history_buttons(*page_, [this](const HistoryPage& page) { page_ = &page; })};
    }

    bool unit_picked_ = false;
    bool failed_direct_ = false;
    const HistoryPage* page_ = &story_page();
};

} // namespace

std::unique_ptr<Lesson> mark_one_lesson() {
    return std::make_unique<MarkOne>();
}

} // namespace mark1
