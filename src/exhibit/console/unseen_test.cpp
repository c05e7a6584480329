#include "mark1/exhibit/console/unseen_test.hpp"

#include "mark1/files/sets/merging.hpp"

#include <unordered_set>

namespace mark1 {
namespace {

std::vector<Card> spoilt_copies(const std::vector<Card>& cards) {
    constexpr std::size_t enough = 2000;
    const std::size_t stride = cards.size() / enough + 1;
    std::vector<Card> copies;
    for (std::size_t card = 0; card < cards.size(); card += stride) {
        for (const int turns : {-1, 0, 1}) {
            Distortion& distortion = copies.emplace_back(cards[card]).distortion;
            distortion.turn(turns);
            distortion.speckle(copies.size());
        }
    }
    return copies;
}

Steps<std::vector<Card>> untaught_test_cards(const Session& session) {
    std::unordered_set<std::uint64_t> taught;
    session.cards.for_each(
        [&](const TaughtCards::Entry& entry) { taught.insert(entry.fingerprint); });
    const auto offered = co_await TaughtCards::entries_for(
        cards_named(session.card_source->test, session.learner.classes), session.deck->camera());
    std::vector<Card> unseen;
    for (const auto& [card, fingerprint] : offered) {
        if (!taught.contains(fingerprint)) {
            unseen.push_back(card);
        }
    }
    co_return unseen;
}

bool have_same_test_cards(const Session& one, const Session& other) {
    return one.deck == other.deck && one.card_source == other.card_source &&
           one.learner.classes == other.learner.classes;
}

} // namespace

Steps<TestResult> TestResult::of(Session session, std::optional<TestResult> earlier) {
    TestResult result{std::move(session), nullptr, false, {}};
    const Session& tested = result.tested;
    if (earlier && have_same_test_cards(earlier->tested, tested)) {
        result.cards = earlier->cards;
        result.of_copies = earlier->of_copies;
    } else {
        std::vector<Card> cards = co_await untaught_test_cards(tested);
        result.of_copies = cards.empty();
        if (result.of_copies) {
            cards = spoilt_copies(tested.deck->cards());
        }
        result.cards = std::make_shared<const Deck>(co_await Deck::expose_in_steps(
            tested.deck->camera(), std::move(cards), Threads::all()));
    }
    result.evaluation = co_await evaluate_in_steps(tested.learner, *result.cards);
    co_return result;
}

bool UnseenTest::follow(const Session& session, TaskRunner& runner) {
    if (!task_ &&
        (result_for(session) == nullptr ||
         result_->tested.learner.machine != session.learner.machine)) { // NOLINT(*-optional-access)
        task_.emplace(runner, TestResult::of(session, result_), session.quick_to_change());
    }
    if (!task_ || !task_->finished()) {
        return false;
    }
    try {
        result_ = task_->result();
    } catch (const std::exception&) {
        task_.reset();
        throw;
    }
    task_.reset();
    return true;
}

const TestResult* UnseenTest::result_for(const Session& session) const {
    return result_ && have_same_test_cards(result_->tested, session) ? &*result_ : nullptr;
}

} // namespace mark1
