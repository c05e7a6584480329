#include "mark1/support/message.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace mark1 {

std::string Message::fill(std::string_view wording) const {
    std::string text;
    while (!wording.empty()) {
        const bool braced = wording.size() >= 3 && wording[0] == '{' && wording[2] == '}';
        const auto argument =
            braced ? static_cast<std::size_t>(wording[1] - '1') : arguments.size();
        if (argument < arguments.size()) {
            text += arguments[argument].text;
            wording.remove_prefix(3);
        } else {
            text += wording.front();
            wording.remove_prefix(1);
        }
    }
    return text;
}

std::string Message::english() const {
    return fill(english_pattern());
}

Message message_of(const std::exception& error) {
    if (const auto* input = dynamic_cast<const InputError*>(&error)) {
        return input->cause();
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return message("The computer does not have enough memory for that.");
    }
    return verbatim(error.what());
}

Argument decimal(double number, int places) {
    std::array<char, 400> digits{};
    std::string text(digits.data(),
                     std::to_chars(digits.data(), digits.data() + digits.size(), std::abs(number),
                                   std::chars_format::fixed, places)
                         .ptr);
    if (places > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    const bool negative = number < 0 && text != "0";
    const std::size_t whole = std::min(text.find('.'), text.size());
    for (std::size_t place = whole; whole > 4 && place > 3;) {
        text.insert(place -= 3, "\u00a0");
    }
    return {std::string(negative ? "−" : "").append(text), Argument::Kind::number};
}

Argument factor(double number, int places) {
    Argument argument = decimal(number, places);
    if (argument.text.starts_with("−")) {
        argument.text = std::string("(").append(argument.text).append(")");
    }
    return argument;
}

} // namespace mark1
