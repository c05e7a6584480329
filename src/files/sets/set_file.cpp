#include "mark1/files/sets/set_file.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/files/other_formats.hpp"
#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/sets/idx.hpp"
#include "mark1/files/sets/patterns.hpp"
#include "mark1/files/sets/pixel_table.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>

namespace mark1 {
namespace {

constexpr unsigned bytes_to_tell_format = 100'000;

Steps<CardSet> cards_of_machine(FileContents file, Opening opening) {
    SavedMachine saved = co_await parse_machine_in_steps(std::move(file), opening);
    CardSet set{std::move(saved.learner.classes), std::move(saved.cards)};
    co_return set;
}

/// A label and four pixels or more, and not only the noughts and ones of a pattern.
bool is_spaced_row(std::string_view line) {
    return std::ranges::count(line, ' ') >= 4 &&
           line.find_first_not_of("01 ") != std::string_view::npos &&
           std::ranges::count_if(line, is_digit) >= 4;
}

/// Patterns have a class name near the top, and no row with a comma, a semicolon or a bar.
bool looks_like_table(std::string_view bytes) {
    bool named = false;
    bool delimited = false;
    bool spaced = false;
    for (bytes = bytes.substr(0, bytes_to_tell_format); !bytes.empty();) {
        const std::string_view line = trimmed(take_line(bytes));
        if (line.ends_with(':')) {
            named = true;
        } else if (line.find("//") == std::string_view::npos) {
            delimited =
                delimited || std::ranges::count(line, ',') + std::ranges::count(line, ';') >= 4;
            spaced = spaced || line.find('\t') != std::string_view::npos || is_spaced_row(line);
            delimited =
                delimited || (!named && line.find_first_of(",;|") != std::string_view::npos);
        }
    }
    return delimited || (spaced && !named);
}

SetFormat format_of(std::string_view bytes) {
    if (looks_like_idx(bytes)) {
        return SetFormat::idx;
    }
    if (is_plain_zip(bytes)) {
        return SetFormat::zip;
    }
    bytes = without_byte_order_mark(bytes);
    if (const std::size_t first = bytes.find_first_not_of(" \t\r\n");
        first != std::string_view::npos && bytes[first] == '{') {
        return SetFormat::machine;
    }
    return looks_like_table(bytes) ? SetFormat::table : SetFormat::patterns;
}

/// `file` must outlive the steps.
Steps<CardSet> reader_for(FileContents& file, const Reading& reading, const FileTree& tree) {
    refuse_other_text(file.bytes, file.path.string());
    switch (format_of(file.bytes)) {
    case SetFormat::idx:
        return read_idx(std::move(file), tree);
    case SetFormat::machine:
        return cards_of_machine(std::move(file), {.threads = reading.threads});
    case SetFormat::table:
        return read_pixel_table(file.bytes, file.path.string(), reading.label);
    default:
        return parse_patterns(file.bytes, file.path.string());
    }
}

/// EMNIST's files hold each picture column by column, and nothing but their names shows it.
bool is_emnist(const Path& file, SetFormat format) {
    return (format == SetFormat::idx || format == SetFormat::table) &&
           folded(file.filename().string()).starts_with("emnist");
}

Steps<> swap_rows_and_columns(std::vector<Card>& cards) {
    for (std::size_t place = 0; place < cards.size(); ++place) {
        const Picture& stored = *cards[place].picture;
        Picture upright(stored.height(), stored.width());
        for (int y = 0; y < upright.height(); ++y) {
            for (int x = 0; x < upright.width(); ++x) {
                upright.row(y)[x] = stored.row(x)[y];
            }
        }
        cards[place].picture = std::make_shared<const Picture>(std::move(upright));
        if (constexpr int cards_per_step = 2000; place % cards_per_step == 0) {
            co_yield ShareDone{1, 1};
        }
    }
}

} // namespace

SetFormat format_of_set(const Path& file) {
    return format_of(read_start(file, bytes_to_tell_format));
}

Steps<CardSet> parse_set_in_steps(FileContents file, Reading reading, const FileTree& tree) {
    const std::string source = file.path.string();
    const bool on_their_sides = is_emnist(file.path, format_of(file.bytes));
    CardSet set = co_await within_memory(source, reader_for(file, reading, tree));
    if (set.cards.empty()) {
        throw InputError(message("{1}: holds no whole cards. It may be empty or cut off", source));
    }
    if (on_their_sides) {
        co_await within_memory(source, swap_rows_and_columns(set.cards));
        set.remarks.push_back(message(
            "{1}: EMNIST keeps its pictures on their sides, so they were turned upright", source));
    }
    set.sort_classes();
    co_return set;
}

} // namespace mark1
