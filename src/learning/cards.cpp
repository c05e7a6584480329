#include "mark1/learning/cards.hpp"

#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace mark1 {

void ReadingNotes::add(const ReadingNotes& more) {
    tables.insert(tables.end(), more.tables.begin(), more.tables.end());
    files_left_out.insert(files_left_out.end(), more.files_left_out.begin(),
                          more.files_left_out.end());
}

void CardSet::sort_classes() {
    std::vector<int> order(classes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int label) -> const std::string& { return classes[label]; });
    std::vector<int> new_labels(classes.size());
    for (int place = 0; place < size_of(order); ++place) {
        new_labels[order[place]] = place;
    }
    for (Card& card : cards) {
        card.label = new_labels[card.label];
    }
    std::ranges::sort(classes);
}

void CardSet::join_classes(int given_up, int kept) {
    for (Card& card : cards) {
        const int label = card.label == given_up ? kept : card.label;
        card.label = label > given_up ? label - 1 : label;
    }
    classes.erase(classes.begin() + given_up);
}

std::vector<Card> CardSet::cards_of(const std::vector<std::string>& names) const {
    std::unordered_map<std::string_view, std::optional<int>> places;
    for (int place = 0; place < size_of(names); ++place) {
        places.emplace(names[place], place);
    }
    std::vector<std::optional<int>> new_labels;
    new_labels.reserve(classes.size());
    for (const auto& name : classes) {
        new_labels.push_back(places[name]);
    }
    std::vector<Card> chosen;
    chosen.reserve(cards.size());
    for (const Card& card : cards) {
        if (const auto label = new_labels[card.label]) {
            chosen.emplace_back(card).label = *label;
        }
    }
    return chosen;
}

CardSet CardSet::without_empty_classes() const {
    std::vector<bool> has_card(classes.size());
    for (const Card& card : cards) {
        has_card[card.label] = true;
    }
    std::vector<std::string> kept;
    for (std::size_t label = 0; label < classes.size(); ++label) {
        if (has_card[label]) {
            kept.push_back(classes[label]);
        }
    }
    return {kept, cards_of(kept)};
}

std::optional<int> find_class(const std::vector<std::string>& classes, const std::string& name) {
    const auto found = std::ranges::find(classes, name);
    if (found == classes.end()) {
        return std::nullopt;
    }
    return static_cast<int>(found - classes.begin());
}

void check_card_count(std::int64_t cards, const std::string& source) {
    if (cards > CardSet::most_cards) {
        throw InputError(message("{1}: has more than the limit of {2} cards or rows", source,
                                 CardSet::most_cards));
    }
}

void check_card_size(std::int64_t width, std::int64_t height, const std::string& source) {
    if (std::max(width, height) > Picture::longest_side) {
        throw InputError(message("{1}: has a card longer than the limit of {2} cells a side",
                                 source, Picture::longest_side));
    }
}

std::string listed(const std::vector<std::string>& classes) {
    constexpr int longest = 64;
    std::string list;
    for (int place = 0; place < std::min(longest, size_of(classes)); ++place) {
        list += (place == 0 ? "" : ", ") + classes[place];
    }
    return size_of(classes) > longest ? list + ", …" : list;
}

} // namespace mark1
