#pragma once

#include "mark1/machine/distortion.hpp"
#include "mark1/machine/picture.hpp"

#include "mark1/support/message.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mark1 {

/// Who drew a card, if they gave a name. Copies share it.
class Author {
public:
    Author() = default;
    explicit Author(std::string name)
        : name_(name.empty() ? nullptr : std::make_shared<const std::string>(std::move(name))) {}

    /// Empty if it is not known.
    [[nodiscard]] std::string_view name() const { return name_ ? *name_ : std::string_view{}; }
    [[nodiscard]] bool known() const { return name_ != nullptr; }
    bool operator==(const Author& other) const { return name() == other.name(); }

private:
    std::shared_ptr<const std::string> name_;
};

/// A picture and the class that it belongs to.
struct Card {
    std::shared_ptr<const Picture> picture;
    int label = 0;
    Distortion distortion{};
    Author author{};

    /// It shares the very picture, so no pixels need be compared.
    [[nodiscard]] bool is_copy_of(const Card& other) const {
        return picture == other.picture && distortion == other.distortion;
    }
    [[nodiscard]] bool looks_like(const Card& other) const {
        return distortion == other.distortion && *picture == *other.picture;
    }
};

/// Which column of a table gave the classes, and which were not used.
struct ColumnUse {
    struct LeftOut {
        std::string column;
        Message reason;
    };

    std::string source;
    std::string label;
    std::vector<LeftOut> left_out{};
};

/// What a report says of how a set was read.
struct ReadingNotes {
    std::vector<ColumnUse> tables;
    std::vector<std::string> files_left_out;

    void add(const ReadingNotes& more);
};

struct CardSet {
    static constexpr int most_cards = 2'000'000;
    std::vector<std::string> classes;
    std::vector<Card> cards;
    std::vector<Message> remarks{}; ///< What was left out when it was read.
    ReadingNotes notes{};

    /// Renumbers the classes into the byte order of their names.
    void sort_classes();
    /// Gives the cards of one class to another, and takes the first away.
    void join_classes(int given_up, int kept);

    /// Only the classes that have a card, in their order.
    [[nodiscard]] CardSet without_empty_classes() const;
    /// The cards of the named classes, in the set's order, labelled by their place in `names`.
    [[nodiscard]] std::vector<Card> cards_of(const std::vector<std::string>& names) const;
};

std::optional<int> find_class(const std::vector<std::string>& classes, const std::string& name);

/// Refuses `source` if it has more cards, or rows, than the limit.
void check_card_count(std::int64_t cards, const std::string& source);

void check_card_size(std::int64_t width, std::int64_t height, const std::string& source);

/// "circle, square, star". A very long list is cut short.
std::string listed(const std::vector<std::string>& classes);

} // namespace mark1
