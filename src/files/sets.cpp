#include "mark1/files/sets.hpp"

#include "mark1/files/folders.hpp"
#include "mark1/files/long_reading.hpp"
#include "mark1/files/sets/collection.hpp"
#include "mark1/files/sets/idx.hpp"
#include "mark1/files/sets/zip.hpp"

#include <algorithm>

namespace mark1 {
namespace {

namespace fs = std::filesystem;

bool is_collection(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored) || format_of_set(path) == SetFormat::zip;
}

/// With no cards if only a test split will do, and there is none.
Steps<CardSet> read_folder_or_zip(Path top, Part part, Reading reading, bool only_test_split) {
    const auto zip = fs::is_directory(top) ? nullptr : open_zip(top);
    const FileTree& tree = zip ? *zip : disk_tree();
    SetLayout layout = co_await find_layout(tree, top, part);
    CardSet set;
    if (layout.has_test_split || !only_test_split) {
        set = co_await read_collection(tree, top, std::move(layout), reading);
    }
    co_return set;
}

Steps<CardSet> read_set_file(Path path, Reading reading) {
    FileContents file = co_await stage(0, 20, read_file_in_steps(std::move(path)));
    co_return co_await stage(20, 100, parse_set_in_steps(std::move(file), reading));
}

Path bundled_file(std::string_view name, Part part) {
    return assets_folder() / "patterns" /
           (std::string(name) + (part == Part::test ? "-test.txt" : "-train.txt"));
}

void add_with_labels(std::vector<Path>& paths, const Path& file) {
    paths.push_back(file);
    if (format_of_set(file) == SetFormat::idx) {
        paths.push_back(labels_beside(file, disk_tree()).value_or(file));
    }
}

} // namespace

std::vector<Path> entries_of(const Path& folder) {
    std::vector<Path> paths;
    std::ranges::transform(disk_tree().entries(folder), std::back_inserter(paths),
                           &FileTree::Entry::path);
    return paths;
}

bool is_bundled(const std::string& name) {
    return std::ranges::count(bundled_sets, name) > 0 && !fs::exists(name);
}

CardSet read_bundled(std::string_view name, Part part) {
    return read_set_file(bundled_file(name, part), {}).finish();
}

Steps<CardSet> read_set_in_steps(std::string name, Part part, Reading reading) {
    if (is_bundled(name)) {
        co_return co_await read_set_file(bundled_file(name, part), reading);
    }
    if (std::error_code error; fs::status(name, error).type() == fs::file_type::not_found) {
        throw InputError(message(
            "{1}: no such file, folder or bundled set. The sets that come with the program are {2}",
            name, listed({bundled_sets.begin(), bundled_sets.end()})));
    }
    if (is_collection(name)) {
        co_return co_await within_memory(name, read_folder_or_zip(name, part, reading, false));
    }
    if (reading.sheets && !may_be_card_file(name)) {
        SetLayout layout;
        layout.files.emplace_back().path = name;
        co_return co_await read_collection(disk_tree(), name, std::move(layout), reading);
    }
    co_return co_await read_set_file(name, reading);
}

Steps<CardSet> read_own_test_cards(std::string name, Reading reading) {
    CardSet set;
    try {
        if (is_bundled(name)) {
            set = read_bundled(name, Part::test);
        } else if (is_collection(name)) {
            set = co_await within_memory(name, read_folder_or_zip(name, Part::test, reading, true));
        }
    } catch (const InputError& error) {
        set.remarks = {
            message("{1}: its test cards are left out, since they could not be read", name),
            error.cause()};
    }
    co_return set;
}

std::vector<Path> paths_of_set(const std::string& name) {
    if (is_bundled(name)) {
        return {bundled_file(name, Part::training), bundled_file(name, Part::test)};
    }
    std::vector<Path> paths;
    if (std::error_code ignored; !fs::is_directory(name, ignored)) {
        add_with_labels(paths, name);
        return paths;
    }
    for (const Part part : {Part::training, Part::test}) {
        const SetLayout layout = find_layout(disk_tree(), name, part).finish();
        paths.insert(paths.end(), layout.class_folders.begin(), layout.class_folders.end());
        for (const SetLayout::File& file : layout.files) {
            may_be_card_file(file.path) ? add_with_labels(paths, file.path)
                                        : paths.push_back(file.path);
        }
        if (!layout.has_test_split) {
            break;
        }
    }
    return paths;
}

} // namespace mark1
