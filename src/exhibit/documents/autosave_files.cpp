#include "mark1/exhibit/documents/autosave_files.hpp"

#include <algorithm>
#include <cstdio>
#include <random>

namespace mark1 {
namespace {

AutosaveFile autosave_file(const Path& folder, int run, int part) {
    const std::string name = "run " + std::to_string(run) + " part " + std::to_string(part) + " (" +
                             std::to_string(std::random_device()() % 1'000'000) + ").json";
    return {folder / name, run, part};
}

} // namespace

std::vector<AutosaveFile> AutosaveFile::all_in(const Path& folder) {
    std::vector<AutosaveFile> files;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
        AutosaveFile file{entry.path()};
        const std::string name = file.path.filename().string();
        const bool numbered =
            std::sscanf(name.c_str(), "run %9d part %9d", &file.run, &file.part) == 2;
        if (name.ends_with(".json") && (numbered || name.starts_with("work "))) {
            files.push_back(std::move(file));
        }
    }
    std::ranges::sort(files, std::greater{}, [](const AutosaveFile& file) {
        return std::tie(file.run, file.part, file.path);
    });
    return files;
}

AutosaveFile AutosaveFile::first_of_new_run(const Path& folder) {
    const auto files = all_in(folder);
    return autosave_file(folder, files.empty() ? 1 : files.front().run + 1, 1);
}

AutosaveFile AutosaveFile::next_part() const {
    return autosave_file(path.parent_path(), run, part + 1);
}

void AutosaveFile::delete_old_runs() const {
    int runs = 0;
    int last_run = 0;
    for (const AutosaveFile& file : all_in(path.parent_path())) {
        runs += file.run == 0 || file.run != last_run ? 1 : 0;
        last_run = file.run;
        if (std::error_code ignored; runs > runs_kept && file.run != run) {
            std::filesystem::remove(file.path, ignored);
        }
    }
}

} // namespace mark1
