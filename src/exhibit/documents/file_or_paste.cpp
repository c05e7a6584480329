#include "mark1/exhibit/documents/file_or_paste.hpp"

namespace mark1 {

FileOrPaste FileOrPaste::of_text(std::string text) {
    if (text.empty()) {
        throw InputError(
            message("Copy the cells in your spreadsheet first. Then press Ctrl+V here."));
    }
    return {"pasted.txt", std::make_shared<const std::string>(std::move(text))};
}

Steps<FileContents> contents_of(FileOrPaste brought) {
    if (brought.pasted) {
        co_return FileContents::of(*brought.pasted, brought.path);
    }
    co_return co_await read_file_in_steps(brought.path);
}

} // namespace mark1
