#include "mark1/exhibit/documents/autosave.hpp"

#include <algorithm>

namespace mark1 {

using namespace std::chrono_literals;

/// What this run's files hold. Only one save at a time touches it.
struct Autosave::Run {
    using Fingerprints = std::vector<std::uint64_t>; ///< In order.

    Path folder;
    std::optional<AutosaveFile> file{};
    Fingerprints in_file{};
    Fingerprints in_earlier_files{};
    /// The wires of the machine in the file, if it is taught but has no cards to learn again from.
    std::optional<Plugboard> irreplaceable{};

    [[nodiscard]] bool would_lose_work(const Session& session, const Fingerprints& cards) const {
        if (irreplaceable &&
            (session.untaught() || *irreplaceable != session.learner.machine.plugboard())) {
            return true;
        }
        return std::ranges::any_of(in_file, [&](std::uint64_t card) {
            return !std::ranges::binary_search(cards, card) &&
                   !std::ranges::binary_search(in_earlier_files, card);
        });
    }
};

Autosave::Autosave(Path folder, const Console& console)
    : queue_(console.queue()), run_(std::make_shared<Run>(Run{std::move(folder)})),
      requests_at_start_(queue_.requests()), saved_requests_(requests_at_start_),
      saved_revision_(queue_.revision()) {}

Autosave::~Autosave() = default;

bool Autosave::unsaved() const {
    // A demonstration that nobody has joined in is not work.
    return queue_.requests() != requests_at_start_ && saved_revision_ != queue_.revision();
}

bool Autosave::advance(RealTime time) {
    const bool had_trouble = trouble_.has_value();
    since_ += time;
    if (!task_ && unsaved()) {
        // A large machine that trains itself must not keep a core busy with being saved.
        const bool asked_for = saved_requests_ != queue_.requests();
        if (since_ >= (asked_for ? last_took_ : 2s + 10 * last_took_)) {
            start(queue_.runner());
        }
    }
    if (task_ && task_->finished()) {
        collect();
    }
    return had_trouble != trouble_.has_value();
}

void Autosave::flush() {
    if (task_) {
        task_->cancel_and_wait();
        if (task_->finished()) {
            collect();
        } else {
            saved_revision_.reset();
        }
    }
    if (unsaved()) {
        start(TaskRunner::at_once());
        collect();
    }
}

void Autosave::start(TaskRunner& runner) {
    saved_requests_ = queue_.requests();
    saved_revision_ = queue_.revision();
    since_ = 0s;
    task_.emplace(runner, save(run_, queue_.settled(/*urgent=*/true)));
}

void Autosave::collect() {
    last_took_ = std::exchange(since_, 0s);
    try {
        task_->result(); // NOLINT(*-optional-access): the callers have looked
        trouble_.reset();
    } catch (const std::exception& error) {
        saved_revision_.reset();
        trouble_ = message_of(error);
    }
    task_.reset();
}

Steps<> Autosave::save(std::shared_ptr<Run> run, Steps<Session> settling) {
    const Session session = co_await settling;
    const auto& classes = session.learner.classes;
    const bool named =
        classes != Session::usual_classes() && classes != session.card_source->training.classes;
    if (session.deck->size() == 0 && session.untaught() && !named) {
        co_return;
    }
    Run::Fingerprints cards;
    session.cards.for_each(
        [&](const TaughtCards::Entry& entry) { cards.push_back(entry.fingerprint); });
    std::ranges::sort(cards);
    co_yield ShareDone{};

    const bool new_part = run->file && run->would_lose_work(session, cards);
    AutosaveFile file = run->file ? *run->file : AutosaveFile::first_of_new_run(run->folder);
    if (new_part) {
        file = file.next_part();
    }
    // If the folder cannot be made, the save fails with the cause.
    std::error_code ignored;
    std::filesystem::create_directories(run->folder, ignored);
    co_await save_machine_in_steps(file.path, session.saved());

    if (new_part) {
        Run::Fingerprints all;
        std::ranges::set_union(run->in_earlier_files, run->in_file, std::back_inserter(all));
        run->in_earlier_files = std::move(all);
    }
    run->irreplaceable.reset();
    if (cards.empty() && !session.untaught()) {
        run->irreplaceable = session.learner.machine.plugboard();
    }
    run->in_file = std::move(cards);
    run->file = file;
    file.delete_old_runs();
}

} // namespace mark1
