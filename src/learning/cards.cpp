#include "mark1/learning/cards.hpp"

#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {

void CardSet::add(Picture picture, const std::string& class_name) {
    const int label = find_class(classes, class_name).value_or(size_of(classes));
    if (label == size_of(classes)) {
        classes.push_back(class_name);
    }
    cards.push_back({std::make_shared<const Picture>(std::move(picture)), label});
}

void CardSet::sort_classes() {
    auto sorted = classes;
    std::ranges::sort(sorted);
    cards = cards_of(sorted);
    classes = std::move(sorted);
}

std::vector<Card> CardSet::cards_of(const std::vector<std::string>& names) const {
    std::vector<std::optional<int>> new_labels;
    new_labels.reserve(classes.size());
    for (const auto& name : classes) {
        new_labels.push_back(find_class(names, name));
    }
    std::vector<Card> chosen;
    chosen.reserve(cards.size());
    for (const Card& card : cards) {
        if (const auto label = new_labels[card.label]) {
            chosen.push_back({card.picture, *label, card.distortion});
        }
    }
    return chosen;
}

std::optional<int> find_class(const std::vector<std::string>& classes, const std::string& name) {
    const auto found = std::ranges::find(classes, name);
    if (found == classes.end()) {
        return std::nullopt;
    }
    return static_cast<int>(found - classes.begin());
}

std::string listed(const std::vector<std::string>& classes) {
    std::string list;
    for (const auto& name : classes) {
        list += (list.empty() ? "" : ", ") + name;
    }
    return list;
}

} // namespace mark1
