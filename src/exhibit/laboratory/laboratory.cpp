#include "mark1/exhibit/laboratory/laboratory.hpp"

#include "mark1/exhibit/failure.hpp"
#include "mark1/experiments/sweep.hpp"

#include <algorithm>

namespace mark1 {
namespace {

/// The console's own cards; or, while they are too few to hold any back, those of its set.
Sweep sweep_of(const Session& session, const Knob& knob) {
    const auto& classes = session.learner.classes;
    Sweep sweep{.knob = &knob,
                .settings = session.learner.settings,
                .training = {classes, session.deck->cards()}};
    if (session.deck->classes_present() < 2 || session.deck->size() < 2 * size_of(classes)) {
        sweep.training = session.card_source->training;
    }
    if (!knob.matters_with(sweep.settings)) {
        sweep.settings.wiring.kind = Wiring::random;
    }
    return sweep;
}

Steps<Finding> run_experiment(Steps<Plan> planning, std::optional<int> wirings,
                              std::uint64_t first_seed,
                              std::shared_ptr<Latest<Results>> rows_so_far) {
    Plan made = co_await planning;
    made.wirings = wirings.value_or(made.wirings);
    const auto plan = std::make_shared<const Plan>(std::move(made));
    const std::function<void(const Results&)> post = [&](const Results& rows) {
        rows_so_far->post(rows);
    };
    post({plan});
    const Results results = co_await measure(plan, first_seed, Threads::all(), post);
    co_return plan->conclude(results);
}

Steps<Session> run_again(std::shared_ptr<const Plan> plan, Condition condition, std::uint64_t seed,
                         std::string name) {
    Run run = co_await plan->run(condition, seed);
    const std::vector<std::string>& classes = run.learner.classes;
    const auto source = std::make_shared<const CardSource>(CardSource{
        std::move(name), {classes, run.taught->cards()}, {classes, run.unseen->cards()}});
    co_return co_await Session::of(std::move(run.learner), run.taught->cards(), source);
}

} // namespace

void Laboratory::open(const Experiment& experiment) {
    experiment_ = &experiment;
    first_seed_ = 1;
    start();
}

void Laboratory::open_next(int places_on) {
    const auto& list = experiment_list();
    const auto place =
        experiment_ == nullptr
            ? 0
            : std::ranges::find(list, experiment_->name, &Experiment::name) - list.begin();
    open(list[(place + places_on + size_of(list)) % size_of(list)]);
}

void Laboratory::run_on_new_wirings() {
    first_seed_ += results_ ? results_->plan->wirings : 0;
    start();
}

void Laboratory::turn_sweep(int knobs_on) {
    swept_ = (swept_ + knobs_on + size_of(knobs())) % size_of(knobs());
    start();
}

const Knob* Laboratory::swept_knob() const {
    return experiment_ != nullptr && experiment_->is_sweep() ? &knobs()[swept_] : nullptr;
}

void Laboratory::start() {
    stop();
    results_.reset();
    finding_.reset();
    picked_.reset();
    loading_failure_.reset();
    failure_ = failure_of([this] {
        const Knob* knob = swept_knob();
        Steps<Plan> planning = knob != nullptr
                                   ? plan_sweep(sweep_of(console_.session(), *knob), Threads::all())
                                   : experiment_->plan();
        rows_so_far_ = std::make_shared<Latest<Results>>();
        measuring_.emplace(
            runner_, run_experiment(std::move(planning), wirings_, first_seed_, rows_so_far_));
    });
}

void Laboratory::stop() {
    loading_.reset();
    // It may have ended since the last look.
    collect_rows();
    measuring_.reset();
}

void Laboratory::collect_rows() {
    if (!measuring_) {
        return;
    }
    // Asked first, so that no row can be posted after the last one is taken.
    const bool finished = measuring_->finished();
    if (auto rows = rows_so_far_->take()) {
        results_ = std::move(rows);
    }
    if (finished) {
        failure_ = failure_of([this] { finding_ = measuring_->result(); });
        measuring_.reset();
    }
}

float Laboratory::share_done() const {
    if (loading_) {
        return loading_->share_done();
    }
    return measuring_ ? measuring_->share_done() : 1;
}

std::optional<Laboratory::Outcome> Laboratory::outcome() const {
    if (const auto& failure = loading_failure_ ? loading_failure_ : failure_) {
        return Outcome{message("That did not work"), *failure};
    }
    if (finding_) {
        return Outcome{finding_->answer.value_or(message("What we found")), finding_->figures};
    }
    if (busy()) {
        return std::nullopt;
    }
    return Outcome{message("You stopped the experiment."),
                   message("The plot shows what was measured so far.")};
}

std::optional<Condition> Laboratory::chosen() const {
    if (picked_ || !results_ || results_->rows.empty()) {
        return picked_;
    }
    const Condition featured = results_->plan->featured;
    return results_->row_at(featured) != nullptr ? featured : results_->rows.back().condition;
}

void Laboratory::load_machine() {
    const auto condition = chosen();
    if (!condition || !results_) {
        return;
    }
    stop();
    loading_failure_ = failure_of([&] {
        loading_.emplace(runner_, run_again(results_->plan, *condition, first_seed_,
                                            std::string(experiment_->name)));
    });
}

void Laboratory::hand_over(const Session& session) {
    console_.lay_card(session.deck->cards().front(),
                      session.learner.classes[session.deck->label(0)]);
    console_.change(
        changes::replace(session, message("This machine and its cards come from the experiment. "
                                          "Press “Undo” to get your own back.")));
    machine_loaded_ = true;
}

bool Laboratory::poll() {
    if (experiment_ == nullptr) {
        open(experiment_list().front());
    }
    const bool was_busy = busy();
    collect_rows();
    if (loading_ && loading_->finished()) {
        loading_failure_ = failure_of([this] { hand_over(loading_->result()); });
        loading_.reset();
    }
    return was_busy;
}

} // namespace mark1
