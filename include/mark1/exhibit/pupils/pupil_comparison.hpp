#pragma once

#include "mark1/exhibit/console/session.hpp"
#include "mark1/exhibit/pupils/fooling_table.hpp"
#include "mark1/support/background_task.hpp"

namespace mark1 {

/// Compares the pupils whose cards the console has, in the background. Its machines are its own:
/// they have the console's settings, and leave the console's dials alone. Letting it go cancels it.
class PupilComparison {
public:
    struct Result {
        std::shared_ptr<const Classroom> classroom;
        FoolingTable table;
        std::vector<Message> findings;
    };

    /// Call it each frame. It starts again when the cards change, and returns whether there is
    /// anything new to show.
    bool follow(const Session& session, TaskRunner& runner);

    /// Nothing while it is being worked out, or if there are not two pupils.
    [[nodiscard]] const Result* result() const { return result_ ? &*result_ : nullptr; }
    [[nodiscard]] const std::optional<Message>& failure() const { return failure_; }
    [[nodiscard]] float share_done() const { return task_ ? task_->share_done() : 0; }

    /// The pupils who teach one machine together, to be tested on the rest.
    void toggle_teacher(int pupil);
    [[nodiscard]] const std::set<int>& teachers() const { return teachers_; }
    /// Nothing while that machine is being trained, or if nobody is chosen.
    [[nodiscard]] const Tallies* team_result() const {
        return team_result_ ? &*team_result_ : nullptr;
    }

    bool shows_team = false; ///< In place of the table.
    FoolingTable::Square picked;
    int row_page = 0;
    int column_page = 0;
    int team_page = 0;

private:
    void start_again(const Session& session, TaskRunner& runner);
    bool collect(TaskRunner& runner);

    std::shared_ptr<const Deck> deck_; ///< These three are what the result is for.
    std::vector<std::string> classes_;
    Settings settings_;
    std::optional<BackgroundTask<Result>> task_;
    std::optional<Result> result_;
    std::optional<Message> failure_;
    std::set<int> teachers_;
    std::optional<BackgroundTask<Tallies>> team_task_;
    std::optional<Tallies> team_result_;
};

} // namespace mark1
