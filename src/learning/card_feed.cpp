#include "mark1/learning/card_feed.hpp"

#include <numeric>

namespace mark1 {
namespace {

std::int8_t sign_of(const Retina& retina, int label) {
    return static_cast<std::int8_t>(retina.blank() ? 0 : 2 * std::min(label, 1) - 1);
}

} // namespace

Steps<> CardFeed::prepare(const Learner& learner, const Deck& deck, const Variation& variation) {
    const Machine& machine = learner.machine;
    const bool unchanging =
        !variation.any() && !learner.settings.replugs() && !machine.faults().spoil_cards();
    const std::int64_t bytes =
        std::int64_t{8} * words_for(machine.plugboard().size()) * deck.size();
    if (!cached_ && unchanging && bytes <= cache_bytes) {
        ready_.activities = co_await machine.associate_in_steps(deck.retinas(), threads_);
        ready_.signs.resize(deck.size());
        for (int card = 0; card < deck.size(); ++card) {
            ready_.signs[card] = sign_of(deck.retinas()[card], deck.label(card));
        }
        cached_ = true;
    }
}

void CardFeed::begin_pass(const Learner& learner, const Deck& deck, const Variation& variation) {
    const Settings& settings = learner.settings;
    order_.resize(deck.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (!settings.textbook) {
        Random(settings.seed, Stream::order, learner.passes).shuffle(order_);
    }
    variation_ = variation;
    ready_.variations = Random(settings.seed, Stream::shifts, learner.passes);
    next_ = 0;
    ready_end_ = cached_ ? deck.size() : 0;
}

void CardFeed::take_next_batch(const Learner& learner, const Deck& deck) {
    if (!coming_.valid()) {
        coming_ = work_out(learner, deck, std::move(ready_), false);
    }
    WorkedOut spent = std::exchange(ready_, coming_.get());
    ready_start_ = next_;
    ready_end_ = next_ + size_of(ready_.retinas);
    while (counting_.size() < ready_.retinas.size()) {
        counting_.push_back(size_of(counting_));
    }
    if (threads_.count > 1 && ready_end_ < deck.size()) {
        spent.variations = ready_.variations;
        coming_ = work_out(learner, deck, std::move(spent), true);
    }
}

std::future<CardFeed::WorkedOut> CardFeed::work_out(const Learner& learner, const Deck& deck,
                                                    WorkedOut spent, bool in_background) const {
    const Plugboard& plugboard = learner.machine.plugboard();
    // A small machine's batch is done before more threads could start and hand it over.
    const Threads threads{plugboard.size() > Settings::most_units_of_small_machine
                              ? threads_.count - static_cast<int>(in_background)
                              : 1};
    const auto cards = std::span(order_).subspan(
        ready_end_, std::min(Activities::batch_size(plugboard, threads), deck.size() - ready_end_));
    // It has a copy of the machine, since the learner goes on changing.
    auto work = [batch = std::move(spent), &deck, cards, machine = learner.machine,
                 variation = variation_, pass = learner.passes, threads]() mutable {
        batch.retinas.resize(cards.size());
        batch.mirrorings.resize(cards.size());
        batch.signs.resize(cards.size());
        // In a loop of its own, the processor waits for many of them at once.
        for (std::size_t place = 0; place < cards.size(); ++place) {
            batch.retinas[place] = deck.retinas()[cards[place]];
        }
        for (std::size_t place = 0; place < cards.size(); ++place) {
            const int card = cards[place];
            const Showing showing = variation.of(card, batch.retinas[place], batch.variations);
            batch.retinas[place] = machine.faults().sense(showing.retina, pass);
            batch.mirrorings[place] = showing.mirrored;
            batch.signs[place] = sign_of(batch.retinas[place], deck.label(card));
        }
        // Released first, so that its memory serves again.
        batch.activities = {};
        batch.activities = machine.associate(batch.retinas, threads);
        return std::move(batch);
    };
    return std::async(in_background ? std::launch::async : std::launch::deferred, std::move(work));
}

} // namespace mark1
