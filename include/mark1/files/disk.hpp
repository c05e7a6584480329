#pragma once

#include "mark1/support/message.hpp"
#include "mark1/support/steps.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace mark1 {

using Path = std::filesystem::path;

constexpr std::uint64_t best_ratio_of_zlib = 1032;

struct FileContents {
    Path path;
    std::string bytes;             ///< Unpacked, if the file is gzipped.
    std::uint64_t stored_size = 0; ///< Before that. It limits how much the file may unpack to.

    /// For bytes that come from no disk.
    static FileContents of(std::string bytes, Path name) {
        const std::size_t size = bytes.size();
        return {std::move(name), std::move(bytes), size};
    }
};

/// Refuses a file that is past the limit.
void check_file_size(const Path& path, std::uint64_t bytes);
/// The same for what a gzip file or a zip of `stored_size` unpacks to.
void check_unpacked_size(const Path& path, std::uint64_t stored_size, std::uint64_t bytes);

Steps<FileContents> read_file_in_steps(Path path);

/// The whole file, unpacked if it is gzipped.
inline std::string read_file(const Path& path) {
    return read_file_in_steps(path).finish().bytes;
}

/// The same for at most its first `bytes`. Empty if it cannot be read.
std::string read_start(const Path& path, unsigned bytes);

/// Replaces the file all at once: a crash or a full disk leaves the earlier one whole.
void write_file(const Path& path, std::string_view bytes);
Steps<> write_file_in_steps(Path path, std::string bytes);

/// The system's reason, in words that can be translated if it is a common one.
Argument cause_of(std::error_code error);

} // namespace mark1
