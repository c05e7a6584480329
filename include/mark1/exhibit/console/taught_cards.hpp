#pragma once

#include "mark1/learning/cards.hpp"
#include "mark1/machine/camera.hpp"
#include "mark1/support/steps.hpp"

namespace mark1 {

/// The cards that a machine has been taught, in order. Copies share them, even after a card is
/// added or removed, so a step of Undo costs next to nothing.
class TaughtCards {
public:
    struct Entry {
        Card card;
        std::uint64_t fingerprint; ///< See `card_fingerprint`.
    };

    static Steps<std::vector<Entry>> entries_for(std::vector<Card> cards, Camera camera);

    void append(std::vector<Entry> entries);
    /// Removes the last card that fits, and returns whether there was one.
    bool remove_one(const std::function<bool(const Entry&)>& fits);

    /// Gives each card the author that `choose` returns for it.
    void set_authors(const std::function<Author(const Entry&)>& choose);
    void for_each(const std::function<void(const Entry&)>& visit) const;
    [[nodiscard]] std::vector<Card> list() const;

    /// Whether the two are copies of each other.
    bool operator==(const TaughtCards&) const = default;

private:
    /// Part of a block of entries that were appended together.
    struct Slice {
        std::shared_ptr<const std::vector<Entry>> block;
        int first;
        int last;

        bool operator==(const Slice&) const = default;
    };

    std::vector<Slice> slices_;
};

} // namespace mark1
