#pragma once

#include "mark1/support/progress.hpp"

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace mark1 {

/// How far some work has come. With no `total`, it does not know.
struct ShareDone {
    std::int64_t done = 0;
    std::int64_t total = 0;
};

/// The part of `Steps` that does not depend on the result.
class Stepper {
public:
    /// Takes the next step, and returns whether there are more.
    bool step() { // NOLINT(misc-no-recursion): as deep as steps wait for steps
        if (inner_ != nullptr && inner_->step()) {
            return true;
        }
        inner_ = nullptr;
        coroutine_.resume();
        return !coroutine_.done();
    }
    /// Its own share, or else that of the steps that it is waiting for.
    [[nodiscard]] ShareDone share() const { // NOLINT(misc-no-recursion)
        return share_.total == 0 && inner_ != nullptr ? inner_->share() : share_;
    }

    // NOLINTBEGIN(*-to-static): a coroutine calls these on its promise
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    // NOLINTEND(*-to-static)
    std::suspend_always yield_value(ShareDone share) {
        share_ = share;
        return {};
    }
    void unhandled_exception() { failure_ = std::current_exception(); }

private:
    template <typename>
    friend class Steps;

    std::coroutine_handle<> coroutine_;
    Stepper* inner_ = nullptr;
    ShareDone share_;
    std::exception_ptr failure_;
};

template <typename Result>
struct StepsResult {
    std::optional<Result> result;

    void return_value(Result value) { result.emplace(std::move(value)); }
    Result take() { return std::move(*result); } // NOLINT(*-optional-access): set by co_return
};

template <>
struct StepsResult<void> {
    void return_void() {}
    void take() {}
};

/// Long work, written once as a coroutine. It does `co_yield ShareDone{...}` every few
/// milliseconds, and `co_await`s other steps. Its owner may run it to the end, or a step at a time
/// between frames. To cancel it, let it go.
///
/// Nothing runs until the first step, so what it takes by reference must outlive it. g++ 12
/// destroys a lambda or a braced value twice if it is made inside a `co_await`: name those first.
template <typename Result = void>
class [[nodiscard]] Steps {
public:
    struct promise_type : Stepper, StepsResult<Result> { // NOLINT(*-naming): the standard's name
        Steps get_return_object() { return Steps(*this); }
    };

    Steps(Steps&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
    Steps& operator=(Steps&& other) noexcept {
        std::swap(promise_, other.promise_);
        return *this;
    }
    ~Steps() {
        if (promise_ != nullptr) {
            promise_->coroutine_.destroy();
        }
    }

    [[nodiscard]] Stepper& stepper() { return *promise_; }
    /// After the last step: gives the result, or throws what the work threw.
    Result result() {
        if (promise_->failure_) {
            std::rethrow_exception(promise_->failure_);
        }
        return promise_->take();
    }
    /// Takes all the steps now.
    Result finish(const Progress& progress = nullptr) {
        while (promise_->step()) {
            if (const auto [done, total] = promise_->share(); progress && total > 0) {
                progress(done, total);
            }
        }
        return result();
    }

    bool await_ready() { return !promise_->step(); }
    template <std::derived_from<Stepper> Outer>
    void await_suspend(std::coroutine_handle<Outer> outer) {
        outer.promise().inner_ = promise_;
    }
    Result await_resume() { return result(); }

private:
    explicit Steps(promise_type& promise) : promise_(&promise) {
        promise.coroutine_ = std::coroutine_handle<promise_type>::from_promise(promise);
    }

    promise_type* promise_;
};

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

} // namespace mark1
