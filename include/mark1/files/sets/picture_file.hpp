#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/files/pictures/sheet.hpp"
#include "mark1/files/sets/reading.hpp"

namespace mark1 {

/// A picture file, or a .txt file with one pattern, as one drawing.
InkFound examine_file(const FileContents& file, Tidying tidying);
Picture read_picture(const Path& path, Tidying tidying = Tidying::on);

/// The drawings of a picture file, with their boxes in its own pixels.
Steps<std::vector<Drawing>> cut_sheet_file(const FileContents& file);

/// The cards that such a file gives to a set.
struct FilePictures {
    std::vector<Picture> pictures;
    int drawings = 0; ///< How many it seems to hold.
};
Steps<FilePictures> pictures_in(const FileContents& file, const Reading& reading);

/// Going by its name.
bool is_pattern_file(const Path& path);

} // namespace mark1
