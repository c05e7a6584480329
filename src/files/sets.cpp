#include "mark1/files/sets.hpp"

#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/sets/card_sheet.hpp"
#include "mark1/files/sets/idx.hpp"
#include "mark1/files/sets/patterns.hpp"
#include "mark1/files/sets/pixel_table.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/stages.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <set>

namespace mark1 {
namespace {

namespace fs = std::filesystem;

constexpr unsigned bytes_to_tell_format = 100'000;

bool is_stray(const std::string& name) {
    constexpr std::array left_by_systems{"Thumbs.db", "ehthumbs.db", "desktop.ini", "__MACOSX",
                                         "Icon\r"};
    return name.starts_with('.') || std::ranges::any_of(left_by_systems, [&](const char* stray) {
               return boost::iequals(name, stray);
           });
}

Steps<CardSet> read_class_folders(Path folder, Reading reading) {
    CardSet set;
    Spellings spellings;
    std::vector<Path> files;
    for (const Path& entry : entries_of(folder)) {
        const auto pictures = fs::is_directory(entry) ? entries_of(entry) : std::vector<Path>{};
        if (pictures.empty()) {
            set.remarks.push_back(message(
                "{1}: left out, since it is not a folder with pictures in it", entry.string()));
            continue;
        }
        check_card_count(std::ssize(files) + std::ssize(pictures), folder.string());
        files.insert(files.end(), pictures.begin(), pictures.end());
        const std::string name = entry.filename().string();
        if (spellings.find(name)) {
            set.remarks.push_back(
                message("{1}: joined to another folder with the same name", entry.string()));
        }
        set.cards.resize(files.size(), {nullptr, spellings.add(name)});
        co_yield ShareDone{};
    }
    if (files.empty()) {
        throw InputError(message("{1}: needs a folder of pictures for each class, but has none",
                                 folder.string()));
    }
    const auto read_one = [&](int file, int /*last*/) {
        set.cards[file].picture =
            std::make_shared<const Picture>(read_picture(files[file], reading.tidying));
    };
    co_await in_parallel_steps(size_of(files), 1, reading.threads, read_one);
    set.classes = spellings.names();
    set.sort_classes();
    co_return set;
}

Steps<CardSet> cards_of_machine(FileContents file) {
    SavedMachine saved = co_await parse_machine_in_steps(std::move(file));
    CardSet set{std::move(saved.learner.classes), std::move(saved.cards)};
    co_return set;
}

/// Patterns have a class name near the top, and no row with a comma or a semicolon.
bool looks_like_table(std::string_view bytes) {
    bool named = false;
    bool delimited = false;
    bool tabbed = false;
    for (bytes = bytes.substr(0, bytes_to_tell_format); !bytes.empty();) {
        const std::string_view line = trimmed(take_line(bytes));
        if (line.ends_with(':')) {
            named = true;
        } else if (line.find("//") == std::string_view::npos) {
            delimited =
                delimited || std::ranges::count(line, ',') + std::ranges::count(line, ';') >= 4;
            tabbed = tabbed || line.find('\t') != std::string_view::npos;
            delimited = delimited || (!named && line.find_first_of(",;") != std::string_view::npos);
        }
    }
    return delimited || (tabbed && !named);
}

SetFormat format_of(std::string_view bytes) {
    if (looks_like_idx(bytes)) {
        return SetFormat::idx;
    }
    if (bytes.starts_with('{')) {
        return SetFormat::machine;
    }
    return looks_like_table(bytes) ? SetFormat::table : SetFormat::patterns;
}

/// `file` must outlive the steps.
Steps<CardSet> reader_for(FileContents& file) {
    switch (format_of(file.bytes)) {
    case SetFormat::idx:
        return read_idx(std::move(file));
    case SetFormat::machine:
        return cards_of_machine(std::move(file));
    case SetFormat::table:
        return read_pixel_table(file.bytes, file.path.string());
    default:
        return parse_patterns(file.bytes, file.path.string());
    }
}

Steps<CardSet> read_set_file(Path path) {
    FileContents file = co_await stage(0, 20, read_file_in_steps(std::move(path)));
    co_return co_await stage(20, 100, parse_set_in_steps(std::move(file)));
}

Path bundled_file(std::string_view name, Part part) {
    return assets_folder() / "patterns" /
           (std::string(name) + (part == Part::test ? "-test.txt" : "-train.txt"));
}

} // namespace

std::vector<Path> entries_of(const Path& folder) {
    std::error_code error;
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        names.push_back(entry.path().filename().string());
    }
    if (error) {
        throw InputError(message("{1}: cannot be read: {2}", folder.string(), cause_of(error)));
    }
    std::erase_if(names, is_stray);
    std::ranges::sort(names);
    std::vector<Path> entries;
    entries.reserve(names.size());
    for (const std::string& name : names) {
        entries.push_back(folder / name);
    }
    return entries;
}

