#pragma once

#include "mark1/learning/deck.hpp"
#include "mark1/learning/learner.hpp"

#include <optional>

namespace mark1 {

/// Feeds a deck's cards, pass after pass, with their A-units worked out ahead.
/// Cards that look the same on every pass are worked out only once, if they fit in the cache.
class CardFeed {
public:
    static constexpr std::int64_t cache_bytes = 256 << 20;

    explicit CardFeed(Threads threads) : threads_(threads) {}

    /// Works out the A-units of cards that will not change. Call it before a pass.
    Steps<> prepare(const Learner& learner, const Deck& deck);
    /// The order and the shifts follow from the learner's count of passes.
    void begin_pass(const Learner& learner, const Deck& deck, bool shifted);
    [[nodiscard]] bool pass_over() const { return next_ == size_of(order_); }

    /// Some of the cards that come next, as the photocells sense them.
    struct Batch {
        std::span<const int> cards; ///< Their places in the deck.
        const int* slots;           ///< Their places in the three below.
        const Retina* retinas;
        const Activities* activities;
        const std::int8_t* signs; ///< -1 for the first class, 1 for any other, 0 for a blank card.

        [[nodiscard]] const Retina& retina(int place) const { return retinas[slots[place]]; }
        [[nodiscard]] Activity activity(int place) const { return (*activities)[slots[place]]; }
    };
    /// From one to `most` cards. They come again unless they are discarded.
    Batch batch(const Learner& learner, const Deck& deck, std::int64_t most) {
        if (!cached_ && next_ == batch_end_) {
            prepare_batch(learner, deck);
        }
        const auto cards = std::span(order_).subspan(
            next_, static_cast<std::size_t>(std::min<std::int64_t>(most, batch_end_ - next_)));
        return cached_
                   ? Batch{cards, cards.data(), deck.retinas().data(), &activities_, signs_.data()}
                   : Batch{cards, &batch_slots_[next_ - batch_start_], batch_.data(), &activities_,
                           signs_.data()};
    }
    void discard(int cards) { next_ += cards; }

private:
    void prepare_batch(const Learner& learner, const Deck& deck);

    Threads threads_;
    std::vector<int> order_;
    int next_ = 0;
    std::optional<Random> shifts_;

    /// Of the whole deck if `cached_`, and otherwise of the cards from `order_[batch_start_]` on.
    Activities activities_;
    std::vector<std::int8_t> signs_;
    bool cached_ = false;
    int batch_start_ = 0;
    int batch_end_ = 0;
    std::vector<Retina> batch_;
    std::vector<int> batch_slots_;
};

/// Our aid: moves a card by up to one cell each way, and may slant it too.
Retina slightly_shifted(const Retina& retina, Random& random, bool slanted = false);

} // namespace mark1
