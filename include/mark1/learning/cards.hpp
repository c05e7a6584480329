#pragma once

#include "mark1/machine/distortion.hpp"
#include "mark1/machine/picture.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mark1 {

/// A picture and the class that it belongs to.
struct Card {
    std::shared_ptr<const Picture> picture;
    int label = 0;
    Distortion distortion{};

    [[nodiscard]] bool looks_like(const Card& other) const {
        return distortion == other.distortion && *picture == *other.picture;
    }
};

struct CardSet {
    static constexpr int most_cards = 5'000'000;
    std::vector<std::string> classes;
    std::vector<Card> cards;

    /// Adds the class too, if it is new.
    void add(Picture picture, const std::string& class_name);
    /// Renumbers the classes into the byte order of their names.
    void sort_classes();

    /// The cards of the named classes, in the set's order, labelled by their place in `names`.
    [[nodiscard]] std::vector<Card> cards_of(const std::vector<std::string>& names) const;
};

std::optional<int> find_class(const std::vector<std::string>& classes, const std::string& name);

/// "circle, square, star"
std::string listed(const std::vector<std::string>& classes);

} // namespace mark1
