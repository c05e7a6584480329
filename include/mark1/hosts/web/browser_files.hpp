#pragma once

#include "mark1/app/app.hpp"

#include <deque>

namespace mark1::web {

/// Puts the browser's file chooser and its downloads in the place of the program's own picker.
/// The script lays what the user brings in the page's file system, and takes downloads from there.
class BrowserFiles {
public:
    /// What the browser is to ask for. What is dropped or pasted is `anything`.
    enum class Wanted : std::uint8_t { machine, picture, sheet, cards, folder, table, anything };

    struct Arrival {
        Path path;
        Wanted wanted;
        bool is_picture;
    };

    [[nodiscard]] static bool has_picker(ConsoleMode& mode);
    /// Closes that picker. Returns what the browser is to choose, unless it was for saving.
    static std::optional<Wanted> take_picker(ConsoleMode& mode, const Path& downloads);

    void add(Arrival arrival) { waiting_.push_back(std::move(arrival)); }
    /// Opens the next file, once the one before it has been dealt with.
    void open_next(ConsoleMode& mode);
    [[nodiscard]] bool waiting() const { return !waiting_.empty() || opening_; }

private:
    std::deque<Arrival> waiting_;
    std::optional<Path> opening_;
};

} // namespace mark1::web
