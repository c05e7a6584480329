#include "mark1/experiments/experiment_list.hpp"
#include "mark1/experiments/period_setup.hpp"

#include <cmath>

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

constexpr int thirty_percent_noise = 4;

Finding conclude_e_vs_x(const Results& results, const std::vector<int>& noise) {
    const std::vector<int> good = places_with_nine_in_ten(results, 1);
    const int most_noise = good.empty() ? 0 : noise[good.back()];
    return {
        Finding::only_if(
            most_noise > 0,
            message("It still gets 9 in 10 right when specks cover {1}% of the card.", most_noise)),
        message("On clean cards it gets {1}% right. With 30% specks, it gets {2}% after forced "
                "training and {3}% after error correction.",
                decimal(100 * (1 - widest_gap(results)), 1),
                results.percent(0, thirty_percent_noise), results.percent(1, thirty_percent_noise)),
        Finding::agrees_if(widest_gap(results) == 0)};
}

Steps<Plan> plan_e_vs_x() {
    const std::vector noise{0, 10, 20, 25, 30, 35, 40, 45};
    const auto run = [noise](Condition condition, std::uint64_t seed) {
        Settings settings = period_settings(seed);
        settings.a_units = 240;
        settings.training = training_of(condition);
        return run_on_speckled_letters(settings, percent(noise[condition.place]));
    };
    co_return Plan{
        .across = message("Share of the card covered by specks"),
        .up = right_in_test(),
        .places = percent_levels("noise", noise),
        .series = training_series(),
        .measures = {{.reference_key = "reported"}},
        .wirings = 60,
        .featured = {1, 2},
        .run = run,
        .reference_name = message("The real Mark I"),
        .reference =
            [](Condition condition, int /*measure*/) {
                return condition.place == 0 ? std::optional(1.0) : std::nullopt;
            },
        .conclude = [noise](const Results& results) { return conclude_e_vs_x(results, noise); }};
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

Finding conclude_eight_letters(const Results& results) {
    const double best = std::max(results.mean(0, -1), results.mean(1, -1));
    return {Finding::only_if(results.mean(0, 0) < 0.5 && best > 0.5,
                             message("It learns most of them, but it needs a great many cards.")),
            message("With eight meters, it gets {1}% right after 16 cards and {2}% after 1,600. "
                    "With three meters it reaches {3}%.",
                    results.percent(0, 0), results.percent(0, -1), results.percent(1, -1))};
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
    co_return Plan{
        .across = message("Number of training cards"),
        .up = right_in_test(),
        .places = count_levels("cards", cards),
        .series = {{message("Eight meters, one for each letter"), {{"coding", "one-each"}}},
                   {message("Three meters that spell a code"), {{"coding", "binary"}}}},
        .wirings = 30,
        .featured = {0, size_of(cards) - 1},
        .run = run,
        .conclude = conclude_eight_letters};
}

constexpr int forty_showings = 5;

/// The Navy's caption of 1960 gives a figure for one typeface, and one for two.
std::optional<double> navys_figure(Condition condition, int /*measure*/) {
    constexpr std::array published{1.0, 0.85};
    return condition.place == forty_showings ? std::optional(published[condition.series])
                                             : std::nullopt;
}

Finding conclude_alphabet(const Results& results) {
    // The real machine was one wiring, so it should lie among ours, and not on their mean.
    const auto among_ours = [&](int series) {
        const Estimate& ours = results.estimate(series, forty_showings);
        return std::abs(ours.mean - ours.reference.value_or(0)) <= 2 * ours.spread;
    };
    const double one = results.mean(0, forty_showings);
    return {Finding::only_if(
                one >= 0.9 && results.mean(1, forty_showings) < one,
                message("It learns nearly all of one typeface. Two typefaces take longer.")),
            message("After 40 showings, it gets {1}% right with one typeface and {2}% with two. "
                    "After 500 showings, it gets {3}% and {4}%.",
                    results.percent(0, forty_showings), results.percent(1, forty_showings),
                    results.percent(0, -1), results.percent(1, -1)),
            Finding::agrees_if(among_ours(0) && among_ours(1))};
}

Steps<Plan> plan_alphabet() {
    constexpr int letters = 26;
    const std::vector passes{1, 2, 5, 10, 20, 40, 100, 200, 500};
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
    co_return Plan{.across = message("Times that each card is shown"),
                   .up = message("Letters named correctly"),
                   .places = count_levels("passes", passes),
                   .series = {{message("One typeface"), {{"typefaces", 1}}},
                              {message("Two typefaces"), {{"typefaces", 2}}}},
                   .measures = {{.reference_key = "reported"}},
                   .wirings = 100,
                   .featured = {1, forty_showings},
                   .run = run,
                   .reference_name = message("The real Mark I: 100% and 85%"),
                   .reference = navys_figure,
                   .conclude = conclude_alphabet};
}

} // namespace

Experiment e_vs_x_experiment() {
    return {"e-vs-x",
            Experiment::Topic::history,
            message("Letters with specks"),
            message("Can it tell E from X when the card is full of specks?"),
            message("A speck turns a light spot dark, or a dark spot light. The machine learns "
                    "from 100 speckled cards, and is tested on 200 more. We try two ways to train "
                    "it. In “forced training”, its dials turn for every card. In “error "
                    "correction”, they turn only after a mistake."),
            message("The real Mark I made no mistakes on clean cards. We can only compare those, "
                    "because we do not know how many specks its other cards had."),
            plan_e_vs_x};
}

Experiment eight_letters_experiment() {
    return {"eight-letters",
            Experiment::Topic::history,
            message("Letters that move"),
            message("Can it learn eight letters that keep changing place?"),
            message("The letters A to H lie in different places on the cards. The machine trains "
                    "on some cards, and is tested on 800 more. It gives its answer on meters. It "
                    "can have one meter for each letter, or just three meters whose ones and zeros "
                    "spell a code for the letter."),
            message("The real Mark I learned eight letters in different places. We do not know its "
                    "score, or how far its letters moved."),
            plan_eight_letters};
}

Experiment alphabet_experiment() {
    return {"alphabet",
            Experiment::Topic::history,
            message("The whole alphabet"),
            message("Can it learn all 26 letters, as the real machine did?"),
            message("We show the alphabet again and again, and the machine turns its dials after "
                    "each mistake. Then we ask it about the same cards. A typeface is a style of "
                    "letters. First we use one typeface, and then we mix two. The real machine "
                    "needed 40 showings for one typeface, so we compare both at 40."),
            message("In 1960, the US Navy said that the Mark I got 100% right with one typeface, "
                    "and 85% with two. We call it agreement if both scores would be normal for one "
                    "of our machines."),
            plan_alphabet};
}

} // namespace mark1
