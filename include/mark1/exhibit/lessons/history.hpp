#pragma once

#include "mark1/exhibit/lessons/stage.hpp"

namespace mark1 {

const HistoryPage& timeline_page();
/// What is known of the real machine, and what is ours.
const HistoryPage& evidence_page();
const HistoryPage& past_1960_page();
const HistoryPage& myths_page();

/// A button for each page.
std::vector<Button> history_buttons(const HistoryPage& shown,
                                    const std::function<void(const HistoryPage&)>& show);

} // namespace mark1
