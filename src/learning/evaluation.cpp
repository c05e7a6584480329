#include "mark1/learning/evaluation.hpp"

namespace mark1 {

std::vector<Response> responses(const Machine& machine, std::span<const Retina> retinas,
                                Threads threads) {
    constexpr int cards_per_run = 256;
    std::vector<Response> all(retinas.size());
    in_parallel(size_of(retinas), cards_per_run, threads, [&](int first, int last) {
        const Activities activities(machine.plugboard(), retinas.subspan(first, last - first));
        for (int card = first; card < last; ++card) {
            all[card] = machine.response_to(retinas[card], activities[card - first]);
        }
    });
    return all;
}

Evaluation evaluate(const Learner& learner, const Deck& deck, Threads threads) {
    const int classes = size_of(learner.classes);
    Evaluation result{deck.size(), std::vector(classes, std::vector<int>(classes + 1)), {}};
    const auto all = responses(learner.machine, deck.retinas(), threads);
    for (int card = 0; card < deck.size(); ++card) {
        const auto answer = all[card].answer();
        ++result.confusion[deck.label(card)][answer.value_or(classes)];
        if (answer != deck.label(card)) {
            result.mistakes.push_back({card, answer});
        }
    }
    return result;
}

} // namespace mark1
