#pragma once

#include "mark1/exhibit/console/session.hpp"
#include "mark1/learning/evaluation.hpp"
#include "mark1/support/background_task.hpp"

namespace mark1 {

/// How a machine does on cards that it has not been taught.
struct TestResult {
    Session tested;
    std::shared_ptr<const Deck> cards;
    bool of_copies; ///< The set had none, so these are turned and speckled copies of taught ones.
    Evaluation evaluation;

    /// The cards of an `earlier` result are used again if they still suit.
    static Steps<TestResult> of(Session session, std::optional<TestResult> earlier = std::nullopt);
};

/// Keeps that result up to date in the background, as the dials turn.
class UnseenTest {
public:
    /// Returns whether there is a new result.
    bool follow(const Session& session, TaskRunner& runner);
    /// Nothing while there is none for these cards and classes.
    [[nodiscard]] const TestResult* result_for(const Session& session) const;

private:
    std::optional<TestResult> result_;
    std::optional<BackgroundTask<TestResult>> task_;
};

} // namespace mark1
