#pragma once

#include "mark1/learning/deck.hpp"

#include "mark1/learning/settings.hpp"
#include "mark1/support/message.hpp"

#include <optional>
#include <utility>

namespace mark1 {

/// Two classes that differ only in where or how large they are drawn, such as "left" and "right".
/// Framing makes those look alike. A deck that was exposed without framing has none.
std::optional<std::pair<int, int>> classes_lost_to_framing(const Deck& deck);

/// Switches framing off if it hides how two classes differ, unless a person set it. Returns those
/// two.
std::optional<std::pair<int, int>> withdraw_harmful_framing(Settings& settings, const Deck& deck);

struct Exposed {
    Deck deck;
    std::optional<std::pair<int, int>> lost;
};

/// Exposes cards with the settings' camera. If two classes are lost to framing, and no person
/// asked for it, it is turned off in the settings and the cards are exposed again.
Steps<Exposed> expose_for(Settings& settings, std::vector<Card> cards, Threads threads);

/// Tells the user that framing has been turned off for the sake of these two.
Message framing_notice(const std::vector<std::string>& classes, std::pair<int, int> lost);

} // namespace mark1
