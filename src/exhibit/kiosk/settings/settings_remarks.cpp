#include "mark1/exhibit/kiosk/settings/settings_remarks.hpp"

#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

namespace mark1 {

void SettingsRemarks::check_text(const std::string& words, int longest) {
    const std::u32string letters = to_code_points(composed(words));
    if (size_of(letters) > longest) {
        add("“{1}” has {2} characters, and there is room for only {3}", abridged(words),
            std::to_string(letters.size()), std::to_string(longest));
    }
    std::u32string missing;
    for (const char32_t letter : letters) {
        if (!fonts_have(letter) && missing.size() < 20 &&
            missing.find(letter) == std::u32string::npos) {
            missing += letter;
        }
    }
    if (!missing.empty()) {
        add("the fonts lack “{1}”, in “{2}”", to_utf8(missing), abridged(words));
    }
}

} // namespace mark1
