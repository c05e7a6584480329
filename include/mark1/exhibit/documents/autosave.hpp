#pragma once

#include "mark1/exhibit/console/console.hpp"
#include "mark1/files/disk.hpp"

#include <future>

namespace mark1 {

/// Saves the console's work every few seconds, off the window's thread.
///
/// Each run of the program has a file of its own, and starts another whenever cards would be lost
/// from it, so that neither a fresh start nor "Forget all" writes over earlier work.
class Autosave {
public:
    static constexpr int files_kept = 20;

    explicit Autosave(Path folder) : folder_(std::move(folder)) {}

    static Path usual_folder() { return state_folder() / "autosave"; }
    [[nodiscard]] std::optional<Path> latest() const;

    /// Returns the cause, the first time that saving fails.
    std::optional<Message> advance(const Console& console, RealTime time);
    /// Saves what is unsaved, and waits for that.
    std::optional<Message> flush(const Console& console);

private:
    void start(const Console& console);
    std::optional<Message> collect();
    void save(const Session& session);

    Path folder_;
    std::int64_t saved_revision_ = 0;
    RealTime until_next_{0};
    bool complained_ = false;

    // Only the saving thread touches these.
    Path file_;
    std::vector<Card> saved_cards_;
    bool saved_taught_ = false;

    std::future<RealTime> saving_; ///< Last, so that it is waited for before the rest goes.
};

} // namespace mark1
