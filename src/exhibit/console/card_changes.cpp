#include "mark1/exhibit/console/changes.hpp"

#include "mark1/files/sets/merging.hpp"
#include "mark1/files/sets/spellings.hpp"

#include <unordered_set>

// The changes that add or remove cards, or replace the whole session.

namespace mark1::changes {
namespace {

Message cards_added(int cards) {
    if (cards == 0) {
        return message("The machine has all of these cards already.");
    }
    return plural("You added {1} card. Press “Train itself”, and it will learn it.",
                  "You added {1} cards. Press “Train itself”, and it will learn them.", cards);
}

Steps<int> take_source_cards(Session& session) {
    return session.add_cards(cards_named(session.card_source->training, session.learner.classes));
}

/// Adds to `classes` the names that it lacks, and gives the set's cards those labels.
std::vector<Card> cards_under(std::vector<std::string>& classes, const CardSet& set) {
    std::vector<int> labels;
    for (const auto& known : match_names(classes, set.classes)) {
        if (!known) {
            classes.push_back(set.classes[labels.size()]);
        }
        labels.push_back(known.value_or(size_of(classes) - 1));
        if (size_of(classes) > ResponseUnits::most) {
            throw InputError(message("The machine can tell 2 to {1} classes apart, not {2}.",
                                     ResponseUnits::most,
                                     std::max(classes.size(), set.classes.size())));
        }
    }
    std::vector<Card> cards = set.cards;
    for (Card& card : cards) {
        card.label = labels[card.label];
    }
    return cards;
}

/// An untaught machine gives up the classes that have no cards, if `set` brings others instead.
std::vector<std::string> classes_to_keep(const Session& session, const CardSet& set) {
    const std::vector<std::string>& classes = session.learner.classes;
    if (!session.untaught()) {
        return classes;
    }
    const std::vector<std::string> kept =
        CardSet{classes, session.deck->cards()}.without_empty_classes().classes;
    const auto lacking = [&](const std::vector<std::string>& names) {
        return std::ranges::count(match_names(names, set.classes), std::optional<int>{});
    };
    const bool brings_others = kept.empty() || lacking(classes) > 0;
    return brings_others && size_of(kept) + lacking(kept) >= 2 ? kept : classes;
}

} // namespace

Change teach(Card card, std::string class_name) {
    return {
        Change::Kind::teach,
        [set = CardSet{{std::move(class_name)}, {{card.picture, 0, card.distortion, card.author}}}](
            Session& session) -> Steps<Notice> {
            // A change that was ahead of it may have taken its class away.
            std::vector<std::string> classes = session.learner.classes;
            const Card taught = cards_under(classes, set).front();
            if (classes != session.learner.classes) {
                co_await session.rebuild(classes, session.learner.settings);
            }
            co_await session.add_card(taught);
            co_return co_await session.reconsider_framing();
        }};
}

Change practise() {
    return {Change::Kind::practise, [](Session& session) -> Steps<Notice> {
                Notice notice;
                if (session.deck->classes_present() < size_of(session.learner.classes)) {
                    co_await take_source_cards(session);
                    notice = co_await session.reconsider_framing();
                }
                if (session.deck->classes_present() < 2) {
                    throw InputError(message("It needs cards of two different things to train on. "
                                             "Draw some, and tell it what they are."));
                }
                // Training itself from zero is the same thing, at the speed that was chosen.
                session.must_relearn = false;
                co_return notice;
            }};
}

Change forget_all() {
    return {Change::Kind::slow, [](Session& session) -> Steps<Notice> {
                session.cards = {};
                co_await session.zero_dials(session.learner.settings.as_chosen());
                co_return message(
                    "All dials are back at zero, and the cards are gone. Undo brings them back.");
            }};
}

Change remove_card(Card card) {
    return {Change::Kind::slow, [card = std::move(card)](Session& session) -> Steps<Notice> {
                const auto is_it = [&](const TaughtCards::Entry& entry) {
                    return entry.card.is_copy_of(card);
                };
                if (!session.cards.remove_one(is_it)) {
                    throw InputError(message("That card is gone already."));
                }
                co_await session.zero_dials(session.learner.settings);
                co_return message(
                    "That card is gone. The machine learns the other cards all over again.");
            }};
}

Change add_cards(std::shared_ptr<const CardSet> set) {
    return {Change::Kind::slow, [set = std::move(set)](Session& session) -> Steps<Notice> {
                const bool unused = session.deck->size() == 0 && session.untaught();
                auto classes = classes_to_keep(session, *set);
                std::vector<Card> cards = cards_under(classes, *set);
                const bool new_classes = classes != session.learner.classes;
                if (new_classes) {
                    co_await session.rebuild(classes, session.learner.settings);
                }
                const int added = co_await session.add_cards(std::move(cards));
                const Notice unframed = co_await session.reconsider_framing();
                session.must_relearn = !unused && (session.must_relearn || new_classes);
                if (unframed || !new_classes || unused) {
                    co_return unframed.value_or(cards_added(added));
                }
                co_return plural("You added {1} card that shows something new, so it learns its "
                                 "cards all over again.",
                                 "You added {1} cards with new things on them, so it learns its "
                                 "cards all over again.",
                                 added);
            }};
}

Change add_source_cards() {
    return {Change::Kind::slow, [](Session& session) -> Steps<Notice> {
                const int added = co_await take_source_cards(session);
                if (added == 0) {
                    throw InputError(message("The set has no more cards that show these things."));
                }
                const Notice unframed = co_await session.reconsider_framing();
                co_return unframed.value_or(cards_added(added));
            }};
}

Change sign_cards(Author author, bool may_correct) {
    return {Change::Kind::slow,
            [author = std::move(author), may_correct](Session& session) -> Steps<Notice> {
                using Entry = TaughtCards::Entry;
                std::unordered_set<std::uint64_t> from_set;
                for (const CardSet* set :
                     {&session.card_source->training, &session.card_source->test}) {
                    const auto entries =
                        co_await TaughtCards::entries_for(set->cards, session.deck->camera());
                    for (const Entry& entry : entries) {
                        from_set.insert(entry.fingerprint);
                    }
                }
                const auto is_new = [&](const Entry& entry) {
                    return !entry.card.author.known() && !from_set.contains(entry.fingerprint);
                };
                bool any_new = false;
                session.cards.for_each([&](const Entry& entry) { any_new |= is_new(entry); });
                const bool replaces =
                    may_correct && session.authors == 1 && !(any_new && author.known());
                session.cards.set_authors([&](const Entry& entry) {
                    return (replaces ? entry.card.author.known() : is_new(entry))
                               ? author
                               : entry.card.author;
                });
                co_await session.update_deck();
                co_return std::nullopt;
            }};
}

Change choose_set(std::string bundled_name) {
    return {Change::Kind::slow,
            [name = std::move(bundled_name)](Session& session) -> Steps<Notice> {
                session.card_source = std::make_shared<const CardSource>(CardSource::bundled(name));
                co_await session.rebuild(session.card_source->training.classes,
                                         session.learner.settings.as_chosen());
                co_return message("This set has {1} things to tell apart. Press “Train itself” to "
                                  "start, or “Undo” to go back.",
                                  session.learner.classes.size());
            }};
}

Change replace(Session session, Message why) {
    return {Change::Kind::quick,
            [replacement = std::move(session),
             why = std::move(why)](Session& present) -> Steps<Notice> {
                present = replacement;
                co_return why;
            }};
}

Change restore(Session earlier) {
    return {Change::Kind::slow, [earlier = std::move(earlier)](Session& session) -> Steps<Notice> {
                const Session later = std::exchange(session, earlier);
                session.deck = later.deck;
                if (session.cards != later.cards ||
                    later.deck->camera() != session.learner.settings.aids.camera()) {
                    co_await session.update_deck();
                }
                co_return message("That is undone. The machine is as it was before.");
            }};
}

} // namespace mark1::changes
