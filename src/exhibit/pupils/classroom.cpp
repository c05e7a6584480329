#include "mark1/exhibit/pupils/classroom.hpp"

#include "mark1/learning/framing_check.hpp"
#include "mark1/learning/trainer.hpp"

#include <algorithm>

namespace mark1 {
namespace {

std::vector<int> sample_cards(const Classroom& classroom) {
    std::vector<int> counts(classroom.classes.size());
    for (const Card& card : classroom.deck.cards()) {
        ++counts[card.label];
    }
    const auto commonness = [&](int card) {
        const int label = classroom.deck.label(card);
        return std::pair{counts[label], -label};
    };
    std::vector<int> samples;
    samples.reserve(classroom.pupils.size());
    for (const AuthorsCards& pupil : classroom.pupils) {
        samples.push_back(std::ranges::max(pupil.cards, {}, commonness));
    }
    return samples;
}

/// The cards of some pupils, under only the classes that they drew.
CardSet cards_by(const Classroom& classroom, const std::set<int>& pupils) {
    CardSet theirs{classroom.classes, {}};

    for (const int pupil : pupils) {
        for (const int card : classroom.pupils[pupil].cards) {
            theirs.cards.push_back(classroom.deck.cards()[card]);
        }
    }
    return theirs.without_empty_classes();
}

Tally tally_of(const Classroom& classroom, int pupil, const std::vector<std::string>& taught,
               const std::vector<Response>& responses) {
    Tally tally;
    for (const int card : classroom.pupils[pupil].cards) {
        const auto label = find_class(taught, classroom.classes[classroom.deck.label(card)]);
        tally.cards += static_cast<int>(label.has_value());
        if (const auto answer = responses[card].answer(); label && answer != label) {
            tally.mistakes.push_back(
                {card, answer ? find_class(classroom.classes, taught[*answer]) : std::nullopt});
        }
    }
    return tally;
}

} // namespace

void Tally::add(const Tally& more) {
    cards += more.cards;
    mistakes.insert(mistakes.end(), more.mistakes.begin(), more.mistakes.end());
}

Tally sum_of(const Tallies& tallies) {
    Tally sum;
    for (const Tally& tally : tallies) {
        sum.add(tally);
    }
    return sum;
}

Steps<Classroom> Classroom::of(CardSet set, Settings settings, Threads threads) {
    const auto unnamed =
        std::erase_if(set.cards, [](const Card& card) { return !card.author.known(); });
    std::vector<AuthorsCards> pupils = by_author(set.cards);
    if (pupils.size() < 2 || size_of(pupils) > most_pupils) {
        throw InputError(message("The cards of 2 to {1} pupils can be compared. The number of "
                                 "names on these cards is {2}.",
                                 most_pupils, pupils.size()));
    }
    Exposed exposed = co_await expose_for(settings, std::move(set.cards), threads);
    Classroom classroom{std::move(set.classes), settings, std::move(exposed.deck),
                        std::move(pupils),      {},       static_cast<int>(unnamed)};
    classroom.samples = sample_cards(classroom);
    co_return classroom;
}

Steps<Tallies> Classroom::test_machine_of(std::set<int> teachers) const {
    Tallies tallies(pupils.size());
    CardSet taught = cards_by(*this, teachers);
    if (taught.classes.size() < 2) {
        co_return tallies;
    }
    const Threads one_thread;
    const Deck examples =
        co_await Deck::expose_in_steps(deck.camera(), std::move(taught.cards), one_thread, &deck);
    Learner learner = co_await Learner::fresh_in_steps(taught.classes, settings);
    Steps<int> training = practise_in_steps(learner, examples);
    co_await training;
    const auto answers = co_await responses_in_steps(learner.machine, deck.retinas(), one_thread);
    for (int pupil = 0; pupil < size_of(pupils); ++pupil) {
        if (!teachers.contains(pupil)) {
            tallies[pupil] = tally_of(*this, pupil, taught.classes, answers);
        }
    }
    co_return tallies;
}

Message finding_of(const Tallies& tallies) {
    const Tally sum = sum_of(tallies);
    if (sum.cards == 0) {
        return message("There is nothing to test. The chosen pupils must have drawn two different "
                       "things, and someone else must have drawn one of those too.");
    }
    return plural(
        "The machine was tested on {1} drawing by the other pupils. It got {2} wrong.",
        "The machine was tested on {1} drawings by the other pupils. It got {2} of them wrong.",
        sum.cards, sum.fooled());
}

} // namespace mark1
