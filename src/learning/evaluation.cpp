#include "mark1/learning/evaluation.hpp"

namespace mark1 {

Steps<std::vector<Response>> responses_in_steps(const Machine& machine,
                                                std::span<const Retina> retinas, Threads threads) {

    std::vector<Response> all(retinas.size());
    const RunOfItems work = [&](int first, int last) {
        std::vector<Retina> sensed(retinas.begin() + first, retinas.begin() + last);
        for (Retina& retina : sensed) {
            retina = machine.faults().sense(retina);
        }
        const Activities activities = machine.associate(sensed);
        for (int card = 0; card < size_of(sensed); ++card) {
            all[first + card] = machine.response_to(sensed[card], activities[card]);
        }
    };
    co_await in_parallel_steps(size_of(retinas), Activities::slice, threads, work);
    co_return all;
}

Steps<Evaluation> evaluate_in_steps(const Learner& learner, const Deck& deck, Threads threads) {
    const int classes = size_of(learner.classes);
    Evaluation result{deck.size(), std::vector(classes, std::vector<int>(classes + 1)), {}};
    const auto all = co_await responses_in_steps(learner.machine, deck.retinas(), threads);
    for (int card = 0; card < deck.size(); ++card) {
        const auto answer = all[card].answer();
        ++result.confusion[deck.label(card)][answer.value_or(classes)];
        if (answer != deck.label(card)) {
            result.mistakes.push_back({card, answer});
        }
    }
    co_return result;
}

} // namespace mark1
