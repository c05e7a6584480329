#pragma once

#include "mark1/support/background_task.hpp"
#include "mark1/ui/screens/screen.hpp"

namespace mark1 {

/// Keeps the language, the sound and the finished lessons from one run to the next. It writes only
/// what the user changes, so a choice made on the command line is not kept. No trouble with the
/// file is worth a word: it then starts from the defaults.
class KeptPreferences {
public:
    KeptPreferences(TaskRunner& runner, Path file) : runner_(runner), file_(std::move(file)) {}

    /// Puts what was kept into `preferences`.
    void recall(ui::Preferences& preferences) const;
    /// Writes what has changed since the last call, in the background. The first only takes note.
    void keep(const ui::Preferences& preferences);
    /// The same, and waits for it.
    void flush(const ui::Preferences& preferences);

private:
    void wait();

    TaskRunner& runner_;
    Path file_;
    std::optional<ui::Preferences> noted_;
    std::optional<BackgroundTask<>> writing_;
};

} // namespace mark1
