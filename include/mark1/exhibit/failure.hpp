#pragma once

#include "mark1/support/message.hpp"

#include <new>
#include <optional>

namespace mark1 {

/// Does the action. If that throws, returns what to tell the user.
std::optional<Message> failure_of(const auto& action) {
    try {
        action();
        return std::nullopt;
    } catch (const InputError& error) {
        return error.cause();
    } catch (const std::bad_alloc&) {
        return message("The computer does not have enough memory for that.");
    } catch (const std::exception& error) {
        return verbatim(error.what());
    }
}

} // namespace mark1
