#pragma once

#include "mark1/exhibit/console/console.hpp"
#include "mark1/exhibit/documents/autosave_files.hpp"

namespace mark1 {

/// Saves the console's work in the background, soon after each change.
///
/// Each run of the program has a file of its own, and starts another whenever work would be lost
/// from it, so that neither a fresh start nor "Forget all" writes over earlier work.
class Autosave {
public:
    /// What the console holds at this moment is not yet the user's work.
    Autosave(Path folder, const Console& console);
    ~Autosave();
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    /// Returns whether `trouble` has come or gone.
    bool advance(RealTime time);
    /// Saves what is unsaved, here and now.
    void flush();

    /// Why the last save failed, for as long as none has worked since.
    [[nodiscard]] const std::optional<Message>& trouble() const { return trouble_; }
    [[nodiscard]] bool up_to_date() const { return !task_ && !unsaved(); }

private:
    struct Run;
    static Steps<> save(std::shared_ptr<Run> run, Steps<Session> settling);

    [[nodiscard]] bool unsaved() const;
    void start(TaskRunner& runner);
    void collect();

    const TrainingQueue& queue_;
    std::shared_ptr<Run> run_;
    std::optional<BackgroundTask<>> task_;
    int requests_at_start_;
    int saved_requests_;
    std::optional<std::int64_t> saved_revision_; ///< Nothing after a save that did not end well.
    RealTime last_took_{0};
    RealTime since_{0}; ///< Since the last save began or, if it is over, ended.
    std::optional<Message> trouble_;
};

} // namespace mark1
