#pragma once

#include "mark1/files/saves/json_field.hpp"
#include "mark1/learning/cards.hpp"

namespace mark1 {

/// The "cards" of a saved machine.
Json cards_to_json(const std::vector<Card>& cards);
std::vector<Card> cards_from_json(const JsonField& field, int classes);

} // namespace mark1
