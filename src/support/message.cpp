#include "mark1/support/message.hpp"

namespace mark1 {

std::string Message::fill(std::string_view wording) const {
    std::string text;
    while (!wording.empty()) {
        const bool braced = wording.size() >= 3 && wording[0] == '{' && wording[2] == '}';
        const auto argument =
            braced ? static_cast<std::size_t>(wording[1] - '1') : arguments.size();
        if (argument < arguments.size()) {
            text += arguments[argument];
            wording.remove_prefix(3);
        } else {
            text += wording.front();
            wording.remove_prefix(1);
        }
    }
    return text;
}

std::string Message::english() const {
    return fill(plural_pattern != nullptr && count != 1 ? plural_pattern : pattern);
}

} // namespace mark1
