#pragma once

#include "mark1/experiments/experiment.hpp"

// What the experiments have in common: the period machine, its cards, and how it is scored.

namespace mark1 {

/// No aids, and the textbook's pulses. The real runs' wiring is not known, so one was fixed before
/// any was tried: three excitatory wires and one inhibitory, from anywhere, and a threshold of 2.
Settings period_settings(std::uint64_t seed);

constexpr Camera plain_camera = Aids::none().camera();

/// A card that the plain camera turns back into this retina.
Card card_showing(const Retina& retina, int label);

struct Stimulus {
    Retina retina;
    int label;
};

/// A few cards, which the plain camera turns back into these retinas.
std::shared_ptr<const Deck> deck_of(const std::vector<Stimulus>& stimuli);
/// `count` cards, with the classes in turn.
Steps<std::shared_ptr<const Deck>> generate_deck(int count, int classes,
                                                 std::function<Retina(int label)> make);

/// Lights a rectangle, which wraps round at the edges.
Retina with_block(Retina retina, int left, int top, int width, int height);

/// A to Z, centred. The first typeface is a block letter, and the second has serifs.
const std::vector<Retina>& alphabet(int typeface);
std::vector<std::string> e_and_x();
/// E or X, moved by up to `reach` cells each way.
Retina e_or_x(int label, int reach, Random& random);

/// Three level lines. At each end, the middle one is joined to the top or to the bottom. The
/// figure is in one piece just when the two ends differ.
std::shared_ptr<const Deck> three_line_figures(int width);

Steps<Score> score(const Learner& learner, const Deck& deck);
/// Trains a fresh machine, and scores it on the unseen cards.
Steps<Run> train_and_test(std::vector<std::string> classes, Settings settings,
                          std::shared_ptr<const Deck> taught, std::shared_ptr<const Deck> unseen,
                          std::optional<int> passes);

std::vector<Level> count_levels(const char* key, const std::vector<int>& values);
/// The values are whole percents, and the cells hold shares.
std::vector<Level> percent_levels(const char* key, const std::vector<int>& values);

/// Forced and error-correcting training, as two series.
std::vector<Level> training_series();
Training training_of(Condition condition);

/// The title of the upright axis of most plots.
Message right_in_test();
Message nothing_published();

/// The places of a series at which at least nine answers in ten are right.
std::vector<int> places_with_nine_in_ten(const Results& results, int series);

/// The greatest distance between a mean and the figure to compare it with.
double widest_gap(const Results& results);

} // namespace mark1
