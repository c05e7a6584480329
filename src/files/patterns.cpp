#include "mark1/files/patterns.hpp"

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

class PatternParser {
public:
    PatternParser(std::string source, std::optional<std::string> first_class)
        : source_(std::move(source)), class_name_(std::move(first_class)) {}

    CardSet parse(std::string_view bytes) {
        for (std::string_view text = as_text(bytes, source_); !text.empty();) {
            ++line_;
            read_line(trimmed(take_line(text)));
        }
        end_class();
        if (set_.cards.empty()) {
            throw InputError(message("{1}: holds no patterns", source_));
        }
        return std::move(set_);
    }

private:
    void read_line(std::string_view line) {
        if (line.starts_with("//")) {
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
    }

    void end_card() {
        if (ink_.empty()) {
            return;
        }
        Picture picture(width_, size_of(ink_) / width_);
        std::ranges::copy(ink_, picture.ink().begin());
        set_.add(std::move(picture), class_name_.value_or(""));
        ink_.clear();
        awaiting_card_.reset();
    }

    std::string source_;
    std::optional<std::string> class_name_;
    std::optional<int> awaiting_card_; ///< The line of a class name that has no pattern yet.
    int line_ = 0;
    int width_ = 0;
    std::vector<std::uint8_t> ink_;
    CardSet set_;
};

} // namespace

CardSet parse_patterns(std::string_view bytes, const std::string& source) {
    return PatternParser(source, std::nullopt).parse(bytes);
}

Picture parse_pattern(std::string_view bytes, const std::string& source) {
    const CardSet set = PatternParser(source, "").parse(bytes);
    if (set.cards.size() > 1) {
        throw InputError(message("{1}: holds {2} patterns, where one picture is needed", source,
                                 set.cards.size()));
    }
    return *set.cards.front().picture;
}

} // namespace mark1
