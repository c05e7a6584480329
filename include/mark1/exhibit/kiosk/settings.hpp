#pragma once

#include "mark1/learning/cards.hpp"

#include <chrono>

namespace mark1 {

/// In minutes after midnight. They may run past midnight.
struct OpeningHours {
    int opens = 0;
    int closes = 24 * 60;

    [[nodiscard]] bool hold(int minute) const {
        return opens <= closes ? minute >= opens && minute < closes
                               : minute >= opens || minute < closes;
    }
};

/// What a museum's staff can choose; docs/kiosk.conf explains each.
struct KioskSettings {
    std::chrono::seconds idle{60};
    std::vector<std::string> languages{"en"};
    CardSet cards{}; ///< The things that a visitor can choose from.
    int volume = 40;
    bool captions = true;
    std::vector<std::string> own_captions{};
    std::string title{};
    std::shared_ptr<const Picture> logo{};
    OpeningHours hours{};
    std::string pin{};
    bool low_reach = false;
    bool large_text = false;
    bool plays_itself = true; ///< False for someone who wishes for reduced motion.
    int pad_side = 512;
};

} // namespace mark1
