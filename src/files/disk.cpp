#include "mark1/files/disk.hpp"

#include "mark1/files/file_writer.hpp"
#include "mark1/files/long_reading.hpp"
#include "mark1/support/platform.hpp"

#include <boost/endian/conversion.hpp>

#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>

#include <fstream>
#include <memory>

namespace mark1 {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t megabyte = 1'000'000;
/// Real sets shrink to a fifth or a twentieth. A small file must not fill the memory.
constexpr std::uint64_t unpacked_freely_mb = 200;
constexpr std::uint64_t most_unpacking_ratio = 50;

using GzipFile = std::unique_ptr<gzFile_s, int (*)(gzFile)>;

std::uint64_t most_unpacked(std::uint64_t stored_size) {
    return std::max(unpacked_freely_mb * megabyte, most_unpacking_ratio * stored_size);
}

/// A gzip file ends with its unpacked size, less any whole 4 GiB.
std::uintmax_t unpacked_size(const Path& path) {
    std::array<char, 4> trailer{};
    std::ifstream(path, std::ios::binary)
        .seekg(-4, std::ios::end)
        .read(trailer.data(), trailer.size());
    return boost::endian::little_to_native(std::bit_cast<std::uint32_t>(trailer));
}

Steps<FileContents> read_whole_file(Path path) {
    std::error_code error;
    const std::uint64_t size = fs::file_size(path, error);
    const GzipFile stream(error ? nullptr : gzopen(path.c_str(), "rb"), gzclose);
    if (!stream) {
        throw InputError(
            message("{1}: cannot be read: {2}", path.string(),
                    cause_of(error ? error : std::error_code(errno, std::generic_category()))));
    }
    FileContents file{path, {}, size};
    check_file_size(path, size);
    // Only a guess: the end of a cut-off file promises nonsense.
    const std::uint64_t expected =
        gzdirect(stream.get()) == 1
            ? size
            : std::min({std::uint64_t{unpacked_size(path)}, most_unpacked(size),
                        size * best_ratio_of_zlib, largest_file_mb() * megabyte});
    std::string& bytes = file.bytes;
    constexpr std::uint64_t chunk = 2 * bytes_per_step;
    // One byte more than is expected, to meet the end of the file.
    reserve_to_fill(bytes, static_cast<std::size_t>(expected + 1));
    while (gzeof(stream.get()) == 0) {
        const std::size_t had = bytes.size();
        const auto wanted =
            static_cast<unsigned>(had <= expected ? std::min(chunk, expected + 1 - had) : chunk);
        bytes.resize(had + wanted);
        const int got = gzread(stream.get(), bytes.data() + had, wanted);
        int status = Z_OK;
        gzerror(stream.get(), &status);
        if (status != Z_OK) {
            throw InputError(message("{1}: is damaged or cut off", path.string()));
        }
        bytes.resize(had + got);
        check_unpacked_size(path, size, bytes.size());
        co_yield ShareDone{static_cast<std::int64_t>(std::min<std::uint64_t>(had, expected)),
                           static_cast<std::int64_t>(expected)};
    }
    co_return file;
}

Steps<> write_whole_file(Path path, std::string_view bytes) {
    FileWriter writer(std::move(path));
    for (std::size_t done = 0; done < bytes.size(); done += 4 * bytes_per_step) {
        writer.write(bytes.substr(done, 4 * bytes_per_step));
        co_yield ShareDone{static_cast<std::int64_t>(done), std::ssize(bytes)};
    }
    writer.commit();
}

} // namespace

void check_file_size(const Path& path, std::uint64_t bytes) {
    if (bytes > largest_file_mb() * megabyte) {
        throw InputError(
            message("{1}: larger than the limit of {2} MB", path.string(), largest_file_mb()));
    }
}

void check_unpacked_size(const Path& path, std::uint64_t stored_size, std::uint64_t bytes) {
    check_file_size(path, bytes);
    if (bytes > most_unpacked(stored_size)) {
        throw InputError(
            message("{1}: unpacks to more than the limit of {2} MB for a packed file of "
                    "its size. If you trust it, unpack it first",
                    path.string(), most_unpacked(stored_size) / megabyte));
    }
}

Steps<FileContents> read_file_in_steps(Path path) {
    std::string source = path.string();
    return within_memory(std::move(source), read_whole_file(std::move(path)));
}

std::string read_start(const Path& path, unsigned bytes) {
    std::error_code ignored;
    const GzipFile stream(fs::is_regular_file(path, ignored) ? gzopen(path.c_str(), "rb") : nullptr,
                          gzclose);
    std::string start(bytes, '\0');
    start.resize(stream ? std::max(0, gzread(stream.get(), start.data(), bytes)) : 0);
    return start;
}

void write_file(const Path& path, std::string_view bytes) {
    write_whole_file(path, bytes).finish();
}

Steps<> write_file_in_steps(Path path, std::string bytes) {
    co_await write_whole_file(std::move(path), bytes);
}

Argument cause_of(std::error_code error) {
    const std::array<std::pair<std::errc, Message>, 5> common{
        {{std::errc::no_such_file_or_directory, message("No such file or folder")},
         {std::errc::permission_denied, message("Permission denied")},
         {std::errc::is_a_directory, message("It is a folder")},
         {std::errc::no_space_on_device, message("The disk is full")},
         {std::errc::read_only_file_system, message("The disk is read-only")}}};
    for (const auto& [code, words] : common) {
        if (error == code) {
            return as_argument(words);
        }
    }
    return {error.message()};
}

} // namespace mark1
