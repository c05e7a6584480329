#include "mark1/learning/teach_one_card.hpp"

#include "mark1/learning/evaluation.hpp"

#include <algorithm>
#include <utility>

namespace mark1 {
namespace {

// A person is waiting, so rehearsal is brief, and goes on a little only while a card is wrong.
constexpr int rehearsals_of_weak_cards = 2;
constexpr int rehearsals_of_wrong_cards = 5;
constexpr int cards_remembered = 200;
/// Enough to take a dial from stop to stop many times over; the slowest motors may need more.
constexpr int most_repeats = 400;

bool can_improve(const Learner& learner, int label) {
    const Machine& machine = learner.machine;
    return !machine.retina().blank() &&
           machine.can_follow(learner.drive_for(machine.response(), label),
                              learner.settings.motors);
}

struct Candidates {
    std::vector<Retina> retinas;
    std::vector<int> cards;
};

/// The latest cards and their shifts, less any that the newest card contradicts.
Candidates rehearsal_candidates(const Deck& deck, bool shifts) {
    const int newest = deck.size() - 1;
    const int reach = shifts ? 1 : 0;
    Candidates candidates;
    for (int card = std::max(0, deck.size() - cards_remembered); card <= newest; ++card) {
        const Retina& retina = deck.retinas()[card];
        if (retina == deck.retinas()[newest] && deck.label(card) != deck.label(newest)) {
            continue;
        }
        for (int down = -reach; down <= reach; ++down) {
            for (int right = -reach; right <= reach; ++right) {
                candidates.retinas.push_back(retina.shifted(right, down));
                candidates.cards.push_back(card);
            }
        }
    }
    return candidates;
}

} // namespace

std::optional<Trial> TeachOneCard::present(Learner& learner, const Deck& deck,
                                           std::int64_t /*may_pass_over*/) {
    std::optional<Trial> trial = show_next(learner, deck);
    if (!trial) {
        return trial;
    }
    const Machine& machine = learner.machine;
    trial->response = trial->purpose == Trial::Purpose::test
                          ? learner.examine(machine.retina(), machine.activity(), trial->label)
                          : machine.response();
    if (learner.needs_correction(trial->response, trial->label) &&
        can_improve(learner, trial->label)) {
        // However long the machine has trained, a person's correction is one that they can see.
        const Ticks visible = learner.settings.textbook ? Ticks{0} : std::chrono::seconds{1};
        trial->pulse = std::max(visible, learner.pulse_length());
    }
    return trial;
}

std::optional<Trial> TeachOneCard::show_next(Learner& learner, const Deck& deck) {
    const int card = deck.size() - 1;
    const int label = deck.label(card);
    Machine& machine = learner.machine;
    machine.show(deck.retinas()[card]);
    if (!std::exchange(begun_, true)) {
        return Trial{card, label};
    }
    if (learner.settings.training != Training::error_correction) {
        return std::nullopt;
    }
    if (machine.response().answer() != label && can_improve(learner, label) &&
        repeats_++ < most_repeats) {
        return Trial{.card = card, .label = label, .purpose = Trial::Purpose::repeat};
    }
    return rehearse(learner, deck);
}

std::optional<Trial> TeachOneCard::rehearse(Learner& learner, const Deck& deck) {
    const Aids& aids = learner.settings.aids;
    if (!aids.rehearsal || deck.classes_present() < 2 || rehearsals_ == rehearsals_of_wrong_cards) {
        return std::nullopt;
    }
    const Candidates candidates = rehearsal_candidates(deck, aids.shifts);
    const auto heard = responses(learner.machine, candidates.retinas);
    const auto margin = [&](int candidate) {
        return heard[candidate].margin(deck.label(candidates.cards[candidate]));
    };
    int weakest = 0;
    for (int candidate = 1; candidate < size_of(heard); ++candidate) {
        weakest = margin(candidate) < margin(weakest) ? candidate : weakest;
    }
    const int card = candidates.cards[weakest];
    const bool worth_it = rehearsals_ < rehearsals_of_weak_cards
                              ? learner.needs_correction(heard[weakest], deck.label(card))
                              : margin(weakest) <= 0;
    if (!worth_it) {
        return std::nullopt;
    }
    ++rehearsals_;
    learner.machine.show(candidates.retinas[weakest]);
    return Trial{.card = card, .label = deck.label(card), .purpose = Trial::Purpose::rehearsal};
}

} // namespace mark1
