#include "mark1/files/sets/layout.hpp"

#include "mark1/files/sets/idx.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"
#include "mark1/learning/cards.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <array>

namespace mark1 {
namespace {

using Entry = FileTree::Entry;
using Entries = std::vector<Entry>;

/// A link may lead round in a circle.
constexpr int most_outer_folders = 8;

bool has_word_among(const std::string& name, std::initializer_list<std::string_view> wanted) {
    std::vector<std::string> words;
    boost::split(words, folded(name), boost::is_any_of(" _-."));
    return std::ranges::find_first_of(words, wanted) != words.end();
}

enum class Split : std::uint8_t { none, training, test, validation };

Split split_of(const Entry& entry) {
    const std::string name = entry.path.filename().string();
    if (!entry.is_folder && !may_be_card_file(entry.path)) {
        return Split::none;
    }
    if (has_word_among(name, {"train", "training", "träning", "tréning"})) {
        return Split::training;
    }
    if (has_word_among(name, {"test", "testing", "t10k"})) {
        return Split::test;
    }
    return has_word_among(name, {"val", "valid", "validation"}) ? Split::validation : Split::none;
}

/// "ring" for "ring_12", "ring.3", "ring (2)" and "ring7"; "7" for "7_01".
std::string before_counter(std::string stem) {
    const auto parting = boost::is_any_of(" _-.(");
    if (const std::size_t copy = stem.rfind(" (");
        stem.ends_with(')') && copy != std::string::npos) {
        stem.erase(copy);
        // A second "7.png" has no counter but this.
        if (std::ranges::all_of(stem, is_digit)) {
            return stem;
        }
    }
    boost::trim_right_if(stem, is_digit);
    boost::trim_right_if(stem, parting);
    return stem;
}

/// Such as "IMG_0001" and "20240131_101500".
bool is_from_a_device(const std::string& name) {
    constexpr int year = 4;
    return std::search_n(name.begin(), name.end(), year, true,
                         [](char letter, bool /*wanted*/) { return is_digit(letter); }) !=
               name.end() ||
           has_word_among(name, {"img", "image", "dsc", "dscn", "dscf", "pxl", "photo", "picture",
                                 "scan", "screenshot", "untitled", "bild", "foto", "obrázok"});
}

void take_classes_from_names(std::vector<SetLayout::File>& files) {
    Spellings counted;
    bool any_counted = false;
    for (auto& [path, class_name] : files) {
        const std::string stem = path.stem().string();
        class_name = before_counter(stem);
        if (is_from_a_device(class_name)) {
            class_name.clear();
        } else if (!class_name.empty() && class_name != stem) {
            counted.add(class_name);
            any_counted = true;
        }
    }
    // Among numbered pictures, "logo.png" is no class; and "12_ring.png" never is.
    for (auto& [path, class_name] : files) {
        const std::string stem = path.stem().string();
        if (counted.find(stem)) {
            class_name = stem;
        } else if (class_name == stem && (any_counted || std::ranges::any_of(stem, is_digit))) {
            class_name.clear();
        }
    }
}

class LayoutFinder {
public:
    LayoutFinder(const FileTree& tree, Path top, Part part)
        : tree_(tree), top_(std::move(top)), part_(part) {}

    Steps<SetLayout> find() {
        Entries entries = tree_.entries(top_);
        for (int depth = 0; depth < most_outer_folders && go_inwards(entries); ++depth) {
        }
        if (std::ranges::none_of(entries, &Entry::is_folder)) {
            add_loose_files(entries);
            co_return std::move(layout_);
        }
        Entries loose;
        for (const Entry& entry : entries) {
            if (entry.is_folder) {
                add_class_folder(entry.path);
                co_yield ShareDone{};
            } else {
                loose.push_back(entry);
            }
        }
        if (layout_.files.empty()) {
            add_loose_files(loose);
        } else {
            add_beside_folders(loose);
        }
        co_return std::move(layout_);
    }

private:
    /// Goes into the split that is wanted, or into a folder that only wraps the set.
    bool go_inwards(Entries& entries) {
        if (!in_split_ && has_splits(entries)) {
            enter_split(entries);
            return true;
        }
        const auto only = std::ranges::find_if(entries, &Entry::is_folder);
        if (std::ranges::count_if(entries, &Entry::is_folder) != 1 || !only_wraps(only->path)) {
            return false;
        }
        Entries inner = tree_.entries(only->path);
        entries.erase(only);
        for (const Entry& entry : entries) {
            leave_out(entry);
        }
        entries = std::move(inner);
        return true;
    }

    /// Otherwise a folder that stands alone is a class, as in a test set of one class.
    [[nodiscard]] bool only_wraps(const Path& folder) const {
        const Entries inner = tree_.entries(folder);
        const auto folders = std::ranges::count_if(inner, &Entry::is_folder);
        if (folders > 1 || (folders == 1 && inner.size() == 1)) {
            return true;
        }
        // Zipping puts a folder round the files, and unzipping puts another of that name round it.
        if (!tree_.is_archive() && folder.filename() != folder.parent_path().filename()) {
            return false;
        }
        std::vector<SetLayout::File> files;
        for (const Entry& entry : inner) {
            files.push_back({entry.path, {}});
        }
        take_classes_from_names(files);
        Spellings classes;
        return folders > 0 || has_splits(inner) ||
               std::ranges::any_of(files, [&](const auto& file) {
                   return !file.class_name.empty() && classes.add(file.class_name) > 0;
               });
    }

