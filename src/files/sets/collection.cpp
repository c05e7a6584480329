#include "mark1/files/sets/collection.hpp"

#include "mark1/files/sets/authors.hpp"
#include "mark1/files/sets/merging.hpp"
#include "mark1/files/sets/patterns.hpp"
#include "mark1/files/sets/picture_file.hpp"
#include "mark1/files/sets/set_file.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/tables/label.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {
namespace {

/// What one file gave: pictures, or cards with their classes, or a failure.
struct FileOutcome {
    std::vector<Picture> pictures;
    int drawings = 0; ///< That it seems to hold, if it is a picture.
    std::unique_ptr<CardSet> cards;
    std::optional<Message> failure;
};

class CollectionReader {
public:
    CollectionReader(const FileTree& tree, Path top, SetLayout layout, Reading reading)
        : tree_(tree), top_(std::move(top)), layout_(std::move(layout)),
          reading_(std::move(reading)), outcomes_(layout_.files.size()) {}

    Steps<CardSet> read() {
        const std::function<Steps<>(int)> read_one = [this](int file) { return read_file(file); };
        co_await each_in_parallel(size_of(outcomes_), reading_.threads, read_one);
        const auto of_pictures = std::ranges::count_if(
            outcomes_, [](const FileOutcome& one) { return !one.pictures.empty(); });
        const auto of_cards = std::ranges::count_if(
            outcomes_, [](const FileOutcome& one) { return one.cards != nullptr; });
        if (of_pictures + of_cards == 0) {
            throw nothing_read();
        }
        CardSet set;
        if (of_pictures >= of_cards) {
            set = gather_pictures();
        } else {
            set = co_await merge_card_files(of_cards > 1);
        }
        add_remarks(set);
        set.sort_classes();
        co_return set;
    }

private:
    Steps<> read_file(int place) {
        const auto& [path, class_name] = layout_.files[place];
        FileOutcome& outcome = outcomes_[place];
        const bool may_hold_cards = may_be_card_file(path);
        if (class_name.empty() && !may_hold_cards) {
            outcome.failure = message("{1}: left out, since its name does not tell its class, as "
                                      "“ring_1.png” does",
                                      path.string());
            co_return;
        }
        try {
            FileContents file = co_await tree_.read(path);
            if (!may_hold_cards || (!class_name.empty() && is_one_picture(file))) {
                FilePictures found = co_await pictures_in(file, reading_);
                outcome.pictures = std::move(found.pictures);
                outcome.drawings = found.drawings;
            } else {
                CardSet cards = co_await parse_set_in_steps(std::move(file), reading_, tree_);
                outcome.cards = std::make_unique<CardSet>(std::move(cards));
            }
        } catch (const UnclearLabel&) {
            // A table may be only a list of the pictures beside it.
            if (std::ranges::all_of(layout_.files, may_be_card_file, &SetLayout::File::path)) {
                throw;
            }
            outcome.failure = among_pictures(path);
        } catch (const InputError& error) {
            outcome.failure = error.cause();
        }
    }

    /// A folder's name counts for more than the one in a file, and that for more than the file's.
    [[nodiscard]] bool is_one_picture(const FileContents& file) const {
        if (!is_pattern_file(file.path)) {
            return false;
        }
        const PatternCount count = count_patterns(file.bytes, file.path.string());
        return count.patterns == 1 && !count.has_author &&
               (!count.named || !layout_.class_folders.empty());
    }

    static Message among_pictures(const Path& path) {
        return message("{1}: left out, since it is not a picture", path.string());
    }

    [[nodiscard]] InputError nothing_read() const {
        for (int place = 0; place < size_of(outcomes_); ++place) {
            const auto& [path, class_name] = layout_.files[place];
            if (const auto& failure = outcomes_[place].failure;
                failure && (!class_name.empty() || outcomes_.size() == 1)) {
                return InputError(*failure);
            }
        }
        return InputError(
            message("{1}: needs a folder of pictures for each class, pictures with names such as "
                    "“ring_1.png”, or files made with “Save the cards”. None of these was found",
                    top_.string()));
    }

