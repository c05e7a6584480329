#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

/// A name as someone typed it, or as a file has it: put on one line, and cut if it is very long.
Author author_called(std::string_view name);

/// "Anna" for "Anna", "cards-Anna" and "Anna_40213_submission"; nobody for "my cards".
Author author_in_name(const std::string& name_of_file);

/// For one of several files of cards that come together: its cards are taken to be by `author`,
/// unless it names someone itself, is a table or an IDX file, or is called after its class.
void credit_file(CardSet& set, const Path& file, const Author& author);

/// "Anna.txt", with nothing in it that a system would refuse or hide.
std::string name_of_card_file(const Author& author);

struct AuthorsCards {
    std::string name;
    std::vector<int> cards; ///< Their places.
};

/// In the order of the names. "anna" is "Anna", and cards with no name are left out.
std::vector<AuthorsCards> by_author(const std::vector<Card>& cards);

} // namespace mark1
