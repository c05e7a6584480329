#pragma once

#include "mark1/files/disk.hpp"

#include <vector>

namespace mark1 {

/// Folders and files to read: those on the disk, or those in a zip. Threads may share one.
class FileTree {
public:
    struct Entry {
        Path path;
        bool is_folder = false;
    };

    virtual ~FileTree() = default;

    /// In byte order, less hidden files and those that systems leave about.
    [[nodiscard]] std::vector<Entry> entries(const Path& folder) const;
    [[nodiscard]] virtual bool has(const Path& file) const = 0;
    [[nodiscard]] virtual Steps<FileContents> read(Path file) const = 0;
    [[nodiscard]] virtual bool is_archive() const = 0;

private:
    [[nodiscard]] virtual std::vector<Entry> all_entries(const Path& folder) const = 0;
};

const FileTree& disk_tree();

} // namespace mark1