    CardSet gather_pictures() {
        CardSet set;
        Spellings spellings;
        for (int place = 0; place < size_of(outcomes_); ++place) {
            const auto& [path, class_name] = layout_.files[place];
            FileOutcome& outcome = outcomes_[place];
            if (outcome.cards) {
                outcome.failure = among_pictures(path);
            }
            if (!outcome.pictures.empty() && to_utf8(to_code_points(class_name)) != class_name) {
                throw InputError(
                    message("{1}: the name of its class is not UTF-8. Give it a new name",
                            (layout_.class_folders.empty() ? path : path.parent_path()).string()));
            }
            for (Picture& picture : outcome.pictures) {
                set.cards.push_back({std::make_shared<const Picture>(std::move(picture)),
                                     spellings.add(class_name)});
            }
        }
        check_card_count(std::ssize(set.cards), top_.string());
        set.classes = spellings.names();
        remark_on_pictures(set.remarks);
        if (layout_.class_folders.empty()) {
            set.remarks.push_back(message("{1}: the classes come from the names of the files: {2}",
                                          layout_.files.front().path.parent_path().string(),
                                          listed(set.classes)));
        }
        return set;
    }

    /// A few are enough to name, since a large set may have thousands.
    void remark_on_pictures(std::vector<Message>& remarks) const {
        constexpr int most_named = 5;
        int odd = 0;
        for (int place = 0; place < size_of(outcomes_); ++place) {
            const FileOutcome& outcome = outcomes_[place];
            if (outcome.pictures.size() != 1 || outcome.drawings == 1 || ++odd > most_named) {
                continue;
            }
            const std::string name = layout_.files[place].path.string();
            remarks.push_back(
                outcome.drawings == 0
                    ? message("{1}: no ink was found in it", name)
                    : message("{1}: seems to hold several drawings, which were taken as one. "
                              "On the command line, --sheet takes them one by one",
                              name));
        }
        if (odd > most_named) {
            remarks.push_back(
                message("{1}: in all, {2} of the pictures have no ink or hold several drawings",
                        top_.string(), odd));
        }
    }

    /// A folder is a pupil's, unless all the files are in it. With no name to go by, "cards (2)"
    /// still tells one pupil from the next.
    [[nodiscard]] Author likely_author(const Path& file) const {
        const Path folder = file.parent_path();
        const bool own_folder =
            std::ranges::count(layout_.class_folders, folder) > 0 &&
            layout_.files.front().path.parent_path() != layout_.files.back().path.parent_path();
        const std::string name = (own_folder ? folder.filename() : file.stem()).string();
        const Author author = author_in_name(name);
        return author.known() ? author : author_called(name);
    }

    Steps<CardSet> merge_card_files(bool several) {
        CardSet set;
        SetMerger merger(set);
        for (int place = 0; place < size_of(outcomes_); ++place) {
            FileOutcome& outcome = outcomes_[place];
            if (outcome.cards) {
                if (const Path& path = layout_.files[place].path; several) {
                    credit_file(*outcome.cards, path, likely_author(path));
                }
                merger.add(*outcome.cards);
                check_card_count(std::ssize(set.cards), top_.string());
                std::ranges::copy(outcome.cards->remarks, std::back_inserter(set.remarks));
                set.notes.add(outcome.cards->notes);
                co_yield ShareDone{};
            } else if (!outcome.failure) {
                outcome.failure = message("{1}: left out, since it is not a file of cards",
                                          layout_.files[place].path.string());
            }
        }
        co_return set;
    }

    void add_remarks(CardSet& set) const {
        std::vector<Message> remarks = layout_.remarks;
        auto& passed_over = set.notes.files_left_out;
        for (const Path& stray : layout_.stray_files) {
            passed_over.push_back(stray.string());
        }
        for (int place = 0; place < size_of(outcomes_); ++place) {
            if (const auto& failure = outcomes_[place].failure) {
                remarks.push_back(*failure);
                passed_over.push_back(layout_.files[place].path.string());
            }
        }
        if (!passed_over.empty()) {
            remarks.insert(remarks.begin(),
                           plural("{2}: {1} file could not be used, and was passed over",
                                  "{2}: {1} files could not be used, and were passed over",
                                  size_of(passed_over), top_.string()));
        }
        set.remarks.insert(set.remarks.begin(), remarks.begin(), remarks.end());
    }

    const FileTree& tree_;
    Path top_;
    SetLayout layout_;
    Reading reading_;
    std::vector<FileOutcome> outcomes_;
};

} // namespace

Steps<CardSet> read_collection(const FileTree& tree, Path top, SetLayout layout, Reading reading) {
    if (reading.sheets) {
        name_sheets(layout);
    }
    CollectionReader reader(tree, std::move(top), std::move(layout), std::move(reading));
    co_return co_await reader.read();
}

} // namespace mark1
