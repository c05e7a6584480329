#pragma once

#include "mark1/learning/cards.hpp"
#include "mark1/machine/camera.hpp"

#include <map>

namespace mark1 {

/// Adds other sets' cards to one, less those that are there already; see `card_fingerprint`.
/// Classes match by name. A card with no author takes that of its double.
class SetMerger {
public:
    explicit SetMerger(CardSet& set, Camera camera = {}) : set_(set), camera_(camera) {}

    void add(const CardSet& more);

private:
    CardSet& set_;
    Camera camera_;
    /// The place of each card, by its label and its fingerprint.
    std::map<std::pair<int, std::uint64_t>, std::size_t> held_;
    std::size_t cards_held_ = 0;
};

inline void merge_into(CardSet& set, const CardSet& more, Camera camera = {}) {
    SetMerger(set, camera).add(more);
}

/// `CardSet::cards_of`, for names that may be spelt in another way than in the set.
std::vector<Card> cards_named(const CardSet& set, std::vector<std::string> names);

} // namespace mark1
