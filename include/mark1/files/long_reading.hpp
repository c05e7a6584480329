#pragma once

#include "mark1/support/message.hpp"
#include "mark1/support/steps.hpp"

#include <new>

// What readers and writers of large files share.

namespace mark1 {

/// The bytes that one step of reading or writing goes through.
constexpr std::size_t bytes_per_step = 1 << 18;

inline InputError lack_of_memory(const std::string& source) {
    return InputError(message("{1}: there is not enough memory to read it", source));
}

/// The same steps, but if memory runs out, they refuse `source` by name.
template <typename Result>
Steps<Result> within_memory(std::string source, Steps<Result> steps) {
    try {
        co_return co_await steps;
    } catch (const std::bad_alloc&) {
        throw lack_of_memory(source);
    } catch (const std::length_error&) {
        throw lack_of_memory(source);
    }
}

} // namespace mark1
