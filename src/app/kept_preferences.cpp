#include "mark1/app/kept_preferences.hpp"

#include "mark1/files/saves/json_document.hpp"

#include <nlohmann/json.hpp>

#include <thread>

namespace mark1 {
namespace {

/// Empty if it is missing or damaged.
Json read_preferences(const Path& file) {
    constexpr std::uintmax_t most_bytes = 1 << 16;
    std::error_code missing;
    try {
        if (std::filesystem::file_size(file, missing) <= most_bytes) {
            if (Json kept = parse_json(read_file(file), file.string()); kept.is_object()) {
                return kept;
            }
        }
    } catch (const InputError&) {
    }
    return Json::object();
}

void add_names(const Json& kept, const char* key, LessonProgress::Names& names) {
    for (const Json& name : kept.value(key, Json::array())) {
        if (name.is_string()) {
            names.insert(name.get<std::string>());
        }
    }
}

void add_progress(const Json& kept, LessonProgress& progress) {
    add_names(kept, "finished_lessons", progress.lessons);
    add_names(kept, "finished_steps", progress.steps);
}

/// It reads the file again, since another window may have changed it.
Steps<> write_changes(Path file, ui::Preferences before, ui::Preferences now) {
    Json kept = read_preferences(file);
    if (now.language != before.language) {
        kept["language"] = now.language;
    }
    if (now.muted != before.muted) {
        kept["muted"] = now.muted;
    }
    add_progress(kept, now.progress);
    kept["finished_lessons"] = now.progress.lessons;
    kept["finished_steps"] = now.progress.steps;
    std::filesystem::create_directories(file.parent_path());
    write_file(file, json_text(kept));
    co_return;
}

} // namespace

void KeptPreferences::recall(ui::Preferences& preferences) const {
    const Json kept = read_preferences(file_);
    for (const std::string& language : Catalogue::languages()) {
        if (kept.value("language", Json()) == language) {
            preferences.language = language;
        }
    }
    preferences.muted = kept.value("muted", Json()) == Json(true);
    add_progress(kept, preferences.progress);
}

void KeptPreferences::keep(const ui::Preferences& preferences) {
    const auto kept_part = [](const ui::Preferences& all) {
        return std::tie(all.language, all.muted, all.progress);
    };
    if (!noted_) {
        noted_ = preferences;
    } else if (kept_part(*noted_) != kept_part(preferences) &&
               (!writing_ || writing_->finished())) {
        writing_.emplace(runner_, write_changes(file_, *noted_, preferences));
        noted_ = preferences;
    }
}

void KeptPreferences::flush(const ui::Preferences& preferences) {
    wait();
    keep(preferences);
    wait();
}

void KeptPreferences::wait() {
    while (writing_ && !writing_->finished()) {
        runner_.work_for(std::chrono::milliseconds{1});
        std::this_thread::yield();
    }
}

} // namespace mark1
