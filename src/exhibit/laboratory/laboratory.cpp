#include "mark1/exhibit/laboratory/laboratory.hpp"

#include "mark1/experiments/sweep.hpp"

namespace mark1 {
namespace {

/// The console's own cards; or, while they are too few to hold any back, those of its set.
Sweep sweep_of(const Session& session, const Knob& knob) {
    const auto& classes = session.learner.classes;
    Sweep sweep{.knob = &knob,
                .settings = session.learner.settings,
                .training = {classes, session.deck.cards()}};
    if (session.deck.classes_present() < 2 || session.deck.size() < 2 * size_of(classes)) {
        sweep.training = session.card_source->training;
    }
    if (knob.group == Knob::Group::wiring && sweep.settings.wiring.kind == Wiring::direct) {
        sweep.settings.wiring.kind = Wiring::random;
    }
    return sweep;
}

} // namespace

void Laboratory::open(const Experiment& experiment) {
    experiment_ = &experiment;
    first_seed_ = 1;
    start();
}

void Laboratory::run_on_new_wirings() {
    first_seed_ += results_ ? results_->plan->wirings : 0;
    start();
}

void Laboratory::turn_sweep(int knobs_on) {
    swept_ = (swept_ + knobs_on + size_of(knobs())) % size_of(knobs());
    start();
}

void Laboratory::start() {
    stop();
    results_.reset();
    picked_.reset();
    trouble_.reset();
    task_.emplace(
        [mailbox = mailbox_, make_plan = experiment_->plan, seed = first_seed_, wirings = wirings_,
         sweep =
             experiment_->plan != nullptr ? Sweep{} : sweep_of(console_.session(), swept_knob())](
            const Progress& progress) -> Errand::Completion {
            const auto post = [&](const Results& results) {
                const std::scoped_lock lock(mailbox->mutex);
                mailbox->latest = results;
            };
            const auto plan = std::make_shared<Plan>(
                make_plan != nullptr ? make_plan() : plan_sweep(sweep, Threads::all(), progress));
            plan->wirings = wirings.value_or(plan->wirings);
            post({plan});
            measure(plan, seed, Threads::all(), progress, post);
            return [] {};
        });
}

void Laboratory::stop() {
    task_.reset();
    collect();
}

void Laboratory::collect() {
    const std::scoped_lock lock(mailbox_->mutex);
    if (mailbox_->latest) {
        results_ = std::exchange(mailbox_->latest, std::nullopt);
    }
}

std::optional<Condition> Laboratory::chosen() const {
    if (picked_ || !results_ || results_->rows.empty()) {
        return picked_;
    }
    return Condition{0, std::min(size_of(results_->rows), size_of(results_->plan->places)) - 1};
}

void Laboratory::load_machine() {
    const auto condition = chosen();
    if (!condition || !results_) {
        return;
    }
    stop();
    task_.emplace([this, plan = results_->plan, condition = *condition, seed = first_seed_,
                   name = std::string(experiment_->name)](
                      const Progress& progress) -> Errand::Completion {
        Run run = plan->run(condition, seed, progress);
        const auto& classes = run.learner.classes;
        const auto card_source = std::make_shared<const CardSource>(
            CardSource{name, {classes, run.taught->cards()}, {classes, run.unseen->cards()}});
        return [this, session = Session(std::move(run.learner), run.taught->cards(), card_source,
                                        progress)] {
            console_.lay_picture(session.deck.cards().front(),
                                 session.learner.classes[session.deck.label(0)]);
            console_.replace_session(session,
                                     message("This is one of the experiment's machines, with its "
                                             "cards. Undo goes back to yours."),
                                     false);
            delivered_ = true;
        };
    });
}

bool Laboratory::poll() {
    if (!task_) {
        return false;
    }
    if (task_->finished()) {
        try {
            task_->complete();
        } catch (const InputError& error) {
            trouble_ = error.cause();
        }
        task_.reset();
    }
    collect();
    return true;
}

} // namespace mark1
