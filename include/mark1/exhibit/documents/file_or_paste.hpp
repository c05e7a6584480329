#pragma once

#include "mark1/files/disk.hpp"

#include <memory>

namespace mark1 {

/// What the user has brought: a file, or text from the clipboard. It can be read again, once they
/// have answered a question about it.
struct FileOrPaste {
    Path path;
    std::shared_ptr<const std::string> pasted{};

    /// Throws, and says how to paste, if there is no text.
    static FileOrPaste of_text(std::string text);
};

Steps<FileContents> contents_of(FileOrPaste brought);

} // namespace mark1
