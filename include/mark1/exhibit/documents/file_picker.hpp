#pragma once

#include "mark1/files/disk.hpp"

#include <optional>
#include <vector>

namespace mark1 {

/// Finding a file by walking through folders, or by typing its name or its whole path.
class FilePicker {
public:
    struct Entry {
        std::string name;
        bool is_folder;
    };

    FilePicker() = default;
    /// Shows files with one of these extensions, in lower case; or all files, if there are none.
    FilePicker(const Path& folder, std::vector<std::string> extensions,
               std::string suggested_name = {});

    void enter(const Path& folder);
    /// Goes into a folder, or takes a file's name.
    void touch(const Entry& entry);

    /// Goes into what is chosen, and says so, if that is a folder.
    bool enter_if_folder();

    /// The path that the name stands for: the folder itself, if there is no name.
    [[nodiscard]] Path chosen() const;

    [[nodiscard]] const Path& folder() const { return folder_; }
    /// Folders first.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const std::optional<Message>& trouble() const { return trouble_; }

    std::string name;
    int page = 0;

private:
    Path folder_;
    std::vector<std::string> extensions_;
    std::vector<Entry> entries_;
    std::optional<Message> trouble_;
};

} // namespace mark1
