#pragma once

#include <concepts>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mark1 {

/// Words for a person, not yet in any one language. The English pattern is the gettext id,
/// and {1}, {2}, ... stand for the arguments.
struct Message {
    const char* pattern = "";
    const char* plural_pattern = nullptr;
    int count = 0;
    std::vector<std::string> arguments;

    /// Puts the arguments into `wording`. Braces inside an argument stay as they are.
    [[nodiscard]] std::string fill(std::string_view wording) const;
    [[nodiscard]] std::string english() const;
};

inline std::string as_argument(std::string_view text) {
    return std::string(text);
}

std::string as_argument(std::integral auto number) {
    return std::to_string(number);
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

/// Text that no language changes, such as a name that the user typed.
inline Message verbatim(std::string text) {
    return {"{1}", nullptr, 0, {std::move(text)}};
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

} // namespace mark1