    /// "train" may also be a class, beside "bus" and "car".
    [[nodiscard]] bool has_splits(const Entries& entries) const {
        const bool in_folders = std::ranges::any_of(entries, &Entry::is_folder);
        std::array<int, 4> counts{};
        const auto count = [&](Split split) -> int& { return counts[static_cast<int>(split)]; };
        for (const Entry& entry : entries) {
            const Split split = split_of(entry);
            count(split) += static_cast<int>(entry.is_folder == in_folders);
            if (entry.is_folder && split == Split::training) {
                const Entries inner = tree_.entries(entry.path);
                if (std::ranges::count_if(inner, &Entry::is_folder) > 1) {
                    return true;
                }
            }
        }
        const bool among_classes = in_folders && count(Split::none) > 0;
        return !among_classes && count(Split::training) > 0 &&
               count(Split::test) + count(Split::validation) > 0;
    }

    void enter_split(Entries& entries) {
        const bool in_folders = std::ranges::any_of(entries, &Entry::is_folder);
        const auto split = [&](const Entry& entry) {
            return entry.is_folder == in_folders ? split_of(entry) : Split::none;
        };
        const auto has = [&](Split wanted) {
            return std::ranges::count(entries, wanted, split) > 0;
        };
        const Split for_testing = has(Split::test) ? Split::test : Split::validation;
        in_split_ = true;
        layout_.has_test_split = has(for_testing);
        const Split wanted =
            part_ == Part::test && layout_.has_test_split ? for_testing : Split::training;
        Entries inner;
        for (const Entry& entry : entries) {
            if (split(entry) == wanted) {
                std::ranges::copy(entry.is_folder ? tree_.entries(entry.path) : Entries{entry},
                                  std::back_inserter(inner));
            } else if (split(entry) != for_testing && wanted == Split::training) {
                layout_.remarks.push_back(message(
                    "{1}: left out, since it is neither the training cards nor the test cards",
                    entry.path.string()));
            }
        }
        entries = std::move(inner);
    }

    void add_class_folder(const Path& folder) {
        const std::string name = folder.filename().string();
        const std::size_t before = layout_.files.size();
        const Entries entries = tree_.entries(folder);
        for (const Entry& entry : entries) {
            if (!entry.is_folder) {
                add_file(entry.path, name);
            }
        }
        if (layout_.files.size() == before) {
            return leave_out({folder, true});
        }
        for (const Entry& entry : entries) {
            if (entry.is_folder) {
                layout_.remarks.push_back(
                    message("{1}: left out, since it is a folder inside the folder of a class",
                            entry.path.string()));
            }
        }
        if (classes_.find(name)) {
            layout_.remarks.push_back(
                message("{1}: was joined to another folder with the same name", folder.string()));
        }
        classes_.add(name);
        layout_.class_folders.push_back(folder);
    }

    void add_loose_files(const Entries& entries) {
        for (const Entry& entry : entries) {
            add_file(entry.path, {});
        }
        take_classes_from_names(layout_.files);
    }

    /// Some pupils hand in a folder, and others just their file.
    void add_beside_folders(const Entries& loose) {
        const bool from_pupils =
            std::ranges::all_of(layout_.files, may_be_pupils_file, &SetLayout::File::path);
        for (const Entry& entry : loose) {
            if (from_pupils && may_be_pupils_file(entry.path)) {
                add_file(entry.path, {});
            } else {
                leave_out(entry);
            }
        }
    }

    void add_file(const Path& path, const std::string& class_name) {
        // They are read together with their images.
        if (!named_as_idx_labels(path)) {
            layout_.files.push_back({path, class_name});
            check_card_count(std::ssize(layout_.files), top_.string());
        }
    }

    void leave_out(const Entry& entry) {
        layout_.remarks.push_back(message(
            "{1}: left out, since it is not a folder with pictures in it", entry.path.string()));
        if (!entry.is_folder) {
            layout_.stray_files.push_back(entry.path);
        }
    }

    const FileTree& tree_;
    Path top_;
    Part part_;
    bool in_split_ = false;
    Spellings classes_;
    SetLayout layout_;
};

} // namespace

Steps<SetLayout> find_layout(const FileTree& tree, Path top, Part part) {
    LayoutFinder finder(tree, std::move(top), part);
    co_return co_await finder.find();
}

void name_sheets(SetLayout& layout) {
    for (auto& [path, class_name] : layout.files) {
        if (class_name.empty() && !may_be_card_file(path)) {
            const std::string stem = path.stem().string();
            const std::string name = before_counter(stem).empty() ? stem : before_counter(stem);
            class_name = is_from_a_device(name) ? "" : name;
        }
    }
}

bool may_be_pupils_file(const Path& file) {
    const std::string ending = folded(file.extension().string());
    return ending == ".txt" || ending == ".json";
}

bool may_be_card_file(const Path& file) {
    constexpr std::array endings{".txt", ".json", ".csv", ".tsv", ".dat", ".data", "ubyte", ".idx"};
    const std::string name =
        folded((file.extension() == ".gz" ? file.stem() : file.filename()).string());
    return std::ranges::any_of(endings, [&](const char* ending) { return name.ends_with(ending); });
}

} // namespace mark1
