#pragma once

#include "mark1/exhibit/kiosk/settings/opening_hours.hpp"
#include "mark1/files/pictures/raster.hpp"
#include "mark1/learning/cards.hpp"

#include <chrono>
#include <map>

namespace mark1 {

/// A museum's own words.
struct OwnText {
    std::string usual{}; ///< For any language that has none of its own.
    std::map<std::string, std::string> by_language{};

    /// Empty if it has nothing for that language.
    [[nodiscard]] const std::string& in(const std::string& language) const {
        const auto own = by_language.find(language);
        return own != by_language.end() ? own->second : usual;
    }
};

/// A page that a museum adds to the end of the story.
struct OwnPage {
    OwnText heading{};
    OwnText text{};
    std::shared_ptr<const Raster> photo{}; ///< It may have none.
};

/// What a museum's staff can choose; docs/kiosk.conf explains each.
struct KioskSettings {
    std::chrono::seconds idle{60};
    std::vector<std::string> languages{"en"};
    std::vector<std::string> language_names{"English"}; ///< Each one's own, in the same order.
    CardSet cards{};                     ///< The things that a visitor can choose from.
    std::vector<std::string> classes{};  ///< Those on offer, in order. If empty, the usual choice.
    std::map<std::string, Card> icons{}; ///< By class.
    std::map<std::string, OwnText> labels{}; ///< By class.
    int volume = 40;
    bool captions = true;
    std::vector<OwnText> own_captions{};
    OwnText title{};
    std::shared_ptr<const Raster> logo{}; ///< As it is to be shown, on a dark ground.
    std::optional<std::array<std::uint8_t, 3>>
        accent{}; ///< The red, green and blue of the lit keys.
    std::vector<OwnPage> own_pages{};
    bool camera = false;  ///< Visitors can hold a drawing up to it.
    OpeningHours hours{}; ///< On a day that has none of its own.
    WeekdayHours weekday_hours{};
    std::string pin{};
    bool low_reach = false;
    bool large_text = false;
    bool plays_itself = true; ///< False for someone who wishes for reduced motion.
    int pad_side = 512;       ///< Not for staff: tests draw on a smaller pad, for speed.

    [[nodiscard]] bool open_at(const WallClock& clock) const {
        return is_open(clock, hours, weekday_hours);
    }
};

} // namespace mark1
