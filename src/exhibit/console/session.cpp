#include "mark1/exhibit/console/session.hpp"

#include "mark1/files/sets/authors.hpp"
#include "mark1/files/sets/pattern_writing.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/learning/framing_check.hpp"

#include <algorithm>
#include <unordered_map>

namespace mark1 {
namespace {

using Entry = TaughtCards::Entry;

/// The cards of the classes that remain, under their new labels.
TaughtCards relabelled(const TaughtCards& cards, const std::vector<std::string>& from,
                       const std::vector<std::string>& to) {
    if (to.size() >= from.size() && std::equal(from.begin(), from.end(), to.begin())) {
        return cards;
    }
    const auto labels = match_names(to, from);
    std::vector<Entry> kept;
    cards.for_each([&](const Entry& entry) {
        if (const auto label = labels[entry.card.label]) {
            kept.emplace_back(entry).card.label = *label;
        }
    });
    TaughtCards remaining;
    remaining.append(std::move(kept));
    return remaining;
}

} // namespace

Steps<Session> Session::of(Learner learner, std::vector<Card> cards,
                           std::shared_ptr<const CardSource> card_source) {
    const Camera camera = learner.settings.aids.camera();
    Session session{
        std::move(learner), {}, std::make_shared<const Deck>(camera), std::move(card_source)};
    session.cards.append(co_await TaughtCards::entries_for(std::move(cards), camera));
    co_await session.update_deck();
    co_return session;
}

Steps<Session> Session::opened(SavedMachine saved) {
    const auto source =
        std::make_shared<const CardSource>(co_await CardSource::suiting(saved.learner.classes));
    Session session = co_await of(std::move(saved.learner), std::move(saved.cards), source);
    session.must_relearn = saved.must_relearn && session.deck->size() > 0;
    co_return session;
}

Session Session::usual(Settings settings) {
    return of(Learner::fresh(usual_classes(), settings), {},
              std::make_shared<const CardSource>(CardSource::bundled("doodles")))
        .finish();
}

Session Session::for_set(CardSource card_source, Settings settings) {
    Learner fresh = Learner::fresh(card_source.training.classes, settings);
    return of(std::move(fresh), {}, std::make_shared<const CardSource>(std::move(card_source)))
        .finish();
}

Steps<> Session::update_deck() {
    const Camera camera = learner.settings.aids.camera();
    std::vector<Card> all = cards.list();
    authors = size_of(by_author(all));
    // A card that was altered after the camera is known by what the retina saw.
    const auto altered = [](const Card& card) { return card.distortion != Distortion{}; };
    if (deck->camera() != camera && std::ranges::any_of(all, altered)) {
        cards = {};
        cards.append(co_await TaughtCards::entries_for(all, camera));
    }
    deck = std::make_shared<const Deck>(
        co_await Deck::expose_in_steps(camera, std::move(all), Threads::all(), deck.get()));
}

Steps<> Session::add_card(Card card) {
    const std::uint64_t fingerprint = card_fingerprint(card, deck->camera());
    cards.remove_one([&](const Entry& old) { return old.fingerprint == fingerprint; });
    cards.append({{std::move(card), fingerprint}});
    return update_deck();
}

Steps<int> Session::add_cards(std::vector<Card> more) {
    std::vector<Entry> added = co_await TaughtCards::entries_for(std::move(more), deck->camera());
    std::vector<std::pair<std::uint64_t, int>> held;
    cards.for_each(
        [&](const Entry& entry) { held.emplace_back(entry.fingerprint, entry.card.label); });
    std::ranges::sort(held);
    co_yield ShareDone{};
    std::unordered_map<std::uint64_t, Author> authors_of_doubles;
    std::erase_if(added, [&](const Entry& entry) {
        const bool is_double =
            std::ranges::binary_search(held, std::pair{entry.fingerprint, entry.card.label});
        if (is_double && entry.card.author.known()) {
            authors_of_doubles.emplace(entry.fingerprint, entry.card.author);
        }
        return is_double;
    });
    cards.set_authors([&](const Entry& entry) {
        const auto found = authors_of_doubles.find(entry.fingerprint);
        return entry.card.author.known() || found == authors_of_doubles.end() ? entry.card.author
                                                                              : found->second;
    });
    added.shrink_to_fit();
    const int count = size_of(added);
    check_card_count(deck->size() + count, listed(learner.classes));
    cards.append(std::move(added));
    co_await update_deck();
    co_return count;
}

Steps<> Session::rebuild(std::vector<std::string> classes, Settings settings) {
    Learner fresh = co_await Learner::fresh_in_steps(std::move(classes), settings);
    if (fresh.machine.plugboard() == learner.machine.plugboard()) {
        // Undo then shares the wires, and the window keeps its picture of them.
        fresh.machine.replug(learner.machine.plugboard());
    }
    cards = relabelled(cards, learner.classes, fresh.classes);
    learner = std::move(fresh);
    co_await update_deck();
    must_relearn = deck->size() > 0;
}

Steps<> Session::zero_dials(Settings settings) {
    try {
        co_await rebuild(learner.classes, settings);
        co_return;
    } catch (const InputError&) {
        learner = {
            learner.classes, settings, {learner.machine.plugboard(), learner.machine.r_units()}};
        learner.adopt(settings);
    }
    co_await update_deck();
    must_relearn = deck->size() > 0;
}

Steps<std::optional<Message>> Session::reconsider_framing() {
    Settings settings = learner.settings;
    const auto lost = withdraw_harmful_framing(settings, *deck);
    if (!lost) {
        co_return std::nullopt;
    }
    co_await zero_dials(settings);
    co_return framing_notice(learner.classes, *lost);
}

bool Session::untaught() const {
    return learner.machine.dials() == Potentiometers(learner.machine.plugboard().size());
}

bool Session::quick_to_change() const {
    constexpr int few_cards = 2000;
    return deck->size() <= few_cards &&
           learner.machine.plugboard().size() <= 4 * Plugboard::historical_units;
}

} // namespace mark1
