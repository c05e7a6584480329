#pragma once

#include "mark1/files/disk.hpp"

#include <cstdio>

namespace mark1 {

/// Writes a hidden file beside the target, which then takes its place. Until `commit`, and after
/// any failure, the earlier file is whole. Errors name the path and the cause.
class FileWriter {
public:
    explicit FileWriter(Path path);
    FileWriter(const FileWriter&) = delete;
    FileWriter& operator=(const FileWriter&) = delete;
    ~FileWriter();

    void write(std::string_view bytes);
    /// Returns once the new file, and its name, have reached the disk.
    void commit();

private:
    [[noreturn]] void fail(std::error_code cause) const;

    Path path_;
    Path target_;
    Path draft_;
    std::FILE* stream_ = nullptr;
};

/// Throws what writing the file would, but for a full disk. It leaves nothing behind.
void check_writable(const Path& path);

/// The file that writing to `path` would replace or make, with all links followed.
Path target_of(const Path& path);

/// Whether the two are one file, by any kind of link. It need not exist yet.
bool same_file(const Path& one, const Path& other);

} // namespace mark1
