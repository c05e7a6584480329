#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/learning/cards.hpp"
#include "mark1/support/background_task.hpp"

namespace mark1 {

/// The automatically saved machines, each with enough to know it by. The list is there at once, and
/// fills in as the files are read.
class EarlierWork {
public:
    static constexpr int most_samples = 6;

    struct Entry {
        Path path;
        std::string time;                   ///< As 2027-01-31 14:05.
        std::vector<std::string> classes{}; ///< None until it has been read.
        int cards = 0;
        std::vector<Card> samples{}; ///< The newest of each class in turn.
        std::optional<Message> trouble{};
    };

    EarlierWork(const Path& folder, TaskRunner& runner);

    /// Returns whether more has been read.
    bool poll();
    /// The newest comes first.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    int page = 0;

private:
    using Read = Latest<std::vector<Entry>>;
    static Steps<> read_all(std::vector<Entry> entries, std::shared_ptr<Read> read);

    std::vector<Entry> entries_;
    std::shared_ptr<Read> read_ = std::make_shared<Read>();
    BackgroundTask<> task_;
};

} // namespace mark1
