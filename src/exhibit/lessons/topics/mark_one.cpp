#include "mark1/exhibit/lessons/history.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/exhibit/lessons/machine_lesson.hpp"
#include "mark1/experiments/period_setup.hpp"

namespace mark1 {
namespace {

CardSet t_and_l() {
    Retina t;
    t = with_block(t, 5, 4, 10, 3);
    t = with_block(t, 9, 4, 3, 12);
    Retina l;
    l = with_block(l, 5, 4, 3, 12);
    l = with_block(l, 5, 13, 10, 3);
    return {{"L", "T"}, {card_showing(t, 1), card_showing(l, 0)}};
}

/// XOR as pictures: a face winks when just one of its eyes is open.
CardSet winking_faces() {
    CardSet set{{"no wink", "wink"}, {}};
    for (const int open_eyes : {0, 1, 2, 3}) {
        Retina face;
        face = with_block(face, 6, 15, 8, 2);
        for (const int eye : {0, 1}) {
            const int height = (open_eyes >> eye & 1) != 0 ? 6 : 1;
            face = with_block(face, 4 + 7 * eye, 10 - height, 5, height);
            face = with_block(face, 4 + 10 * eye, 13, 2, 3);
        }
        set.cards.push_back(card_showing(face, open_eyes == 1 || open_eyes == 2 ? 1 : 0));
    }
    return set;
}

class MarkOne final : public MachineLesson {
public:
    std::vector<LessonStep> steps() override {
        return {walk_round_the_room(), draw_on_the_card(), touch_a_dial(),      teach_it(),
                shift_the_card(),      wire_it_directly(), wire_it_by_chance(), read_the_myths()};
    }

private:
    using Panel = ConsoleTour::Panel;
    static constexpr int letter_t = 1;

    LessonStep walk_round_the_room() {
        return {
            .text =
                message("In June 1960, reporters watched Frank Rosenblatt's machine learn to read "
                        "letters. It was a row of racks, and it learned by turning its own dials."),
            .goal = message("Go closer, and touch one dial to find its motor."),
            .hint = message("Touch the racks of dials. Then touch one of the dials."),
            .finding = message(
                "Each of the 512 dials had a motor of its own. A dial is a weight, just like the "
                "dials in the other lessons. When the machine learned, you could watch them turn."),
            .set_up = [this] { begin_with_the_t(true); },
            .stage = [this] { return tour(Panel::room); },
            .goal_met = [this] { return unit_picked_; },
            .solve = [this] { unit_picked_ = true; }};
    }

    LessonStep draw_on_the_card() {
        return {.text = message(
                    "Here is the same machine, laid out so that you can work it. It begins with an "
                    "eye: a camera throws a picture of the card onto 400 light sensors."),
                .goal = message("Draw something on the black card."),
                .hint = message("Press on the card, and drag."),
                .finding = message(
                    "The 400 sensors are called the retina, after the back of your eye. Wires "
                    "carry their signals on to 512 small lamps, and some of those have lit up."),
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
            .text = message("Each dial has a lamp, drawn here as a ring. A lamp is wired to a few "
                            "sensors, picked at random. Some of its wires say “light up”, and some "
                            "say “stay dark”. Rosenblatt took that idea from nerve cells."),
            .goal = message("Touch a dial, to see the wires of its lamp."),
            .hint = message("Any dial will do. Then look for the marks on the retina."),
            .finding = message("Rosenblatt called the lamps A-units. Each is a helper: a tiny "
                               "perceptron whose wires never change. It lights when its sum is "
                               "above 0, which here means 1 or more. Only the dials can learn."),
            .set_up = [this] { begin_with_the_t(false); },
            .stage = [this] { return tour(Panel::dials); },
            .goal_met = [this] { return unit_picked_; },
            .solve = [this] { unit_picked_ = true; }};
    }

    LessonStep teach_it() {
        return {.text = message(
                    "The meter shows the sum of the dials whose lamps are lit. The dials start at "
                    "zero, so at first the machine does not know what this letter is."),
                .goal = message("Tell the machine that this is a T."),
                .hint = message("On the screen, press the large button “T”, and watch the dials."),
                .finding = message(
                    "The sum was too low, so motors turned up the dials of the lit lamps, until "
                    "the answer was T. That is the learning rule, built out of metal."),
                .set_up = [this] { begin_with_the_t(false); },
                .stage = [this] { return tour(Panel::teach); },
                .goal_met = [this] { return !is_training() && answers_t(); },
                .solve =
                    [this] {
                        begin_with_the_t(false);
                        console().teach(letter_t);
                    }};
    }

