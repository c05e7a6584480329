#pragma once

#include "mark1/support/message.hpp"

#include <optional>

namespace mark1 {

/// Does the action. If that throws, returns what to tell the user.
std::optional<Message> failure_of(const auto& action) {
    try {
        action();
        return std::nullopt;
    } catch (const std::exception& error) {
        return message_of(error);
    } catch (...) {
        return message("The cause is not known.");
    }
}

} // namespace mark1
