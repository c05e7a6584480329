#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/files/saves/json_document.hpp"
#include "mark1/learning/cards.hpp"

// The "cards" of a saved machine.

namespace mark1 {

constexpr const char* card_list_place = "cards.list";
constexpr const char* card_ink_place = "cards.ink";

Steps<> write_cards(const std::vector<Card>& cards, TextSink write, Threads threads);
/// `document` is that of `file`.
Steps<std::vector<Card>> read_cards(JsonDocument& document, const FileContents& file, int classes);

} // namespace mark1
