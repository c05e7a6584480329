#include "mark1/experiments/period_setup.hpp"

#include "mark1/files/folders.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"
#include "mark1/learning/trainer.hpp"

namespace mark1 {
namespace {

std::vector<Retina> read_typeface(const char* name) {
    const Deck deck(plain_camera,
                    read_set(assets_folder() / "patterns" / name, Part::training).cards);
    return {deck.retinas().begin(), deck.retinas().end()};
}

} // namespace

Card card_showing(const Retina& retina, int label) {
    return {std::make_shared<const Picture>(picture_of(retina)), label};
}

Settings period_settings(std::uint64_t seed) {
    Settings settings{.seed = seed, .wiring = {Wiring::random, 3, 1, 2, WiringPlan::anywhere}};
    settings.make_plain();
    // The size of a step changes no answer, but larger ones can be seen on the dials.
    settings.motors.degrees_per_second = 10 * Motors::usual_speed;
    return settings;
}

std::shared_ptr<const Deck> deck_of(const std::vector<Stimulus>& stimuli) {
    std::vector<Card> cards;
    cards.reserve(stimuli.size());
    for (const auto& [retina, label] : stimuli) {
        cards.push_back(card_showing(retina, label));
    }
    return std::make_shared<const Deck>(plain_camera, std::move(cards));
}

Steps<std::shared_ptr<const Deck>> generate_deck(int count, int classes,
                                                 std::function<Retina(int)> make) {
    constexpr int cards_per_step = 100;
    std::vector<Card> cards;
    cards.reserve(count);
    while (size_of(cards) < count) {
        const int label = size_of(cards) % classes;
        cards.push_back(card_showing(make(label), label));
        if (size_of(cards) % cards_per_step == 0) {
            co_yield ShareDone{};
        }
    }
    Deck deck = co_await Deck::expose_in_steps(plain_camera, std::move(cards), Threads{});
    co_yield ShareDone{};
    co_return std::make_shared<const Deck>(std::move(deck));
}

Retina with_block(Retina retina, int left, int top, int width, int height) {
    const std::uint64_t run = ((std::uint64_t{1} << width) - 1) << left;
    for (int row = top; row < top + height; ++row) {
        const int wrapped = row % Retina::side;
        retina.set_row(wrapped,
                       retina.row(wrapped) | static_cast<std::uint32_t>(run | run >> Retina::side));
    }
    return retina;
}

const std::vector<Retina>& alphabet(int typeface) {
    static const std::array typefaces{read_typeface("alphabet-block.txt"),
                                      read_typeface("alphabet-serif.txt")};
    return typefaces[typeface];
}

std::vector<std::string> e_and_x() {
    return {"E", "X"};
}

Retina e_or_x(int label, int reach, Random& random) {
    const int right = random.between(-reach, reach);
    return alphabet(0)[(label == 0 ? 'E' : 'X') - 'A'].shifted(right,
                                                               random.between(-reach, reach));
}

std::shared_ptr<const Deck> three_line_figures(int width) {
    constexpr int pen = 2;
    constexpr int top = 3;
    constexpr int pitch = 6;
    const int left = (Retina::side - width) / 2;
    Retina lines;
    for (int line = 0; line < 3; ++line) {
        lines = with_block(lines, left, top + line * pitch, width, pen);
    }
    std::vector<Stimulus> figures;
    for (const int left_end : {0, 1}) {
        for (const int right_end : {0, 1}) {
            const Retina half = with_block(lines, left, top + left_end * pitch, pen, pitch);
            figures.push_back(
                {with_block(half, left + width - pen, top + right_end * pitch, pen, pitch),
                 static_cast<int>(left_end != right_end)});
        }
    }
    return deck_of(figures);
}

Steps<Score> score(const Learner& learner, const Deck& deck) {
    co_yield ShareDone{};
    const Evaluation result = co_await evaluate_in_steps(learner, deck);
    co_return Score{result.right(), deck.size()};
}

Steps<Run> train_and_test(std::vector<std::string> classes, Settings settings,
                          std::shared_ptr<const Deck> taught, std::shared_ptr<const Deck> unseen,
                          std::optional<int> passes) {
    Learner learner = co_await Learner::fresh_in_steps(std::move(classes), settings);
    co_yield ShareDone{};
    Steps<int> practice = practise_in_steps(learner, *taught, Practice(passes));
    co_await practice;
    const Score result = co_await score(learner, *unseen);
    co_return Run{{result}, std::move(learner), std::move(taught), std::move(unseen)};
}

std::vector<Level> count_levels(const char* key, const std::vector<int>& values) {
    std::vector<Level> levels;
    levels.reserve(values.size());
    for (const int value : values) {
        levels.push_back({verbatim(value), {{key, value}}});
    }
    return levels;
}

std::vector<Level> percent_levels(const char* key, const std::vector<int>& values) {
    std::vector<Level> levels;
    levels.reserve(values.size());
    for (const int value : values) {
        levels.push_back({message("{1}%", value), {{key, value / 100.0}}});
    }
    return levels;
}

std::vector<Level> training_series() {
    return {{message("Forced training: dials turn for every card"), {{"training", "forced"}}},
            {message("Error correction: only after mistakes"), {{"training", "error-correction"}}}};
}

Training training_of(Condition condition) {
    return condition.series == 0 ? Training::forced : Training::error_correction;
}

Message right_in_test() {
    return message("Correct answers in the test");
}

Message nothing_published() {
    return message("We know of no published result for this experiment.");
}

std::vector<int> places_with_nine_in_ten(const Results& results, int series) {
    std::vector<int> places;
    for (int place = 0; place < size_of(results.plan->places); ++place) {
        if (results.mean(series, place) >= 0.9) {
            places.push_back(place);
        }
    }
    return places;
}

double widest_gap(const Results& results) {
    double widest = 0;
    for (const Row& row : results.rows) {
        for (const Estimate& found : row.estimates) {
            widest = std::max(widest, std::abs(found.mean - found.reference.value_or(found.mean)));
        }
    }
    return widest;
}

} // namespace mark1