    LessonStep shift_the_card() {
        return {.text = message(
                    "It has now learned T and L. Our machine usually centres each drawing, with "
                    "the help that we call Framing. Here that is switched off, as in 1960."),
                .bet = Bet{message("Will it still say T if the letter moves sideways?"),
                           {message("Yes"), message("No")},
                           1},
                .goal = message("Slide the T across the light sensors, until the answer changes."),
                .hint = message("Press “Move left” a few times."),
                .finding = message("To you it is the same letter. But it now covers other sensors "
                                   "and lights other lamps, whose dials know nothing about it. The "
                                   "machine learned a T in one place, not what a T is."),
                .set_up = [this] { begin_with_the_t(true); },
                .stage =
                    [this] {
                        return tour(Panel::card,
                                    {{"left", message("Move left"),
                                      [this] { console().edit_card().shift(-1, 0); }, true}});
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

    LessonStep wire_it_directly() {
        return winking_step(
            Wiring::direct,
            message(
                "Here we have taken out the lamps and their tangle of wires, and given each sensor "
                "a dial of its own. The task is to spot a wink: one eye open, but not both."),
            message(
                "It has given up. Each open eye alone must raise the sum, but then two open eyes "
                "raise it even more. No setting of these dials can say “one, but not both”."));
    }

    LessonStep wire_it_by_chance() {
        return winking_step(
            Wiring::random,
            message(
                "Now the 512 lamps are back between the sensors and the dials, with their wires "
                "plugged in at random. Nobody has planned any of them to look for a wink."),
            message("By luck, some lamps have wires to both eyes, and light up for one eye but not "
                    "for two. The motors find those lamps and turn their dials. That is what the "
                    "tangle of wires is for."));
    }

    LessonStep winking_step(Wiring wiring, Message text, Message finding) {
        return {.text = std::move(text),
                .bet = Bet{message("Can it learn all four faces?"),
                           {message("Yes"), message("No")},
                           [this] { return gets_all_right() ? 0 : 1; }},
                .goal = message("Let the machine try."),
                .hint = message("Press “Start training”, and wait until it stops."),
                .finding = std::move(finding),
                .set_up =
                    [this, wiring] {
                        build_machine(winking_faces(), lesson_settings(wiring, plain_camera));
                    },
                .stage =
                    [this] {
                        return Stage{.figures = {marked_cards(message("Its four cards"), true),
                                                 dial_picture()},
                                     .buttons = {train_button()},
                                     .reading = {training_score()}};
                    },
                .goal_met = [this] { return training_over(); },
                .solve = [this] { train_at_once(); }};
    }

    LessonStep read_the_myths() {
        const auto& myths = myths_page().entries;
        return {
            .text = message(
                "Rosenblatt described the perceptron in 1957, and by 1969 most people had given up "
                "on it. Since then, some things have been told about it that are not true."),
            .goal = message("Read all four myths."),
            .hint = message("Press “Next myth” three times."),
            .finding = message(
                "The true story is good enough. A machine learned from its own mistakes in 1960. "
                "Today's networks do the same, with billions of weights in many layers."),
            .set_up =
                [this] {
                    build_machine(winking_faces(), lesson_settings(Wiring::random, plain_camera));
                    myth_ = 0;
                },
            .stage =
                [this, &myths] {
                    const std::array<Figure, 4> pictures{
                        StoryPicture::mark_one, StoryPicture::rosenblatt, marked_cards({}, true),
                        StoryPicture::newspaper};
                    return Stage{.figures = {pictures[myth_],
                                             HistoryPage{message("Myth {1} of 4", myth_ + 1),
                                                         {myths[myth_]}}},
                                 .buttons = {{"myth", message("Next myth"), [this, &myths] {
                                                  myth_ = (myth_ + 1) % size_of(myths);
                                              }}}};
                },
            .goal_met = [this, &myths] { return myth_ + 1 == size_of(myths); },
            .solve = [this, &myths] { myth_ = size_of(myths) - 1; }};
    }

    void begin_with_a_blank_card() {
        build_machine(t_and_l(), lesson_settings(Wiring::random, {}));
        console().set_speed(Speed::normal);
    }

    void begin_with_the_t(bool taught) {
        Settings settings = lesson_settings(Wiring::random, plain_camera);
        // Otherwise it would take out the L, just as the pupil is teaching it the T.
        settings.aids.rehearsal = false;
        build_machine(t_and_l(), settings);
        if (taught) {
            train_at_once();
        }
        lay_card(deck().cards().front());
        console().set_speed(Speed::normal);
        unit_picked_ = false;
    }

    [[nodiscard]] bool answers_t() const {
        return machine_in_view().response().answer() == letter_t;
    }

    bool card_shifted() {
        const Distortion moved = console().pad().card().distortion;
        return moved.right != 0 || moved.down != 0;
    }

    Stage tour(Panel pointed_out, std::vector<Button> buttons = {}) {
        return {.buttons = std::move(buttons),
                .tour = ConsoleTour{&console(), pointed_out, [this] { unit_picked_ = true; }}};
    }

    bool unit_picked_ = false;
    int myth_ = 0;
};

} // namespace

std::unique_ptr<Lesson> mark_one_lesson() {
    return std::make_unique<MarkOne>();
}

} // namespace mark1
