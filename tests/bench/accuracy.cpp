// How well the default machine learns the bundled drawings, over many draws of cards and wiring.

#include "few_cards.hpp"
#include "fixtures.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/learning/evaluation.hpp"

#include <iomanip>
#include <iostream>

using namespace mark1;
using fixtures::Tracing;

namespace {

struct Task {
    std::string_view set;
    std::vector<std::string> classes;
};

double mean_accuracy(const Task& task, int each, int draws, bool by_hand = false) {
    const auto cards = read_bundled(task.set, Part::training).cards_of(task.classes);
    const Deck test({}, read_bundled(task.set, Part::test).cards_of(task.classes));
    double total = 0;
    for (int seed = 1; seed <= draws; ++seed) {
        total += evaluate(trained(task.classes,
                                  drawn_at_random(cards, size_of(task.classes), each, seed), seed,
                                  by_hand),
                          test)
                     .accuracy();
    }
    return 100 * total / draws;
}

std::vector<Card> traced(const Task& task, Part part, const Tracing& tracing) {
    auto cards = read_bundled(task.set, part).cards_of(task.classes);
    for (Card& card : cards) {
        card.picture = std::make_shared<const Picture>(tracing.of(*card.picture));
    }
    return cards;
}

/// How often a test drawing gets the same answer when it is traced another way.
double steadiness(const Task& task, int each, const Tracing& changed) {
    constexpr int draws = 10;
    const auto cards = traced(task, Part::training, {});
    const Deck usual({}, traced(task, Part::test, {}));
    const Deck other({}, traced(task, Part::test, changed));
    int same = 0;
    for (int seed = 1; seed <= draws; ++seed) {
        const Learner learner =
            trained(task.classes, drawn_at_random(cards, size_of(task.classes), each, seed), seed);
        const auto before = responses(learner.machine, usual.retinas());
        const auto after = responses(learner.machine, other.retinas());
        for (int card = 0; card < usual.size(); ++card) {
            same += static_cast<int>(before[card].answer() == after[card].answer());
        }
    }
    return 100.0 * same / (draws * usual.size());
}

} // namespace

int main() {
    const std::vector<Task> pairs{{"doodles", {"circle", "square"}},
                                  {"doodles", {"circle", "triangle"}},
                                  {"doodles", {"star", "house"}},
                                  {"digits", {"0", "1"}},
                                  {"digits", {"3", "7"}}};
    const Task eight{"doodles", read_bundled("doodles", Part::training).classes};
    std::cout << std::fixed << std::setprecision(1)
              << "Three cards a class, 200 draws (train; Teach key only)\n";
    double total = 0;
    for (const Task& pair : pairs) {
        const double accuracy = mean_accuracy(pair, 3, 200);
        total += accuracy;
        std::cout << "  " << listed(pair.classes) << ": " << accuracy << "%; "
                  << mean_accuracy(pair, 3, 200, true) << "%\n";
    }
    std::cout
        << "  mean: " << total / size_of(pairs) << "% (target 86)\n"
        << "Eight doodle classes, 50 cards each, 20 wirings: " << mean_accuracy(eight, 50, 20)
        << "% (target 74)\n"
        << "Same answer (target 95): three doodle pairs with 3 cards each; eight classes with 50\n";
    for (const auto& [name, tracing] : {std::pair{"in a corner", Tracing{{0.23F, 0.23F}}},
                                        {"halved", Tracing{{0.3F, 0.3F}, 0.4F, 2.5F}},
                                        {"halved, same pen, in a corner", Tracing{{0, 0}, 0.4F}},
                                        {"pen a fifth as wide", Tracing{.pen_radius = 1}}}) {
        const double few = (steadiness(pairs[0], 3, tracing) + steadiness(pairs[1], 3, tracing) +
                            steadiness(pairs[2], 3, tracing)) /
                           3;
        std::cout << "  " << name << ": " << few << "%; " << steadiness(eight, 50, tracing)
                  << "%\n";
    }
}
