#include "mark1/exhibit/lessons/figures/monster_faces.hpp"
#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/exhibit/lessons/machine_lesson.hpp"
#include "mark1/experiments/period_setup.hpp"
#include "mark1/learning/evaluation.hpp"

#include <algorithm>
#include <numeric>

namespace mark1 {
namespace {

/// Each digit of a number picks a part: the top, the eyes and the mouth.
MonsterFace face_numbered(int number) {
    return {static_cast<MonsterFace::Top>(number / 100 - 1),
            static_cast<MonsterFace::Eyes>(number / 10 % 10 - 1),
            static_cast<MonsterFace::Mouth>(number % 10 - 1)};
}

constexpr std::array faces_to_sort{211, 122, 333, 111, 232, 321, 213, 312, 131, 222, 123, 332};
constexpr std::array unseen_faces{112, 221, 331, 212, 133, 323};

class Opinions final : public MachineLesson {
public:
    std::vector<LessonStep> steps() override {
        return {sort_the_faces(), train_it(), meet_another(), change_its_mind()};
    }

private:
    /// For each face that has been sorted, whether it was called scary.
    using Sorting = std::vector<bool>;

    LessonStep sort_the_faces() {
        return {.text = message(
                    "A lemon is a lemon, whoever you ask. But is a face friendly or scary? You "
                    "decide. If you change your mind, touch a face to move it to the other pile."),
                .goal = message("Sort all twelve faces, with at least one in each pile."),
                .hint =
                    message("Press “Friendly” or “Scary” for each face. There is no wrong answer."),
                .finding = message("You have given each face a label. Most AI learns from examples "
                                   "that people have labelled like this."),
                .set_up = [this] { scary_.clear(); },
                .stage = [this] { return sorting_stage(); },
                .goal_met = [this] { return fully_sorted(); },
                .solve = [this] { scary_ = by_taste(); }};
    }

    LessonStep train_it() {
        return {.text = message("The machine will now learn from your two piles. Then it will be "
                                "shown six new faces."),
                .bet = Bet{message("How will it put its answer?"),
                           {message("You would call it scary"), message("It is scary")},
                           1},
                .goal = message("Train it on your piles."),
                .hint = message("Press “Start training”."),
                .finding = message("It never says “I think”, or “my teacher thinks”. It gives your "
                                   "taste as if it were a fact. Someone who only saw its answers "
                                   "could not tell that they came from you."),
                .set_up = [this] { keep_the_sorting(); },
                .stage =
                    [this] {
                        return Stage{.figures = {dial_picture(),
                                                 training_over() ? verdicts(message("Your machine"),
                                                                            own_answers())
                                                                 : new_faces()},
                                     .buttons = {train_button()},
                                     .reading = {training_score()}};
                    },
                .goal_met = [this] { return training_over(); },
                .solve = [this] { train_at_once(); }};
    }

    LessonStep meet_another() {
        return {
            .text =
                message("Here is a second machine, with the very same wires. It has learned from "
                        "the very same twelve faces, but we sorted them by a taste of our own."),
            .bet = Bet{message("On how many of the 6 new faces will the two machines disagree?"),
                       {message("None"), message("One or two"), message("Three or more")},
                       [this] { return std::min(2, (disagreements() + 1) / 2); }},
            .goal = message("Ask the other machine."),
            .hint = message("Press “Ask it”."),
            .finding =
                [this] {
                    return message("They disagree on {1} of the 6, and both sound just as sure. "
                                   "Neither is broken. The only difference is who labelled the "
                                   "examples. Try it with your neighbour's screen, too.",
                                   disagreements());
                },
            .set_up = [this] { train_both(); },
            .stage = [this] { return comparing_stage(); },
            .goal_met = [this] { return asked_; },
            .solve = [this] { asked_ = true; }};
    }

    LessonStep change_its_mind() {
        return {.text = message(
                    "Whoever labels the examples has power over the machine. Touch a face to move "
                    "it to the other pile. The machine then learns again from the start."),
                .goal = message("Make it change its mind about the new face."),
                .hint = message("The new face has horns and fangs. Move faces that look like it to "
                                "the opposite pile."),
                .finding =
                    message("The face is the same, but the answer is not. Machines like this help "
                            "to decide who gets a job or a loan. They learn from people's earlier "
                            "decisions, unfair ones too. So always ask who taught them."),
                .set_up =
                    [this] {
                        keep_the_sorting();
                        train_at_once();
                        first_answer_ = own_answers().front();
                    },
                .stage = [this] { return changing_stage(); },
                .goal_met = [this] { return own_answers().front() != first_answer_; },
                .solve = [this] { swap_the_piles(); }};
    }

    struct Taste {
        bool (*finds_scary)(const MonsterFace&);
        Message title;
    };

    static const std::array<Taste, 4>& tastes() {
        using Face = MonsterFace;
        static const std::array<Taste, 4> all{
            {{[](const Face& face) { return face.mouth == Face::Mouth::teeth; },
              message("Taught that fangs are scary")},
             {[](const Face& face) { return face.top == Face::Top::horns; },
              message("Taught that horns are scary")},
             {[](const Face& face) { return face.eyes == Face::Eyes::slanted; },
              message("Taught that eyebrows are scary")},
             {[](const Face& face) { return face.eyes == Face::Eyes::single; },
              message("Taught that one eye is scary")}}};
        return all;
    }

    static Sorting by_taste(const Taste& taste = tastes().front()) {
        Sorting sorting;
        for (const int number : faces_to_sort) {
            sorting.push_back(taste.finds_scary(face_numbered(number)));
        }
        return sorting;
    }

