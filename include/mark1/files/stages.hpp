#pragma once

#include "mark1/support/message.hpp"
#include "mark1/support/steps.hpp"

#include <new>

namespace mark1 {

/// The bytes that one step of reading or writing goes through.
constexpr std::size_t bytes_per_step = 1 << 18;

/// The same steps, as the stretch of a longer job from one percentage to another.
template <typename Result>
Steps<Result> stage(int from, int to, Steps<Result> steps) {
    constexpr std::int64_t fine = 100;
    while (steps.stepper().step()) {
        const ShareDone share = steps.stepper().share();
        const std::int64_t further =
            share.total > 0 ? (to - from) * fine * share.done / share.total : 0;
        co_yield ShareDone{from * fine + further, 100 * fine};
    }
    co_return steps.result();
}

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
