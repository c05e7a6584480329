#include "mark1/learning/replugging/survey.hpp"

namespace mark1 {

Steps<Survey> survey(const Learner& learner, const Deck& deck, const Variation& variation,
                     Threads threads) {
    constexpr int showings_per_card = 8;
    const int cards = std::min(Survey::most_cards, showings_per_card * deck.size());
    const Machine& machine = learner.machine;
    const int r_units = machine.r_units().size();
    Survey found{std::vector<Retina>(cards), std::vector<int>(cards), r_units,
                 std::vector<std::int64_t>(static_cast<std::size_t>(cards) * r_units)};
    const RunOfItems work = [&](int first, int last) {
        Random random(learner.settings.seed, Stream::survey, learner.passes * cards + first);
        for (int place = first; place < last; ++place) {
            const int card = random.below(deck.size());
            found.labels[place] = learner.told(deck.label(card), random);
            found.retinas[place] = machine.faults().sense(
                variation.of(card, deck.retinas()[card], random).retina, place);
        }
        const Activities activities =
            machine.associate(std::span(found.retinas).subspan(first, last - first));
        for (int place = first; place < last; ++place) {
            machine.dials().sum_each(activities[place - first], machine.r_units().bounds(),
                                     found.sums(place).data());
            if (learner.settings.training == Training::spontaneous) {
                found.labels[place] =
                    machine.response_to(found.retinas[place], activities[place - first]).strongest;
            }
        }
    };
    co_await in_parallel_steps(cards, Activities::slice, threads, work);
    co_return found;
}

} // namespace mark1
