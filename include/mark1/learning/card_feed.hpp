#pragma once

#include "mark1/learning/variation.hpp"

#include <future>
#include <optional>

namespace mark1 {

/// Feeds a deck's cards, pass after pass, with their A-units worked out ahead: on other threads, if
/// there are any, while the dials learn from the batch before. Cards that look the same on every
/// pass are worked out only once, if they fit in the cache. The deck must outlive the feed.
class CardFeed {
public:
    static constexpr std::int64_t cache_bytes = 256 << 20;

    explicit CardFeed(Threads threads) : threads_(threads) {}

    /// Works out the A-units of cards that will not change. Call it before a pass.
    Steps<> prepare(const Learner& learner, const Deck& deck, const Variation& variation);
    /// The order and the variations follow from the learner's count of passes.
    void begin_pass(const Learner& learner, const Deck& deck, const Variation& variation);
    [[nodiscard]] bool pass_finished() const { return next_ == size_of(order_); }

    /// Some of the cards that come next, as the photocells sense them.
    struct Batch {
        std::span<const int> cards; ///< Their places in the deck.
        const int* slots;           ///< Their places in the four below.
        const Retina* retinas;
        const Activities* activities;
        const std::int8_t* signs; ///< -1 for the first class, 1 for any other, 0 for a blank card.
        const std::vector<bool>* mirrorings; ///< May be empty.

        [[nodiscard]] const Retina& retina(int place) const { return retinas[slots[place]]; }
        [[nodiscard]] Activity activity(int place) const { return (*activities)[slots[place]]; }
        [[nodiscard]] bool mirrored(int place) const {
            return !mirrorings->empty() && (*mirrorings)[slots[place]];
        }
    };
    /// From one to `most` cards. They come again unless they are discarded.
    Batch batch(const Learner& learner, const Deck& deck, std::int64_t most) {
        if (next_ == ready_end_) [[unlikely]] {
            take_next_batch(learner, deck);
        }
        const auto cards = std::span(order_).subspan(
            next_, static_cast<std::size_t>(std::min<std::int64_t>(most, ready_end_ - next_)));
        return {cards,
                cached_ ? cards.data() : &counting_[next_ - ready_start_],
                cached_ ? deck.retinas().data() : ready_.retinas.data(),
                &ready_.activities,
                ready_.signs.data(),
                &ready_.mirrorings};
    }
    void discard(int cards) { next_ += cards; }

private:
    struct WorkedOut {
        std::vector<Retina> retinas;
        std::vector<bool> mirrorings;
        std::vector<std::int8_t> signs;
        Activities activities;
        Random variations{0, Stream::shifts}; ///< As these cards left it.
    };

    void take_next_batch(const Learner& learner, const Deck& deck);
    /// Begins on the cards that follow those that are ready, in the memory of a `spent` batch.
    [[nodiscard]] std::future<WorkedOut> work_out(const Learner& learner, const Deck& deck,
                                                  WorkedOut spent, bool in_background) const;

    Threads threads_;
    std::vector<int> order_;
    int next_ = 0;
    Variation variation_;

    /// The whole deck if `cached_`, and otherwise the cards from `order_[ready_start_]` on.
    WorkedOut ready_;
    bool cached_ = false;
    int ready_start_ = 0;
    int ready_end_ = 0;
    std::vector<int> counting_; ///< 0, 1, 2 and so on.
    std::future<WorkedOut> coming_;
};

} // namespace mark1
