#include "mark1/exhibit/console/taught_cards.hpp"

#include "mark1/files/sets/pattern_writing.hpp"
#include "mark1/support/parallel.hpp"
#include "mark1/support/size_of.hpp"

namespace mark1 {

Steps<std::vector<TaughtCards::Entry>> TaughtCards::entries_for(std::vector<Card> cards,
                                                                Camera camera) {
    std::vector<Entry> entries(cards.size());
    const RunOfItems work = [&](int first, int last) {
        for (int card = first; card < last; ++card) {
            entries[card].fingerprint = card_fingerprint(cards[card], camera);
            entries[card].card = std::move(cards[card]);
        }
    };
    constexpr int cards_per_run = 16;
    co_await in_parallel_steps(size_of(cards), cards_per_run, Threads::all(), work);
    co_return entries;
}

void TaughtCards::append(std::vector<Entry> entries) {
    if (const int count = size_of(entries); count > 0) {
        slices_.push_back(
            {std::make_shared<const std::vector<Entry>>(std::move(entries)), 0, count});
    }
}

bool TaughtCards::remove_one(const std::function<bool(const Entry&)>& fits) {
    for (int number = size_of(slices_) - 1; number >= 0; --number) {
        const Slice slice = slices_[number];
        for (int place = slice.last - 1; place >= slice.first; --place) {
            if (fits((*slice.block)[place])) {
                slices_[number].first = place + 1;
                slices_.insert(slices_.begin() + number, {slice.block, slice.first, place});
                std::erase_if(slices_, [](const Slice& part) { return part.first == part.last; });
                return true;
            }
        }
    }
    return false;
}

void TaughtCards::set_authors(const std::function<Author(const Entry&)>& choose) {
    bool changed = false;
    for_each([&](const Entry& entry) { changed = changed || choose(entry) != entry.card.author; });
    if (changed) {
        std::vector<Entry> entries;
        for_each(
            [&](const Entry& entry) { entries.emplace_back(entry).card.author = choose(entry); });
        slices_.clear();
        append(std::move(entries));
    }
}

void TaughtCards::for_each(const std::function<void(const Entry&)>& visit) const {
    for (const auto& [block, first, last] : slices_) {
        for (int place = first; place < last; ++place) {
            visit((*block)[place]);
        }
    }
}

std::vector<Card> TaughtCards::list() const {
    std::size_t count = 0;
    for (const Slice& slice : slices_) {
        count += slice.last - slice.first;
    }
    std::vector<Card> cards;
    cards.reserve(count);
    for_each([&](const Entry& entry) { cards.push_back(entry.card); });
    return cards;
}

} // namespace mark1
