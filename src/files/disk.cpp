#include "mark1/files/disk.hpp"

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

constexpr std::uintmax_t largest_file_mb = 4000;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

Path xdg_folder(const char* variable, const char* usual) {
    const char* chosen = std::getenv(variable);
    return (chosen != nullptr && *chosen == '/' ? Path(chosen) : home_folder() / usual) / "mark1";
}

void check_size(const Path& path, std::uintmax_t bytes) {
    if (bytes > largest_file_mb * 1'000'000) {
        throw InputError(
            message("{1}: larger than the limit of {2} MB", path.string(), largest_file_mb));
    }
}

/// A gzip file ends with its unpacked size, less any whole 4 GiB.
std::uintmax_t unpacked_size(const Path& path) {
    std::array<char, 4> trailer{};
    std::ifstream(path, std::ios::binary)
        .seekg(-4, std::ios::end)
        .read(trailer.data(), trailer.size());
    return boost::endian::little_to_native(std::bit_cast<std::uint32_t>(trailer));
}

} // namespace

std::string read_file(const Path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(
        error ? nullptr : gzopen(path.c_str(), "rb"), gzclose);
    if (!file) {
        throw InputError(message("{1}: cannot be read: {2}", path.string(),
                                 cause_of(error ? error : last_error())));
    }
    check_size(path, size);
    constexpr std::uintmax_t best_ratio_of_zlib = 1032;
    const std::uintmax_t promised = gzdirect(file.get()) == 1 ? size : unpacked_size(path);
    // The end of a cut-off file promises nonsense.
    const std::uintmax_t expected = promised <= size * best_ratio_of_zlib ? promised : size;
    check_size(path, expected);
    std::string bytes;
    reserve_to_fill(bytes, expected + 1);
    while (gzeof(file.get()) == 0) {
        // One byte more than is expected, to meet the end of the file.
        constexpr std::uintmax_t chunk = 1 << 22;
        const auto wanted = static_cast<unsigned>(
            bytes.size() <= expected ? std::min(chunk, expected + 1 - bytes.size()) : chunk);
        const std::size_t had = bytes.size();
        bytes.resize(had + wanted);
        const int got = gzread(file.get(), bytes.data() + had, wanted);
        int status = Z_OK;
        gzerror(file.get(), &status);
        if (status != Z_OK) {
            throw InputError(message("{1}: is damaged or cut off", path.string()));
        }
        bytes.resize(had + got);
        check_size(path, bytes.size());
    }
    return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status earlier = fs::status(path, ignored);
    if (fs::exists(earlier) && !fs::is_regular_file(earlier)) {
        throw InputError(message("{1}: cannot be written: it is not a file", path.string()));
    }
    // A rename would replace a write-protected file without a word.
    if (fs::exists(earlier) && !may_write(path)) {
        throw InputError(
            message("{1}: cannot be written: {2}", path.string(), cause_of(last_error())));
    }
    const Path target = fs::exists(earlier) ? fs::canonical(path) : path;
    const Path draft =
        target.parent_path() / (".mark1-" + std::to_string(thread_number()) + ".tmp");
    fs::remove(draft, ignored);
    std::error_code error = write_and_sync(draft, bytes);
    if (!error) {
        if (fs::exists(earlier)) {
            fs::permissions(draft, earlier.permissions(), ignored);
        }
        fs::rename(draft, target, error);
    }
    if (error) {
        fs::remove(draft, ignored);
        throw InputError(message("{1}: cannot be written: {2}", path.string(), cause_of(error)));
    }
}

Path assets_folder() {
    // An installed program is in the prefix's "bin"; one that was only built is beside "share".
    const Path folder = running_program().parent_path();
    return (fs::exists(folder / "share" / "mark1") ? folder : folder.parent_path()) / "share" /
           "mark1";
}

Path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr && *home != '\0' ? home : ".";
}

Path state_folder() {
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

Path data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

Argument cause_of(std::error_code error) {
    const std::array<std::pair<std::errc, Message>, 5> common{
        {{std::errc::no_such_file_or_directory, message("No such file or folder")},
         {std::errc::permission_denied, message("Permission denied")},
         {std::errc::is_a_directory, message("It is a folder")},
         {std::errc::no_space_on_device, message("The disk is full")},
         {std::errc::read_only_file_system, message("The disk is read-only")}}};
    const auto* found =
        std::ranges::find_if(common, [&](const auto& known) { return error == known.first; });
    return found != common.end() ? as_argument(found->second) : Argument{error.message()};
}

} // namespace mark1
