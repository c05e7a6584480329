#include "mark1/files/sets/patterns.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/files/sets/authors.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/message.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <set>

namespace mark1 {
namespace {

constexpr std::size_t longest_name = 4000;

std::optional<std::uint8_t> ink_of(char cell) {
    switch (cell) {
    case '.':
    case '0':
        return 0;
    case '-':
        return ink_per_shade;
    case '+':
        return 2 * ink_per_shade;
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

/// It stands in a comment, so that a program that knows nothing of authors can read the file.
constexpr std::string_view author_words = "drawn by";

std::optional<Author> author_in_comment(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon > 2 * author_words.size() ||
        folded(trimmed(line.substr(2, colon - 2))) != author_words) {
        return std::nullopt;
    }
    return author_called(line.substr(colon + 1));
}

struct PatternText : PatternCount {
    std::string_view text;
};

/// Counts the patterns without reading them, so that a file past the limit is refused at once.
Steps<PatternText> survey_patterns(std::string_view bytes, std::string source) {
    PatternText found;
    bool inside = false;
    const auto count = [&](std::string_view lines) {
        while (!lines.empty()) {
            if (const std::string_view line = trimmed(take_line(lines)); !is_comment(line)) {
                const bool is_row = !line.empty() && !line.ends_with(':');
                found.patterns += static_cast<int>(is_row && !inside);
                found.named = found.named || line.ends_with(':');
                inside = is_row;
            } else if (!found.has_author) {
                found.has_author = author_in_comment(line).has_value();
            }
            inside = take_empty_lines(lines) == 0 && inside;
        }
        check_card_count(found.patterns, source);
    };
    found.text = co_await as_text_in_steps(bytes, source, count);
    co_return found;
}

class PatternParser {
public:
    PatternParser(std::string source, std::optional<std::string> first_class)
        : source_(std::move(source)), class_name_(std::move(first_class)) {}

    Steps<CardSet> parse(PatternText whole) {
        set_.cards.reserve(static_cast<std::size_t>(whole.patterns));
        for (std::string_view rest = whole.text; !rest.empty();) {
            for (std::string_view lines = take_some_lines(rest); !lines.empty();) {
                ++line_;
                read_line(trimmed(take_line(lines)));
                if (const std::int64_t empty = take_empty_lines(lines); empty > 0) {
                    line_ += empty;
                    end_card();
                }
            }
            co_yield ShareDone{std::ssize(whole.text) - std::ssize(rest), std::ssize(whole.text)};
        }
        end_class();
        if (set_.cards.empty()) {
            throw InputError(message("{1}: holds no patterns. A file of cards has a name, such as "
                                     "“circle:”, and under it rows of . and #",
                                     source_));
        }
        set_.classes = spellings_.names();
        co_return std::move(set_);
    }

private:
    void read_line(std::string_view line) {
        if (is_comment(line)) {
            next_author_ = author_in_comment(line).value_or(next_author_);
        } else if (line.empty()) {
            end_card();
        } else if (line.ends_with(':')) {
            begin_class(trimmed(line.substr(0, line.size() - 1)));
        } else {
            read_row(line);
        }
    }

    void begin_class(std::string_view name) {
        end_class();
        quoted_ = name.size() >= 2 && name.starts_with('"') && name.ends_with('"');
        if (quoted_) {
            name = name.substr(1, name.size() - 2);
        }
        if (name.empty()) {
            throw InputError(message("{1}, line {2}: the class has no name", source_, line_));
        }
        if (name.size() > longest_name) {
            throw InputError(
                message("{1}, line {2}: the name is longer than the limit of {3} bytes", source_,
                        line_, longest_name));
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
        if (before == 0) {
            author_ = next_author_;
        }
        for (; !row.empty() && size_of(ink_) - before <= Picture::longest_side;
             row.remove_prefix(1)) {
            row = ink_of(row.front()) ? row : trimmed(row);
            const auto ink = ink_of(row.front());
            if (!ink) {
                throw InputError(message(
                    "{1}, line {2}: “{3}” is not a cell. Use . or 0 for paper and # "
                    "or 1 for ink, and end a class name with a colon",
                    source_, line_, to_utf8(to_code_points(row.substr(0, 4)).substr(0, 1))));
            }
            ink_.push_back(*ink);
        }
        if (!class_name_) {
            throw InputError(message("{1}, line {2}: put a class name above the first pattern, "
                                     "such as “circle:”",
                                     source_, line_));
        }
        const int cells = size_of(ink_) - before;
        check_card_size(cells, 1, source_);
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
        const std::string name = class_name_.value_or("");
        set_.cards.push_back({std::make_shared<const Picture>(std::move(picture)),
                              quoted_ ? spellings_.add_exact(name) : spellings_.add(name),
                              {},
                              author_});
        ink_.clear();
        awaiting_card_.reset();
    }

    std::string source_;
    std::optional<std::string> class_name_;
    bool quoted_ = false;
    Author author_; ///< Of the pattern that is being read.
    Author next_author_;
    /// The line of a class name that has no pattern yet.
    std::optional<std::int64_t> awaiting_card_;

    std::int64_t line_ = 0;
    int width_ = 0;
    std::vector<std::uint8_t> ink_;
    Spellings spellings_;
    CardSet set_;
};

/// The name as one line can hold it.
std::string on_one_line(const std::string& name) {
    constexpr std::size_t room_for_a_number = 16;
    std::u32string letters =
        to_code_points(composed(name).substr(0, longest_name - room_for_a_number));
    std::ranges::replace_if(letters, is_control, U' ');
    return letters.empty() ? "?" : to_utf8(letters);
}

} // namespace

Steps<CardSet> parse_patterns(std::string_view bytes, std::string source) {
    const PatternText whole = co_await stage(0, 20, survey_patterns(bytes, source));
    PatternParser parser(std::move(source), std::nullopt);
    co_return co_await stage(20, 100, parser.parse(whole));
}

Picture parse_pattern(std::string_view bytes, const std::string& source) {
    const PatternText whole = survey_patterns(bytes, source).finish();
    // A short text that is no pattern at all is better refused by its first bad line.
    if (whole.patterns <= 1 || bytes.size() < bytes_per_step) {
        const CardSet set = PatternParser(source, "").parse(whole).finish();
        if (set.cards.size() == 1) {
            return *set.cards.front().picture;
        }
    }
    throw InputError(
        message("{1}: holds {2} patterns, where one picture is needed", source, whole.patterns));
}

PatternCount count_patterns(std::string_view bytes, const std::string& source) {
    const PatternText whole = survey_patterns(bytes, source).finish();
    return {whole.patterns, whole.named, whole.has_author};
}

std::string comments_in(std::string_view text) {
    std::string comments;
    while (!text.empty()) {
        if (const std::string_view line = trimmed(take_line(text));
            is_comment(line) && !author_in_comment(line)) {
            comments.append(line) += '\n';
        }
    }
    return comments;
}

std::vector<std::string> pattern_headings(const std::vector<std::string>& classes) {
    std::vector<std::string> names;
    std::set<std::string> used;
    Spellings spellings;
    std::vector<int> namesakes(classes.size());
    for (const std::string& name : classes) {
        std::string plain = on_one_line(name);
        for (int number = 2; !used.insert(plain).second; ++number) {
            plain = on_one_line(name) + ' ' + std::to_string(number);
        }
        ++namesakes[spellings.add(plain)];
        names.push_back(std::move(plain));
    }
    for (std::string& name : names) {
        const bool misread = name != trimmed(name) || is_comment(name) ||
                             name.find_first_of("\"{") == 0 || namesakes[spellings.add(name)] > 1;
        if (misread) {
            name.insert(0, 1, '"') += '"';
        }
        name += ":\n";
    }
    return names;
}

std::string author_line(const Author& author) {
    return std::string("// ")
               .append(author_words)
               .append(author.known() ? ": " : ":")
               .append(author.name()) +
           '\n';
}

void append_pattern(std::string& text, const Picture& picture) {
    for (int y = 0; y < picture.height(); ++y) {
        text.append(picture.width() + 1, '\n');
        std::ranges::transform(picture.row(y), text.end() - picture.width() - 1,
                               [](std::uint8_t ink) { return ".-+#"[shade_of(ink)]; });
    }
    text += '\n';
}

} // namespace mark1
