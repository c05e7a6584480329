#include "mark1/files/sets/patterns.hpp"

#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/message.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {
namespace {

std::optional<std::uint8_t> ink_of(char cell) {
    switch (cell) {
    case '.':
    case '0':
        return 0;
    case '-':
        return Picture::full_ink / 3;
    case '+':
        return Picture::full_ink * 2 / 3;
    case '#':
    case '1':
    case 'x':
    case 'X':
    case '*':
        return Picture::full_ink;
    default:
        return std::nullopt;
    }
}

bool is_comment(std::string_view line) {
    return line.starts_with("//");
}

/// Without reading them, so that a file past the limit is refused at once.
std::int64_t count_patterns(std::string_view text) {
    std::int64_t patterns = 0;
    for (bool inside = false; !text.empty() && patterns <= CardSet::most_cards;) {
        if (const std::string_view line = trimmed(take_line(text)); !is_comment(line)) {
            const bool is_row = !line.empty() && !line.ends_with(':');
            patterns += static_cast<int>(is_row && !inside);
            inside = is_row;
        }
    }
    return patterns;
}

class PatternParser {
public:
    PatternParser(std::string source, std::optional<std::string> first_class)
        : source_(std::move(source)), class_name_(std::move(first_class)) {}

    CardSet parse(std::string_view bytes, const Progress& progress) {
        const std::int64_t patterns = count_patterns(bytes);
        check_card_count(patterns, source_);
        for (std::string_view text = as_text(bytes, source_); !text.empty();) {
            ++line_;
            read_line(trimmed(take_line(text)));
            if (line_ % 4096 == 0) {
                progress(std::ssize(set_.cards), patterns + 1);
            }
        }
        end_class();
        if (set_.cards.empty()) {
            throw InputError(message("{1}: holds no patterns", source_));
        }
        set_.classes = spellings_.names();
        return std::move(set_);
    }

private:
    void read_line(std::string_view line) {
        if (is_comment(line)) {
            return;
        }
        if (line.empty()) {
            end_card();
        } else if (line.ends_with(':')) {
            begin_class(trimmed(line.substr(0, line.size() - 1)));
        } else {
            read_row(line);
        }
    }

    void begin_class(std::string_view name) {
        end_class();
        if (name.size() >= 2 && name.starts_with('"') && name.ends_with('"')) {
            name = name.substr(1, name.size() - 2);
        }
        if (name.empty()) {
            throw InputError(message("{1}, line {2}: the class has no name", source_, line_));
        }
        class_name_ = name;
        awaiting_card_ = line_;
    }

    void end_class() {
        end_card();
        if (awaiting_card_) {
            throw InputError(message("{1}, line {2}: no pattern follows this class name", source_,
                                     *awaiting_card_));
        }
    }

    void read_row(std::string_view row) {
        const int before = size_of(ink_);
        for (; !row.empty(); row = row.substr(1)) {
            row = ink_of(row.front()) ? row : trimmed(row);
            const auto ink = ink_of(row.front());
            if (!ink) {
                throw InputError(
                    message("{1}, line {2}: “{3}” is not a cell. Use . or 0 for paper and # "
                            "or 1 for ink, and end a class name with a colon",
                            source_, line_, to_utf8(to_letters(row).substr(0, 1))));
            }
            ink_.push_back(*ink);
        }
        if (!class_name_) {
            throw InputError(message("{1}, line {2}: put a class name above the first pattern, "
                                     "such as “circle:”",
                                     source_, line_));
        }
        const int cells = size_of(ink_) - before;
        if (before > 0 && cells != width_) {
            throw InputError(
                message("{1}, line {2}: this row has {3} cells, but the rows above have {4}",
                        source_, line_, cells, width_));
        }
        width_ = cells;
        check_card_size(width_, size_of(ink_) / width_, source_);
    }

    void end_card() {
        if (ink_.empty()) {
            return;
        }
        Picture picture(width_, size_of(ink_) / width_);
        std::ranges::copy(ink_, picture.ink().begin());
        set_.cards.push_back({std::make_shared<const Picture>(std::move(picture)),
                              spellings_.add(class_name_.value_or(""))});
        ink_.clear();
        awaiting_card_.reset();
    }

    std::string source_;
    std::optional<std::string> class_name_;
    std::optional<int> awaiting_card_; ///< The line of a class name that has no pattern yet.
    int line_ = 0;
    int width_ = 0;
    std::vector<std::uint8_t> ink_;
    Spellings spellings_;
    CardSet set_;
};

} // namespace

CardSet parse_patterns(std::string_view bytes, const std::string& source,
                       const Progress& progress) {
    return PatternParser(source, std::nullopt).parse(bytes, progress);
}

std::string patterns_text(const CardSet& set) {
    std::vector<std::string> headings;
    for (const std::string& name : set.classes) {
        std::u32string letters = to_letters(name);
        std::ranges::replace_if(letters, is_control, U' ');
        const std::string plain = to_utf8(letters);
        const bool misread = plain.empty() || plain != trimmed(plain) || is_comment(plain) ||
                             plain.find_first_of("\"{") == 0;
        headings.push_back((misread ? '"' + plain + '"' : plain) + ":\n");
    }
    std::string text;
    for (const Card& card : set.cards) {
        text += headings[card.label];
        for (int y = 0; y < card.picture->height(); ++y) {
            for (const int ink : card.picture->row(y)) {
                text +=
                    std::string_view(".-+#")[(3 * ink + Picture::full_ink / 2) / Picture::full_ink];
            }
            text += '\n';
        }
        text += '\n';
    }
    return text;
}

Picture parse_pattern(std::string_view bytes, const std::string& source) {
    const CardSet set = PatternParser(source, "").parse(bytes, unwatched);
    if (set.cards.size() > 1) {
        throw InputError(message("{1}: holds {2} patterns, where one picture is needed", source,
                                 set.cards.size()));
    }
    return *set.cards.front().picture;
}

} // namespace mark1
