#include "mark1/files/file_writer.hpp"

#include "mark1/support/platform.hpp"

#include <atomic>
#include <cerrno>

namespace mark1 {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// One thread may take the steps of several saves in turn.
std::string draft_name() {
    static std::atomic<unsigned> drafts = 0;
    return ".mark1-" + std::to_string(thread_number()) + '-' + std::to_string(++drafts) + ".tmp";
}

} // namespace

FileWriter::FileWriter(Path path)
    : path_(std::move(path)), target_(target_of(path_)),
      draft_(target_.parent_path() / draft_name()) {
    std::error_code error;
    const fs::file_status earlier = fs::status(path_, error);
    if (!fs::status_known(earlier)) {
        fail(error);
    }
    if (!path_.has_filename() || (fs::exists(earlier) && !fs::is_regular_file(earlier))) {
        throw InputError(message("{1}: cannot be written: it is not a file", path_.string()));
    }
    // A rename would replace a write-protected file without a word.
    if (fs::exists(earlier) && !may_write(path_)) {
        fail(last_error());
    }
    stream_ = create_temporary(draft_);
    if (stream_ == nullptr) {
        fail(last_error());
    }
    if (fs::exists(earlier)) {
        fs::permissions(draft_, earlier.permissions(), error);
    }
}

FileWriter::~FileWriter() {
    std::fclose(stream_);
    remove_temporary(draft_);
}

void FileWriter::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) {
        fail(last_error());
    }
}

void FileWriter::commit() {
    if (!sync_file(stream_) || std::rename(draft_.c_str(), target_.c_str()) != 0) {
        fail(last_error());
    }
    sync_folder(target_.parent_path());
}

void FileWriter::fail(std::error_code cause) const {
    throw InputError(message("{1}: cannot be written: {2}", path_.string(), cause_of(cause)));
}

void check_writable(const Path& path) {
    const FileWriter trial(path);
}

Path target_of(const Path& path) {
    constexpr int most_links = 40;
    std::error_code error;
    Path target = fs::absolute(path, error);
    // By hand, since the last link may lead to a file that is not there yet.
    for (int links = 0; links < most_links && fs::is_symlink(target, error); ++links) {
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    const Path folder = fs::canonical(target.parent_path(), error);
    return error ? target : folder / target.filename();
}

bool same_file(const Path& one, const Path& other) {
    std::error_code ignored;
    if (fs::exists(one, ignored) || fs::exists(other, ignored)) {
        return fs::equivalent(one, other, ignored);
    }
    return target_of(one) == target_of(other);
}

} // namespace mark1
