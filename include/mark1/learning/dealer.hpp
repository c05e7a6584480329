#pragma once

#include "mark1/learning/deck.hpp"
#include "mark1/learning/learner.hpp"

#include <optional>

namespace mark1 {

/// Puts a deck's cards before the machine, pass after pass, with their A-units worked out ahead.
/// Cards that look the same on every pass are worked out only once, if they fit in the cache.
class Dealer {
public:
    static constexpr std::int64_t cache_bytes = 256 << 20;

    explicit Dealer(Threads threads) : threads_(threads) {}

    /// Does now what the first pass would have to. It need not be called.
    void prepare(const Learner& learner, const Deck& deck);
    /// The order and the shifts follow from the learner's count of passes.
    void begin_pass(const Learner& learner, const Deck& deck, bool shifted);
    [[nodiscard]] bool pass_over() const { return next_ == size_of(order_); }

    /// Shows the next card, and returns its place in the deck.
    int deal(Learner& learner, const Deck& deck) {
        const int card = order_[next_];
        if (cached_) {
            learner.machine.show(deck.retinas()[card], activities_[card]);
        } else {
            deal_from_batch(learner, deck);
        }
        ++next_;
        return card;
    }

private:
    void deal_from_batch(Learner& learner, const Deck& deck);

    Threads threads_;
    std::vector<int> order_;
    int next_ = 0;
    std::optional<Random> shifts_;

    /// Of the whole deck if `cached_`, and otherwise of the cards from `order_[batch_start_]` on.
    Activities activities_;
    bool cached_ = false;
    int batch_start_ = 0;
    std::vector<Retina> batch_;
};

/// Our aid: moves a card by up to one cell each way, and may slant it too.
Retina slightly_shifted(const Retina& retina, Random& random, bool slanted = false);

} // namespace mark1
