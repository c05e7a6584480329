#include "mark1/files/sets.hpp"

#include "mark1/files/idx.hpp"
#include "mark1/files/ink.hpp"
#include "mark1/files/patterns.hpp"
#include "mark1/support/size_of.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <atomic>

namespace mark1 {
namespace {

namespace fs = std::filesystem;

bool is_stray(const Path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || boost::iequals(name, "Thumbs.db") ||
           boost::iequals(name, "desktop.ini") || name == "__MACOSX";
}

std::vector<Path> entries_of(const Path& folder) {
    std::error_code error;
    std::vector<Path> entries(fs::directory_iterator(folder, error), fs::directory_iterator{});
    if (error) {
        throw InputError(message("{1}: cannot be read: {2}", folder.string(), error.message()));
    }
    std::erase_if(entries, is_stray);
    std::ranges::sort(entries);
    return entries;
}

CardSet read_class_folders(const Path& folder, Threads threads, const Progress& progress) {
    CardSet set;
    std::vector<Path> files;
    for (const Path& class_folder : entries_of(folder)) {
        if (!fs::is_directory(class_folder)) {
            continue;
        }
        const auto pictures = entries_of(class_folder);
        if (pictures.empty()) {
            throw InputError(
                message("{1}: this class folder holds no pictures", class_folder.string()));
        }
        files.insert(files.end(), pictures.begin(), pictures.end());
        set.cards.resize(files.size(), {nullptr, size_of(set.classes)});
        set.classes.push_back(class_folder.filename().string());
    }
    if (files.empty()) {
        throw InputError(message("{1}: needs a folder of pictures for each class, but has none",
                                 folder.string()));
    }
    std::atomic<int> done = 0;
    in_parallel(size_of(files), 1, threads, [&](int file, int /*last*/) {
        set.cards[file].picture = std::make_shared<const Picture>(read_picture(files[file]));
        progress(++done, size_of(files));
    });
    return set;
}

CardSet read_set_file(const Path& path) {
    const std::string bytes = read_file(path);
    CardSet set =
        looks_like_idx(bytes) ? read_idx(bytes, path) : parse_patterns(bytes, path.string());
    set.sort_classes();
    return set;
}

} // namespace

bool is_bundled(const std::string& name) {
    return std::ranges::count(bundled_sets, name) > 0 && !fs::exists(name);
}

CardSet read_bundled(std::string_view name, Part part) {
    const std::string file = std::string(name) + (part == Part::test ? "-test.txt" : "-train.txt");
    return read_set_file(assets_folder() / "patterns" / file);
}

CardSet read_set(const std::string& name, Part part, Threads threads, const Progress& progress) {
    if (is_bundled(name)) {
        return read_bundled(name, part);
    }
    std::error_code error;
    const fs::file_type type = fs::status(name, error).type();
    if (type == fs::file_type::not_found) {
        throw InputError(message("{1}: no such file, folder or bundled set ({2})", name,
                                 listed({bundled_sets.begin(), bundled_sets.end()})));
    }
    return type == fs::file_type::directory ? read_class_folders(name, threads, progress)
                                            : read_set_file(name);
}

Picture read_picture(const Path& path) {
    const std::string bytes = read_file(path);
    return boost::iequals(path.extension().string(), ".txt")
               ? parse_pattern(bytes, path.string())
               : find_ink(decode_raster(bytes, path.string()));
}

} // namespace mark1
