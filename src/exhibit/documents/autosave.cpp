#include "mark1/exhibit/documents/autosave.hpp"

#include "mark1/files/saves/saved_machine.hpp"

#include "mark1/support/platform.hpp"

#include <algorithm>
#include <ctime>
#include <iomanip>
#include <sstream>

namespace mark1 {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// The newest comes first.
std::vector<Path> autosaves_in(const Path& folder) {
    std::vector<std::pair<fs::file_time_type, Path>> dated;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().filename().string().starts_with("work ") &&
            entry.path().extension() == ".json") {
            dated.emplace_back(entry.last_write_time(ignored), entry.path());
        }
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<Path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& file) { return file.second; });
    return paths;
}

Path unused_name(const Path& folder) {
    const std::tm local = local_time();
    for (int number = 1;; ++number) {
        std::ostringstream name;
        name << "work " << std::put_time(&local, "%Y-%m-%d %H.%M.%S ") << thread_number() << '-'
             << number << ".json";
        if (!fs::exists(folder / name.str())) {
            return folder / name.str();
        }
    }
}

} // namespace

std::optional<Path> Autosave::latest() const {
    const auto files = autosaves_in(folder_);
    return files.empty() ? std::nullopt : std::optional(files.front());
}

std::optional<Message> Autosave::advance(const Console& console, RealTime time) {
    if (saving_.valid()) {
        return saving_.wait_for(0s) == std::future_status::ready ? collect() : std::nullopt;
    }
    until_next_ = std::max<RealTime>(0s, until_next_ - time);
    if (until_next_ == 0s) {
        start(console);
    }
    return std::nullopt;
}

std::optional<Message> Autosave::flush(const Console& console) {
    auto earlier = collect();
    start(console);
    auto cause = collect();
    return cause ? cause : earlier;
}

void Autosave::start(const Console& console) {
    if (std::exchange(saved_revision_, console.revision()) != console.revision()) {
        saving_ = std::async(std::launch::async, [this, copy = console.detached()] {
            const auto begun = std::chrono::steady_clock::now();
            save(copy.settled_session());
            return RealTime{std::chrono::steady_clock::now() - begun};
        });
    }
}

std::optional<Message> Autosave::collect() {
    until_next_ = 2s;
    try {
        // A very large machine must not keep a core busy with being saved.
        until_next_ += saving_.valid() ? 10 * saving_.get() : 0s;
        return std::nullopt;
    } catch (const std::exception& error) {
        saved_revision_ = -1;
        until_next_ = 30s;
        if (std::exchange(complained_, true)) {
            return std::nullopt;
        }
        return message("Your work cannot be saved automatically. {1}", error.what());
    }
}

void Autosave::save(const Session& session) {
    const auto& cards = session.deck.cards();
    const bool renamed = session.learner.classes != Session::usual_classes() &&
                         session.learner.classes != session.card_source->training.classes;
    if (cards.empty() && session.untaught() && !renamed) {
        file_.clear();
        return;
    }
    const auto same = [](const Card& one, const Card& other) {
        return one.picture == other.picture;
    };
    const bool grown =
        cards.size() >= saved_cards_.size() &&
        (cards.size() == saved_cards_.size()
             ? std::is_permutation(cards.begin(), cards.end(), saved_cards_.begin(), same)
             : std::equal(saved_cards_.begin(), saved_cards_.end(), cards.begin(), same));
    fs::create_directories(folder_);
    if (file_.empty() || !grown || (saved_taught_ && session.untaught())) {
        file_ = unused_name(folder_);
    }
    save_machine(file_, {session.learner, cards});
    saved_cards_ = cards;
    saved_taught_ = !session.untaught();

    const auto files = autosaves_in(folder_);
    for (int old = files_kept; old < size_of(files); ++old) {
        std::error_code ignored;
        fs::remove(files[old], ignored);
    }
}

} // namespace mark1