    /// The one of those that differs most from the pupil's.
    [[nodiscard]] const Taste& other_taste() const {
        return *std::ranges::min_element(tastes(), {}, [this](const Taste& taste) {
            const Sorting other = by_taste(taste);
            return std::inner_product(other.begin(), other.end(), scary_.begin(), 0, std::plus{},
                                      std::equal_to{});
        });
    }

    static std::vector<Card> cards_of(std::span<const int> numbers) {
        std::vector<Card> cards;
        for (const int number : numbers) {
            cards.push_back(face_numbered(number).card());
        }
        return cards;
    }
    static const std::vector<Card>& faces() {
        static const std::vector<Card> cards = cards_of(faces_to_sort);
        return cards;
    }
    static const Deck& unseen() {
        static const Deck deck(plain_camera, cards_of(unseen_faces));
        return deck;
    }

    [[nodiscard]] bool all_placed() const { return scary_.size() == faces_to_sort.size(); }
    [[nodiscard]] bool fully_sorted() const {
        return all_placed() && std::ranges::count(scary_, !scary_.front()) > 0;
    }

    void give_it(const Sorting& sorting) {
        CardSet set{{"friendly", "scary"}, faces()};
        for (int face = 0; face < size_of(sorting); ++face) {
            set.cards[face].label = sorting[face] ? 1 : 0;
        }
        Settings settings = lesson_settings(Wiring::random, plain_camera);
        // A taste may hang on parts that are far apart, such as horns with a smile.
        settings.wiring.patch = WiringPlan::anywhere;
        build_machine(std::move(set), settings);
    }

    /// A pupil who has skipped the first step gets one of ours.
    void keep_the_sorting() {
        scary_ = fully_sorted() ? scary_ : by_taste();
        give_it(scary_);
    }

    void train_both() {
        keep_the_sorting();
        give_it(by_taste(other_taste()));
        train_at_once();
        other_answers_ = own_answers();
        retrain();
        asked_ = false;
    }

    void retrain() {
        give_it(scary_);
        train_at_once();
    }

    void swap_the_piles() {
        scary_.flip();
        retrain();
    }

    using Answers = std::vector<std::optional<int>>;

    [[nodiscard]] Answers own_answers() const {
        Answers answers;
        for (const Response& response : responses(learner().machine, unseen().retinas())) {
            answers.push_back(response.answer());
        }
        return answers;
    }

    [[nodiscard]] int disagreements() const {
        const Answers own = own_answers();
        return std::inner_product(own.begin(), own.end(), other_answers_.begin(), 0, std::plus{},
                                  std::not_equal_to{});
    }

    static Gallery new_faces(Message title = message("Six new faces")) {
        Gallery gallery{std::move(title)};
        for (const Card& card : unseen().cards()) {
            gallery.items.push_back({card, formula("?")});
        }
        return gallery;
    }

    static Gallery verdicts(Message title, const Answers& answers) {
        Gallery gallery = new_faces(std::move(title));
        for (int face = 0; face < size_of(answers); ++face) {
            if (const std::optional<int> answer = answers[face]) {
                gallery.items[face].caption =
                    answer == 1 ? message("It is scary.") : message("It is friendly.");
            }
        }
        return gallery;
    }

    Gallery pile(bool scary, const std::function<void()>& after_moving) {
        Gallery gallery{scary ? message("Scary") : message("Friendly"), {}, 6};
        std::vector<int> held;
        for (int face = 0; face < size_of(scary_); ++face) {
            if (scary_[face] == scary) {
                gallery.items.push_back({faces()[face]});
                held.push_back(face);
            }
        }
        gallery.touch = [this, held, after_moving](int place) {
            // Once all are sorted, neither pile may be emptied.
            if (held.size() > 1 || !all_placed()) {
                scary_[held[place]].flip();
                after_moving();
            }
        };
        return gallery;
    }

    Stage sorting_stage() {
        const auto put = [this](bool scary) {
            return [this, scary] {
                if (!all_placed()) {
                    scary_.push_back(scary);
                }
            };
        };
        Stage stage{.figures = {pile(false, [] {}), pile(true, [] {})},
                    .buttons = {{"friendly", message("Friendly"), put(false), !all_placed()},
                                {"scary", message("Scary"), put(true), !all_placed()}}};
        if (!all_placed()) {
            stage.figures.insert(
                stage.figures.begin() + 1,
                Gallery{message("Face {1} of 12", scary_.size() + 1), {{faces()[scary_.size()]}}});
        }
        return stage;
    }

    Stage comparing_stage() {
        const Answers own = own_answers();
        Gallery yours = verdicts(message("Your machine"), own);

        Gallery other = asked_ ? verdicts(other_taste().title, other_answers_)
                               : new_faces(message("The other machine"));
        for (int face = 0; face < size_of(own); ++face) {
            yours.items[face].picked = other.items[face].picked =
                asked_ && own[face] != other_answers_[face];
        }
        return {.figures = {yours, other},
                .buttons = {{"ask", message("Ask it"), [this] { asked_ = true; }, !asked_}}};
    }

    [[nodiscard]] std::int64_t sum_for_new_face() const {
        return responses(learner().machine, unseen().retinas()).front().margin(1);
    }

    Stage changing_stage() {
        Gallery judged = verdicts(message("A new face"), own_answers());
        judged.items.resize(1);
        const auto learn_again = [this] { retrain(); };
        return {.figures = {pile(false, learn_again), judged, pile(true, learn_again)},
                .reading = message("Its sum for the new face is {1}. Above 0 means scary.",
                                   volts(sum_for_new_face()))};
    }

    Sorting scary_;
    Answers other_answers_;
    std::optional<int> first_answer_;
    bool asked_ = false;
};

} // namespace

std::unique_ptr<Lesson> opinions_lesson() {
    return std::make_unique<Opinions>();
}

} // namespace mark1