bool is_bundled(const std::string& name) {
    return std::ranges::count(bundled_sets, name) > 0 && !fs::exists(name);
}

CardSet read_bundled(std::string_view name, Part part) {
    return read_set_file(bundled_file(name, part)).finish();
}

Steps<CardSet> parse_set_in_steps(FileContents file) {
    const std::string source = file.path.string();
    CardSet set = co_await within_memory(source, reader_for(file));
    if (set.cards.empty()) {
        throw InputError(message("{1}: holds no whole cards", source));
    }
    set.sort_classes();
    co_return set;
}

Steps<CardSet> read_set_in_steps(std::string name, Part part, Reading reading) {
    if (is_bundled(name)) {
        co_return co_await read_set_file(bundled_file(name, part));
    }
    std::error_code error;
    const fs::file_type type = fs::status(name, error).type();
    if (type == fs::file_type::not_found) {
        throw InputError(message("{1}: no such file, folder or bundled set ({2})", name,
                                 listed({bundled_sets.begin(), bundled_sets.end()})));
    }
    if (type == fs::file_type::directory) {
        co_return co_await within_memory(name, read_class_folders(name, reading));
    }
    co_return co_await read_set_file(name);
}

SetFormat format_of_set(const Path& file) {
    return format_of(read_start(file, bytes_to_tell_format));
}

std::vector<Path> paths_of_set(const std::string& name) {
    if (is_bundled(name)) {
        return {bundled_file(name, Part::training), bundled_file(name, Part::test)};
    }
    std::vector<Path> paths;
    std::error_code ignored;
    if (!fs::is_directory(name, ignored)) {
        paths.emplace_back(name);
        if (format_of_set(name) == SetFormat::idx) {
            paths.push_back(labels_beside(name).value_or(name));
        }
        return paths;
    }
    for (const Path& entry : entries_of(name)) {
        if (const auto pictures =
                fs::is_directory(entry, ignored) ? entries_of(entry) : std::vector<Path>{};
            !pictures.empty()) {
            paths.push_back(entry);
            paths.insert(paths.end(), pictures.begin(), pictures.end());
        }
    }
    return paths;
}

void merge_into(CardSet& set, const CardSet& more, Camera camera) {
    std::vector<int> labels;
    for (const auto& place : match_names(set.classes, more.classes)) {
        if (!place) {
            set.classes.push_back(more.classes[labels.size()]);
        }
        labels.push_back(place.value_or(size_of(set.classes) - 1));
    }
    std::set<std::pair<int, std::uint64_t>> held;
    for (const Card& card : set.cards) {
        held.emplace(card.label, card_fingerprint(card, camera));
    }
    for (Card card : more.cards) {
        card.label = labels[card.label];
        if (held.empty() || !held.contains({card.label, card_fingerprint(card, camera)})) {
            set.cards.push_back(std::move(card));
        }
    }
}

std::vector<Card> cards_named(const CardSet& set, std::vector<std::string> names) {
    const auto places = match_names(set.classes, names);
    for (std::size_t label = 0; label < names.size(); ++label) {
        if (const auto place = places[label]) {
            names[label] = set.classes[*place];
        }
    }
    return set.cards_of(names);
}

Picture read_picture(const Path& path, Tidying tidying) {
    const std::string bytes = read_file(path);
    try {
        return boost::iequals(path.extension().string(), ".txt")
                   ? parse_pattern(bytes, path.string())
                   : find_ink(decode_raster(bytes, path.string()), tidying);
    } catch (const std::bad_alloc&) {
        throw lack_of_memory(path.string());
    }
}

} // namespace mark1
