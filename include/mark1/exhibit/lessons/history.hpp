#pragma once

#include "mark1/support/message.hpp"

namespace mark1 {

struct HistoryEntry {
    Message heading;
    Message text;
};

struct HistoryPage {
    Message title;
    std::vector<HistoryEntry> entries;
};

/// The story; what is known of the machine, and what is ours; and the myths.
std::vector<HistoryPage> history_pages();

} // namespace mark1
