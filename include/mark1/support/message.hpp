#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mark1 {

struct Message;

/// What stands for a {1} in a message.
struct Argument {
    enum class Kind : std::uint8_t {
        plain,  ///< The same in every language.
        number, ///< Its decimal point may become a comma.
        name,   ///< Translated if it is the name of a bundled class or column.
        words   ///< A message of its own.
    };

    std::string text;
    Kind kind = Kind::plain;
    std::shared_ptr<const Message> words{}; ///< For that kind. `text` is its English.
};

/// Words for a person, not yet in any one language. The English pattern is the gettext id,
/// and {1}, {2}, ... stand for the arguments.
struct Message {
    const char* pattern = "";
    const char* plural_pattern = nullptr;
    int count = 0;
    std::vector<Argument> arguments;

    [[nodiscard]] bool empty() const { return *pattern == '\0'; }
    /// Puts the arguments into `wording`. Braces inside an argument stay as they are.
    [[nodiscard]] std::string fill(std::string_view wording) const;
    [[nodiscard]] std::string english() const;
    [[nodiscard]] const char* english_pattern() const {
        return plural_pattern != nullptr && count != 1 ? plural_pattern : pattern;
    }
};

/// Rounded to at most `places` decimals, with a true minus sign and spaces between thousands.
Argument decimal(double number, int places = 2);
/// The same, but in brackets if it is negative, to stand after a sign in a sum.
Argument factor(double number, int places = 2);

inline Argument named(std::string name) {
    return {std::move(name), Argument::Kind::name};
}

inline Argument as_argument(Argument argument) {
    return argument;
}
inline Argument as_argument(const Message& words) {
    return {words.english(), Argument::Kind::words, std::make_shared<const Message>(words)};
}
inline Argument as_argument(std::string_view text) {
    return {std::string(text)};
}
inline Argument as_argument(const char* text) {
    return {text};
}
Argument as_argument(std::integral auto number) {
    return {std::to_string(number)};
}

template <typename... Arguments>
Message message(const char* pattern, const Arguments&... arguments) {
    return {pattern, nullptr, 0, {as_argument(arguments)...}};
}

/// `count` picks the form, and is argument {1}.
template <typename... Arguments>
Message plural(const char* one, const char* many, int count, const Arguments&... arguments) {
    return {one, many, count, {as_argument(count), as_argument(arguments)...}};
}

/// A pattern with no words in it, such as a sum, which translators need not see.
template <typename... Arguments>
Message formula(const char* pattern, const Arguments&... arguments) {
    return {pattern, nullptr, 0, {as_argument(arguments)...}};
}

/// Just one argument, such as a name that the user typed.
Message verbatim(const auto& argument) {
    return formula("{1}", argument);
}

/// Bad input. It keeps its message whole, so that the window can translate it.
class InputError : public std::runtime_error {
public:
    explicit InputError(Message cause)
        : std::runtime_error(cause.english()), cause_(std::move(cause)) {}

    [[nodiscard]] const Message& cause() const { return cause_; }

private:
    Message cause_;
};

/// The cause of any failure, for a person to read.
Message message_of(const std::exception& error);

} // namespace mark1
