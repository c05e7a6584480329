#include "mark1/experiments/experiment_list.hpp"
#include "mark1/experiments/period_setup.hpp"

// The experiments with letters that the real machine is reported to have made.

namespace mark1 {
namespace {

std::vector<std::string> first_letters(int count) {
    std::vector<std::string> names;
    names.reserve(count);
    for (int letter = 0; letter < count; ++letter) {
        names.emplace_back(1, static_cast<char>('A' + letter));
    }
    return names;
}

Steps<Run> run_on_speckled_letters(Settings settings, Percent noise) {
    Random random(settings.seed, Stream::stimuli);
    const std::function<Retina(int)> speckled = [&](int label) {
        const Retina letter = e_or_x(label, 0, random);
        return letter ^ random_cells(noise.of(Retina::cells), random);
    };
    const auto taught = co_await generate_deck(100, 2, speckled);
    const auto unseen = co_await generate_deck(200, 2, speckled);
    co_return co_await train_and_test(e_and_x(), settings, taught, unseen, std::nullopt);
}

Steps<Plan> plan_e_vs_x() {
    const std::vector noise{0, 10, 20, 25, 30, 35, 40, 45};
    constexpr int at_thirty = 4;
    const auto run = [noise](Condition condition, std::uint64_t seed) {
        Settings settings = period_settings(seed);
        settings.a_units = 240;
        settings.training = training_of(condition);
        return run_on_speckled_letters(settings, percent(noise[condition.place]));
    };
    co_return Plan{
        .across = message("Photocells flipped by noise"),
        .places = percent_levels("noise", noise),
        .series = training_series(),
        .measures = {unseen_cards_right("reported")},
        .wirings = 60,
        .run = run,
        .reference_name = message("Reported"),
        .reference =
            [](Condition condition, int /*measure*/) {
                return condition.place == 0 ? std::optional(1.0) : std::nullopt;
            },
        .conclude =
            [](const Results& results) {
                return Finding::judged(
                    widest_gap(results) == 0,
                    message(
                        "It gets {1}% with no noise. With 30% it gets {2}% after forced training, "
                        "and {3}% after error correction.",
                        decimal(100 * (1 - widest_gap(results)), 1), results.percent(0, at_thirty),
                        results.percent(1, at_thirty)));
            }};
}

constexpr int scattered_classes = 8;

Steps<std::shared_ptr<const Deck>> scattered_letters(int count, Random random) {
    constexpr int reach = 3;
    return generate_deck(count, scattered_classes, [random](int letter) mutable {
        const int right = random.between(-reach, reach);
        return alphabet(0)[letter].shifted(right, random.between(-reach, reach));
    });
}

Steps<Run> run_on_scattered_letters(Settings settings, int cards,
                                    std::shared_ptr<const Deck> unseen) {
    const Random random(settings.seed, Stream::stimuli);
    const auto taught = co_await scattered_letters(cards, random);
    co_return co_await train_and_test(first_letters(scattered_classes), settings, taught, unseen,
                                      100);
}

Steps<Plan> plan_eight_letters() {
    const std::vector cards{16, 40, 80, 160, 400, 800, 1600};
    const Random other_places(0, Stream::stimuli, 1);
    const auto unseen = co_await scattered_letters(800, other_places);
    const auto run = [cards, unseen](Condition condition, std::uint64_t seed) {
        Settings settings = period_settings(seed);
        settings.coding = condition.series == 0 ? Coding::one_each : Coding::binary;
        return run_on_scattered_letters(settings, cards[condition.place], unseen);
    };
    co_return Plan{.across = message("Training cards"),
                   .places = count_levels("cards", cards),
                   .series = {{message("Eight R-units"), {{"coding", "one-each"}}},
                              {message("Three R-units, in binary"), {{"coding", "binary"}}}},
                   .measures = {{message("New cards right")}},
                   .wirings = 30,
                   .run = run,
                   .conclude = [](const Results& results) {
                       return Finding::judged(
                           std::max(results.mean(0, -1), results.mean(1, -1)) >= learned_share,
                           message("It reaches {1}% on eight R-units, and {2}% on three.",
                                   results.percent(0, -1), results.percent(1, -1)));
                   }};
}

Steps<Plan> plan_alphabet() {
    constexpr int letters = 26;
    const std::vector passes{1, 2, 5, 10, 20, 50, 100, 200, 500};
    std::vector<Stimulus> stimuli;
    std::vector<std::shared_ptr<const Deck>> decks;
    for (const int typeface : {0, 1}) {
        for (int letter = 0; letter < letters; ++letter) {
            stimuli.push_back({alphabet(typeface)[letter], letter});
        }
        decks.push_back(deck_of(stimuli));
    }
    const auto run = [passes, decks](Condition condition, std::uint64_t seed) {
        Settings settings = period_settings(seed);
        settings.coding = Coding::binary;
        const auto& deck = decks[condition.series];
        return train_and_test(first_letters(letters), settings, deck, deck,
                              passes[condition.place]);
    };
    co_return Plan{.across = message("Passes"),
                   .places = count_levels("passes", passes),
                   .series = {{message("One typeface"), {{"typefaces", 1}}},
                              {message("Two typefaces"), {{"typefaces", 2}}}},
                   .measures = {{message("Cards right")}},
                   .wirings = 100,
                   .run = run,
                   .conclude = [](const Results& results) {
                       return Finding::judged(
                           results.mean(0, -1) >= learned_share &&
                               results.mean(1, -1) < learned_share,
                           message("It learns {1}% of one typeface, and {2}% of two.",
                                   results.percent(0, -1), results.percent(1, -1)));
                   }};
}

} // namespace

Experiment e_vs_x_experiment() {
    return {"e-vs-x", message("E against X, in noise"),
            message("240 A-units are trained on 100 noisy letters, and tested on 200 more."),
            message("Reportedly perfect without noise. With noise, one of two such machines was "
                    "unharmed and the other fell to about 75%. We do not know how much noise."),
            plan_e_vs_x};
}

Experiment eight_letters_experiment() {
    return {"eight-letters", message("Eight letters, anywhere"),
            message("The letters A to H lie up to three cells off centre. Errors are corrected for "
                    "up to 100 passes, and then it is tested on a new draw of places."),
            message("The real machine reportedly learned eight block letters at random positions."),
            plan_eight_letters};
}

Experiment alphabet_experiment() {
    return {
        "alphabet", message("The whole alphabet"),
        message("Five R-units spell the number of each of 26 letters in binary. The letters do not "
                "move."),
        message(
            "The real machine reportedly learned one typeface, near its limit, and failed at two."),
        plan_alphabet};
}

} // namespace mark1
