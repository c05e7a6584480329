#include "mark1/learning/card_feed.hpp"

#include <numeric>

namespace mark1 {
namespace {

std::int8_t sign_of(const Retina& retina, int label) {
    return static_cast<std::int8_t>(retina.blank() ? 0 : 2 * std::min(label, 1) - 1);
}

} // namespace

Retina slightly_shifted(const Retina& retina, Random& random, bool slanted) {
    // Nine of the twelve draws are the nine shifts; the others leave the card in place.
    const int draw = random.below(12);
    const Retina shifted = draw < 9 ? retina.shifted(draw % 3 - 1, draw / 3 - 1) : retina;
    return slanted ? shifted.slanted(random.between(-2, 2)) : shifted;
}

Steps<> CardFeed::prepare(const Learner& learner, const Deck& deck) {
    const Machine& machine = learner.machine;
    const bool unchanging = !learner.settings.aids.shifts && !learner.settings.replug &&
                            !machine.faults().spoil_cards();
    const std::int64_t bytes =
        std::int64_t{8} * words_for(machine.plugboard().size()) * deck.size();
    if (!cached_ && unchanging && bytes <= cache_bytes) {
        activities_ = co_await machine.associate_in_steps(deck.retinas(), threads_);
        signs_.resize(deck.size());
        for (int card = 0; card < deck.size(); ++card) {
            signs_[card] = sign_of(deck.retinas()[card], deck.label(card));
        }
        cached_ = true;
    }
}

void CardFeed::begin_pass(const Learner& learner, const Deck& deck, bool shifted) {
    const Settings& settings = learner.settings;
    order_.resize(deck.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (!settings.textbook) {
        Random(settings.seed, Stream::order, learner.passes).shuffle(order_);
    }
    if (shifted) {
        shifts_.emplace(settings.seed, Stream::shifts, learner.passes);
    }
    next_ = 0;
    batch_end_ = cached_ ? deck.size() : 0;
}

void CardFeed::prepare_batch(const Learner& learner, const Deck& deck) {
    const Machine& machine = learner.machine;
    batch_start_ = next_;
    // A small machine's batch is done before a second thread could start and hand it over.
    const Threads threads =
        machine.plugboard().size() > 8 * Plugboard::historical_units ? threads_ : Threads{};
    batch_.resize(
        std::min(Activities::batch_size(machine.plugboard(), threads), deck.size() - next_));
    batch_end_ = next_ + size_of(batch_);
    batch_slots_.resize(batch_.size());
    std::iota(batch_slots_.begin(), batch_slots_.end(), 0);
    // Gathered in a loop of their own, many cards are on their way from memory at once.
    for (int place = 0; place < size_of(batch_); ++place) {
        batch_[place] = deck.retinas()[order_[next_ + place]];
    }
    // Only an enlarged machine has dials enough to gain by slanted cards.
    const bool slanted = machine.plugboard().size() > Plugboard::historical_units;
    signs_.resize(batch_.size());
    for (int place = 0; place < size_of(batch_); ++place) {
        Retina& retina = batch_[place];
        retina = machine.faults().sense(
            shifts_ ? slightly_shifted(retina, *shifts_, slanted) : retina, learner.passes);
        signs_[place] = sign_of(retina, deck.label(order_[next_ + place]));
    }
    // Released first, so that its memory serves the next batch.
    activities_ = {};
    activities_ = machine.associate(batch_, threads);
}

} // namespace mark1
