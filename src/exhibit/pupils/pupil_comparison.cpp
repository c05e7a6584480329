#include "mark1/exhibit/pupils/pupil_comparison.hpp"

#include "mark1/exhibit/failure.hpp"

namespace mark1 {
namespace {

Steps<PupilComparison::Result> compare_pupils(Session session) {
    CardSet set{session.learner.classes, session.deck->cards()};
    PupilComparison::Result result;
    result.classroom = std::make_shared<const Classroom>(co_await stage(
        0, 20, Classroom::of(std::move(set), session.learner.settings, Threads::all())));
    result.table = co_await stage(20, 100, FoolingTable::of(*result.classroom, Threads::all()));
    result.findings = result.table.findings(*result.classroom);
    co_return result;
}

Steps<Tallies> test_team(std::shared_ptr<const Classroom> classroom, std::set<int> teachers) {
    co_return co_await classroom->test_machine_of(teachers);
}

} // namespace

bool PupilComparison::follow(const Session& session, TaskRunner& runner) {
    bool changed = session.deck != deck_ || session.learner.classes != classes_ ||
                   session.learner.settings != settings_;
    if (changed) {
        start_again(session, runner);
    }
    if (const auto failure = failure_of([&] { changed |= collect(runner); })) {
        failure_ = failure;
        task_.reset();
        team_task_.reset();
        result_.reset();
        return true;
    }
    return changed;
}

void PupilComparison::start_again(const Session& session, TaskRunner& runner) {
    deck_ = session.deck;
    classes_ = session.learner.classes;
    settings_ = session.learner.settings;
    task_.reset();
    result_.reset();
    failure_.reset();
    teachers_.clear();
    team_task_.reset();
    team_result_.reset();
    if (session.authors >= 2) {
        task_.emplace(runner, compare_pupils(session));
    }
}

bool PupilComparison::collect(TaskRunner& runner) {
    if (result_ && !teachers_.empty() && !team_task_ && !team_result_) {
        team_task_.emplace(runner, test_team(result_->classroom, teachers_));
    }
    const bool working = task_ || team_task_;
    if (task_ && task_->finished()) {
        picked = result_.emplace(task_->result()).table.worst();
        task_.reset();
    }
    if (team_task_ && team_task_->finished()) {
        team_result_ = team_task_->result();
        team_task_.reset();
    }
    return working;
}

void PupilComparison::toggle_teacher(int pupil) {
    if (teachers_.erase(pupil) == 0) {
        teachers_.insert(pupil);
    }
    team_task_.reset();
    team_result_.reset();
}

} // namespace mark1
