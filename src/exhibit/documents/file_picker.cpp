#include "mark1/exhibit/documents/file_picker.hpp"

#include "mark1/files/folders.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>

namespace mark1 {

FilePicker::FilePicker(const Path& folder, std::vector<std::string> extensions,
                       std::string suggested_name)
    : name(std::move(suggested_name)), extensions_(std::move(extensions)) {
    enter(folder);
}

void FilePicker::enter(const Path& folder) {
    std::error_code ignored;
    folder_ = std::filesystem::absolute(folder, ignored).lexically_normal();
    folder_ = folder_.has_filename() ? folder_ : folder_.parent_path();
    page = 0;
    entries_.clear();
    trouble_.reset();
    try {
        for (const Path& path : entries_of(folder_)) {
            const bool is_folder = std::filesystem::is_directory(path, ignored);
            if (is_folder || extensions_.empty() ||
                std::ranges::count(extensions_, folded(path.extension().string())) > 0) {
                entries_.push_back({path.filename().string(), is_folder});
            }
        }
    } catch (const InputError& error) {
        trouble_ = error.cause();
    }
    std::ranges::stable_sort(entries_, std::greater{}, &Entry::is_folder);
}

void FilePicker::touch(const Entry& entry) {
    if (entry.is_folder) {
        enter(folder_ / entry.name);
    } else {
        name = entry.name;
    }
}

bool FilePicker::enter_if_folder() {
    const Path path = chosen();
    std::error_code ignored;
    const bool is_folder = std::filesystem::is_directory(path, ignored);
    if (is_folder) {
        name.clear();
        enter(path);
    }
    return is_folder;
}

Path FilePicker::chosen() const {
    if (name.empty()) {
        return folder_;
    }
    return name.starts_with("~/") ? home_folder() / name.substr(2) : folder_ / name;
}

} // namespace mark1
