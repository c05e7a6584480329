#include "mark1/files/sets.hpp"

#include "mark1/files/saves/saved_machine.hpp"
#include "mark1/files/sets/idx.hpp"
#include "mark1/files/sets/patterns.hpp"
#include "mark1/files/sets/pixel_table.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>
#include <unordered_set>

namespace mark1 {
namespace {

namespace fs = std::filesystem;

bool is_stray(const std::string& name) {
    constexpr std::array left_by_systems{"Thumbs.db", "ehthumbs.db", "desktop.ini", "__MACOSX",
                                         "Icon\r"};
    return name.starts_with('.') || std::ranges::any_of(left_by_systems, [&](const char* stray) {
               return boost::iequals(name, stray);
           });
}

CardSet read_class_folders(const Path& folder, const Reading& reading) {
    CardSet set;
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
        set.cards.resize(files.size(), {nullptr, size_of(set.classes)});
        const std::string name = composed(entry.filename().string());
        if (find_class(set.classes, name)) {
            throw InputError(message("{1}: has two folders called “{2}”", folder.string(), name));
        }
        set.classes.push_back(name);
    }
    if (files.empty()) {
        throw InputError(message("{1}: needs a folder of pictures for each class, but has none",
                                 folder.string()));
    }
    ProgressCounter counter(reading.progress, size_of(files));
    in_parallel(size_of(files), 1, reading.threads, [&](int file, int /*last*/) {
        set.cards[file].picture =
            std::make_shared<const Picture>(read_picture(files[file], reading.tidying));
        counter.add();
    });
    return set;
}

CardSet cards_of_machine(std::string_view bytes, const std::string& source) {
    SavedMachine saved = parse_machine(bytes, source);
    return {std::move(saved.learner.classes), std::move(saved.cards)};
}

/// Patterns have a class name near the top, and no row with a comma or a semicolon.
bool looks_like_table(std::string_view bytes) {
    bool named = false;
    bool delimited = false;
    bool tabbed = false;
    for (bytes = bytes.substr(0, 100'000); !bytes.empty();) {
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
    const Path path = assets_folder() / "patterns" /
                      (std::string(name) + (part == Part::test ? "-test.txt" : "-train.txt"));
    return parse_set(read_file(path), path);
}

CardSet parse_set(std::string bytes, const Path& path, const Progress& progress) {
    CardSet set;
    if (looks_like_idx(bytes)) {
        set = read_idx(std::move(bytes), path);
    } else if (bytes.starts_with('{')) {
        set = cards_of_machine(bytes, path.string());
    } else if (looks_like_table(bytes)) {
        set = read_pixel_table(Table(bytes, path.string()), progress);
    } else {
        set = parse_patterns(bytes, path.string(), progress);
    }
    if (set.cards.empty()) {
        throw InputError(message("{1}: holds no whole cards", path.string()));
    }
    set.sort_classes();
    return set;
}

CardSet read_set(const std::string& name, Part part, const Reading& reading) {
    if (is_bundled(name)) {
        return read_bundled(name, part);
    }
    std::error_code error;
    const fs::file_type type = fs::status(name, error).type();
    if (type == fs::file_type::not_found) {
        throw InputError(message("{1}: no such file, folder or bundled set ({2})", name,
                                 listed({bundled_sets.begin(), bundled_sets.end()})));
    }
    return type == fs::file_type::directory ? read_class_folders(name, reading)
                                            : parse_set(read_file(name), name, reading.progress);
}

Steps<CardSet> read_set_in_steps(std::string name, Part part, Reading reading) {
    co_return read_set(name, part, reading);
}

void merge_into(CardSet& set, const CardSet& more) {
    Spellings spellings;
    std::vector<int> label_of_spelling;
    const auto label_for = [&](const std::string& name, int if_new) {
        const int number = spellings.add(name);
        label_of_spelling.resize(std::max(size_of(label_of_spelling), number + 1), if_new);
        return label_of_spelling[number];
    };
    for (int label = 0; label < size_of(set.classes); ++label) {
        label_for(set.classes[label], label);
    }
    std::vector<int> labels;
    for (const std::string& name : more.classes) {
        labels.push_back(label_for(name, size_of(set.classes)));
        if (labels.back() == size_of(set.classes)) {
            set.classes.push_back(name);
        }
    }

    const auto hash = [](const Card& card) {
        const auto ink = card.picture->ink();
        return std::hash<std::string_view>{}(
            {reinterpret_cast<const char*>(ink.data()), ink.size()});
    };
    const auto same = [](const Card& one, const Card& other) {
        return one.label == other.label && one.looks_like(other);
    };
    const std::unordered_set<Card, decltype(hash), decltype(same)> held(set.cards.begin(),
                                                                        set.cards.end());
    for (Card card : more.cards) {
        card.label = labels[card.label];
        if (!held.contains(card)) {
            set.cards.push_back(std::move(card));
        }
    }
}

Picture read_picture(const Path& path, Tidying tidying) {
    const std::string bytes = read_file(path);
    return boost::iequals(path.extension().string(), ".txt")
               ? parse_pattern(bytes, path.string())
               : find_ink(decode_raster(bytes, path.string()), tidying);
}

} // namespace mark1
