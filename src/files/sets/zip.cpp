#include "mark1/files/sets/zip.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/learning/cards.hpp"

#include <zip.h>

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>

namespace mark1 {
namespace {

InputError zip_failure(const Path& path, int code) {
    switch (code) {
    case ZIP_ER_MEMORY:
        return lack_of_memory(path.string());
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return InputError(
            message("{1}: is locked with a password. Unpack the zip first", path.string()));
    case ZIP_ER_COMPNOTSUPP:
    case ZIP_ER_MULTIDISK:
        return InputError(
            message("{1}: is packed in an unusual way. Unpack the zip first", path.string()));
    default:
        return InputError(message("{1}: is damaged or cut off", path.string()));
    }
}

/// Some programs write backslashes, or begin with a slash or a dot.
std::string plain_member_name(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return Path(name).lexically_normal().relative_path().generic_string();
}

class ZipTree final : public FileTree {
public:
    explicit ZipTree(Path path) : path_(std::move(path)) {
        const std::uint64_t stored_size = std::filesystem::file_size(path_);
        check_file_size(path_, stored_size);
        int code = 0;
        archive_.reset(zip_open(path_.c_str(), ZIP_RDONLY, &code));
        if (!archive_) {
            throw zip_failure(path_, code);
        }
        const zip_int64_t count = zip_get_num_entries(archive_.get(), 0);
        check_card_count(count, path_.string());
        std::uint64_t unpacked = 0;
        for (zip_int64_t index = 0; index < count; ++index) {
            zip_stat_t member;
            if (zip_stat_index(archive_.get(), index, 0, &member) != 0) {
                throw zip_failure(path_, last_error());
            }
            check_file_size(path_, member.size);
            unpacked += member.size;
            check_unpacked_size(path_, stored_size, unpacked);
            members_[(path_ / plain_member_name(member.name)).generic_string()] = member;
        }
    }

    [[nodiscard]] bool has(const Path& file) const override {
        return members_.contains(file.generic_string());
    }

    [[nodiscard]] Steps<FileContents> read(Path file) const override {
        const zip_stat_t& member = members_.at(file.generic_string());
        const OpenMember stream = open_member(file, member.index);
        FileContents contents{file, {}, member.comp_size};
        std::string& bytes = contents.bytes;
        // One byte more than is promised, to meet the end, where the checksum is checked.
        const auto room = static_cast<std::size_t>(member.size) + 1;
        bytes.reserve(room);
        while (read_more(stream, contents, std::min(bytes_per_step, room - bytes.size()))) {
            co_yield ShareDone{std::ssize(bytes), static_cast<std::int64_t>(room)};
        }
        if (bytes.size() != member.size) {
            throw zip_failure(file, ZIP_ER_INCONS);
        }
        co_return contents;
    }

    [[nodiscard]] bool is_archive() const override { return true; }

private:
    using OpenMember = std::unique_ptr<zip_file_t, std::function<void(zip_file_t*)>>;

    [[nodiscard]] int last_error() const {
        return zip_error_code_zip(zip_get_error(archive_.get()));
    }

    [[nodiscard]] OpenMember open_member(const Path& file, zip_uint64_t index) const {
        const std::scoped_lock lock(one_at_a_time_);
        zip_file_t* stream = zip_fopen_index(archive_.get(), index, 0);
        if (stream == nullptr) {
            throw zip_failure(file, last_error());
        }
        return {stream, [this](zip_file_t* done) {
                    const std::scoped_lock closing(one_at_a_time_);
                    zip_fclose(done);
                }};
    }

    /// False at the end.
    bool read_more(const OpenMember& stream, FileContents& file, std::size_t wanted) const {
        const std::size_t had = file.bytes.size();
        file.bytes.resize(had + wanted);
        const std::scoped_lock lock(one_at_a_time_);
        const zip_int64_t got = zip_fread(stream.get(), file.bytes.data() + had, wanted);
        if (got < 0) {
            throw zip_failure(file.path, zip_error_code_zip(zip_file_get_error(stream.get())));
        }
        file.bytes.resize(had + static_cast<std::size_t>(got));
        return got > 0;
    }

    /// A zip need not list its folders, so they are found in the names of what they hold.
    [[nodiscard]] std::vector<Entry> all_entries(const Path& folder) const override {
        const std::string inside = folder.generic_string() + '/';
        std::vector<Entry> found;
        for (auto next = members_.upper_bound(inside);
             next != members_.end() && next->first.starts_with(inside);) {
            const std::size_t slash = next->first.find('/', inside.size());
            const std::string name = next->first.substr(0, slash);
            found.push_back({name, slash != std::string::npos});
            next = found.back().is_folder ? members_.lower_bound(name + char{'/' + 1})
                                          : std::next(next);
        }
        return found;
    }

    Path path_;
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive_{nullptr, zip_discard};
    std::map<std::string, zip_stat_t> members_;
    mutable std::mutex one_at_a_time_; ///< All open members share the archive's one file.
};

} // namespace

std::unique_ptr<FileTree> open_zip(const Path& path) {
    return std::make_unique<ZipTree>(path);
}

} // namespace mark1
