#pragma once

#include "mark1/files/sets/file_tree.hpp"
#include "mark1/files/sets/reading.hpp"

namespace mark1 {

/// Which files of a folder or a zip make up a set, and of which class, going by their names alone.
struct SetLayout {
    struct File {
        Path path;
        std::string class_name; ///< What it is of if it is a picture. Empty if nothing tells.
    };

    std::vector<File> files;
    std::vector<Path> class_folders; ///< With none, the classes are from the files' names.
    std::vector<Path> stray_files;
    std::vector<Message> remarks;
    bool has_test_split = false;
};

Steps<SetLayout> find_layout(const FileTree& tree, Path top, Part part);

/// A sheet needs no counter in its name: "7.jpg" is a page of sevens.
void name_sheets(SetLayout& layout);

/// Whether a file of this name may hold cards with classes of their own.
bool may_be_card_file(const Path& file);
/// Whether it is named as the files are that the console saves cards in.
bool may_be_pupils_file(const Path& file);

} // namespace mark1
