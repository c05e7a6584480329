#include "mark1/exhibit/documents/earlier_work.hpp"

#include "mark1/exhibit/documents/autosave_files.hpp"
#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/support/platform.hpp"

#include <algorithm>

namespace mark1 {
namespace {

std::string time_written(const Path& path) {
    using std::chrono::system_clock;
    std::error_code ignored;
    const auto written =
        std::chrono::file_clock::to_sys(std::filesystem::last_write_time(path, ignored));
    const std::tm local = local_time(
        system_clock::to_time_t(std::chrono::time_point_cast<system_clock::duration>(written)));
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

std::vector<EarlierWork::Entry> unread_entries(const Path& folder) {
    std::vector<EarlierWork::Entry> entries;
    for (const AutosaveFile& file : AutosaveFile::all_in(folder)) {
        entries.push_back({file.path, time_written(file.path)});
    }
    return entries;
}

std::vector<Card> samples_of(const std::vector<Card>& cards, int classes) {
    std::vector<int> seen(classes);
    std::vector<std::pair<int, const Card*>> ranked;
    for (int place = size_of(cards) - 1; place >= 0; --place) {
        const Card* card = &cards[place];
        if (const int newer = seen[card->label]++; newer < EarlierWork::most_samples) {
            ranked.emplace_back(newer * classes + card->label, card);
        }
    }
    std::ranges::sort(ranked);
    std::vector<Card> samples(std::min(size_of(ranked), EarlierWork::most_samples));
    for (std::size_t place = 0; place < samples.size(); ++place) {
        // A copy, which does not keep the file's other pictures in memory.
        samples[place].picture = std::make_shared<const Picture>(*ranked[place].second->picture);
    }
    return samples;
}

} // namespace

EarlierWork::EarlierWork(const Path& folder, TaskRunner& runner)
    : entries_(unread_entries(folder)), task_(runner, read_all(entries_, read_)) {}

Steps<> EarlierWork::read_all(std::vector<Entry> entries, std::shared_ptr<Read> read) {
    for (Entry& entry : entries) {
        try {
            const SavedMachine saved = co_await open_machine_in_steps(entry.path);
            entry.classes = saved.learner.classes;
            entry.cards = size_of(saved.cards);
            entry.samples = samples_of(saved.cards, size_of(entry.classes));
        } catch (const std::exception& error) {
            entry.trouble = message_of(error);
        }
        read->post(entries);
        co_yield ShareDone{};
    }
}

bool EarlierWork::poll() {
    auto read = read_->take();
    if (read) {
        entries_ = std::move(*read);
    }
    return read.has_value();
}

} // namespace mark1
