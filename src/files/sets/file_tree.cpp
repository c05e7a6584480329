#include "mark1/files/sets/file_tree.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <array>

namespace mark1 {
namespace {

bool is_litter(const FileTree::Entry& entry) {
    constexpr std::array left_by_systems{"Thumbs.db", "ehthumbs.db", "desktop.ini", "__MACOSX",
                                         "Icon\r"};
    const std::string name = entry.path.filename().string();
    return name.starts_with('.') || std::ranges::any_of(left_by_systems, [&](const char* litter) {
               return boost::iequals(name, litter);
           });
}

class DiskTree final : public FileTree {
public:
    [[nodiscard]] bool has(const Path& file) const override {
        std::error_code ignored;
        return std::filesystem::exists(file, ignored);
    }
    [[nodiscard]] Steps<FileContents> read(Path file) const override {
        return read_file_in_steps(std::move(file));
    }
    [[nodiscard]] bool is_archive() const override { return false; }

private:
    [[nodiscard]] std::vector<Entry> all_entries(const Path& folder) const override {
        std::error_code error;
        std::vector<Entry> found;
        for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
            std::error_code ignored;
            found.push_back({entry.path(), entry.is_directory(ignored)});
        }
        if (error) {
            throw InputError(message("{1}: cannot be read: {2}", folder.string(), cause_of(error)));
        }
        return found;
    }
};

} // namespace

std::vector<FileTree::Entry> FileTree::entries(const Path& folder) const {
    std::vector<Entry> found = all_entries(folder);
    std::erase_if(found, is_litter);
    std::ranges::sort(
        found, {}, [](const Entry& entry) -> auto& { return entry.path.native(); });
    return found;
}

const FileTree& disk_tree() {
    static const DiskTree tree;
    return tree;
}

} // namespace mark1
