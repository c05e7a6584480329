#include "mark1/files/saves/json_document.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/files/saves/json_overwriting.hpp"
#include "mark1/support/parallel.hpp"
#include "mark1/support/size_of.hpp"

#include <boost/algorithm/string/split.hpp>

#include <nlohmann/json.hpp>

#include <array>
#include <charconv>

namespace mark1 {
namespace {

constexpr int deepest_nesting = 64;

/// What the library may be given at once. A tree is dozens of times larger than its text, and
/// takes quadratic time in its keys.
struct PieceLimit {
    std::size_t bytes;
    int keys;
};
constexpr PieceLimit outline_limit{4'000'000, 10'000};
constexpr PieceLimit item_limit{100'000, 100};

constexpr std::string_view json_spaces = " \t\r\n";

} // namespace

/// Follows only quotation marks, brackets, commas and colons. The library judges all else.
class JsonDocument::Cutter {
public:
    explicit Cutter(JsonDocument& document) : document_(document), text_(document.text_) {}

    Steps<std::string> cut() {
        while (at_ < text_.size()) {
            const std::size_t end = at_ + std::min(4 * bytes_per_step, text_.size() - at_);
            for (; at_ < end; ++at_) {
                follow(text_[at_]);
            }
            check_piece();
            co_yield ShareDone{static_cast<std::int64_t>(end), std::ssize(text_)};
        }
        if (list_ == nullptr) {
            outline_ += text_.substr(start_);
        }
        co_return std::move(outline_);
    }

private:
    void follow(char sign) {
        switch (sign) {
        case '"':
            return pass_string();
        case '{':
        case '[':
            return open(sign);
        case '}':
        case ']':
            return close();
        case ':':
            return take_key();
        case ',':
            if (list_ != nullptr && depth_ == list_depth_) {
                end_item();
            }
            return;
        default:
            return;
        }
    }

    void pass_string() {
        const std::size_t first = at_;
        const auto escaped = [&] { return (at_ - text_.find_last_not_of('\\', at_ - 1)) % 2 == 0; };
        do {
            at_ = text_.find('"', at_ + 1);
        } while (at_ != std::string_view::npos && escaped());
        const bool closed = at_ != std::string_view::npos;
        at_ = closed ? at_ : text_.size() - 1;
        last_string_ = text_.substr(first, at_ + 1 - first);
        if (Part* part = long_part_at(first)) {
            part->pieces = {last_string_};
            keep_up_to(first + 1);
            start_ = closed ? at_ : text_.size();
        }
    }

    void open(char bracket) {
        if (++depth_ > deepest_nesting) {
            throw InputError(message("{1}: is nested deeper than the limit of {2} levels",
                                     document_.source_, deepest_nesting));
        }
        if (Part* part = bracket == '[' ? long_part_at(at_) : nullptr) {
            keep_up_to(at_ + 1);
            part->pieces.clear();
            list_ = part;
            list_depth_ = depth_;
        }
    }

    void close() {
        if (list_ != nullptr && depth_ == list_depth_) {
            if (!list_->pieces.empty() || text_.find_first_not_of(json_spaces, start_) < at_) {
                end_item();
            }
            list_ = nullptr;
            start_ = at_;
        }
        depth_ = std::max(0, depth_ - 1);
    }

    void take_key() {
        ++(list_ != nullptr ? item_keys_ : outline_keys_);
        if (list_ != nullptr || depth_ == 0) {
            return;
        }
        check_piece();
        // Only so much as any long part's name has.
        keys_.resize(depth_ - 1);
        keys_.emplace_back(
            last_string_.size() < 2
                ? ""
                : last_string_.substr(1, std::min<std::size_t>(last_string_.size() - 2, 64)));
        std::string place;
        for (const std::string& key : keys_) {
            place.append(key) += '.';
        }
        place.pop_back();
        const auto found = document_.parts_.find(place);
        named_part_ = found == document_.parts_.end() ? nullptr : &found->second;
        value_at_ = text_.find_first_not_of(json_spaces, at_ + 1);
    }

    [[nodiscard]] Part* long_part_at(std::size_t place) const {
        return place == value_at_ ? named_part_ : nullptr;
    }

    void end_item() {
        check_piece();
        // One too many is enough to refuse it.
        if (size_of(list_->pieces) <= list_->most_items) {
            list_->pieces.push_back(text_.substr(start_, at_ - start_));
        }
        start_ = at_ + 1;
        item_keys_ = 0;
    }

    void keep_up_to(std::size_t end) {
        check_piece(end);
        outline_ += text_.substr(start_, end - start_);
        start_ = end;
    }

    void check_piece() const { check_piece(at_); }
    void check_piece(std::size_t end) const {
        const bool item = list_ != nullptr;
        const PieceLimit limit = item ? item_limit : outline_limit;
        if (end - start_ + (item ? 0 : outline_.size()) > limit.bytes ||
            (item ? item_keys_ : outline_keys_) > limit.keys) {
            throw InputError(
                message("{1}: has a part longer than the limit of {2} bytes or {3} keys",
                        document_.source_, limit.bytes, limit.keys));
        }
    }

    JsonDocument& document_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t start_ = 0; ///< Of what is not yet in the outline or an item.
    int depth_ = 0;
    std::string outline_;
    int outline_keys_ = 0;

    std::string_view last_string_;
    std::vector<std::string> keys_; ///< The latest at each depth.
    Part* named_part_ = nullptr;    ///< What the latest key names.
    std::size_t value_at_ = std::string_view::npos;

    Part* list_ = nullptr; ///< The long list that it is in.
    int list_depth_ = 0;
    int item_keys_ = 0;
};

Steps<JsonDocument> JsonDocument::read(std::string_view text, std::string source, LongParts parts,
                                       Threads threads) {
    JsonDocument document;
    document.text_ = text;
    document.threads_ = threads;
    document.source_ = std::move(source);
    for (const auto& [place, most_items] : parts) {
        document.parts_[place].most_items = most_items;
    }
    Cutter cutter(document);
    const std::string outline = co_await cutter.cut();
    document.outline_ = std::make_shared<const Json>(document.parse(outline));
    co_return document;
}

bool JsonDocument::has(const std::string& key) const {
    return outline_->contains(key);
}

int JsonDocument::count(const std::string& place, int fewest) const {
    const JsonField field = field_at(place);
    const Part& part = parts_.at(place);
    field.check_list(size_of(part.pieces), fewest, part.most_items);
    return size_of(part.pieces);
}

Steps<> JsonDocument::each_item(std::string place, TakeItem take) const {
    constexpr int grain = 512;
    const auto& items = parts_.at(place).pieces;
    const RunOfItems work = [&](int first, int last) {
        Json item;
        for (int index = first; index < last; ++index) {
            if (!parse_over(item, items[index])) {
                item = parse(items[index]);
            }
            // Naming its place would take as long as reading it, so only a bad one is named.
            try {
                take(index, {item, {}});
            } catch (const InputError&) {
                take(index, {item, source_ + ": " + place + '[' + std::to_string(index) + ']'});
                throw;
            }
        }
    };
    co_await in_parallel_steps(size_of(items), grain, threads_, work);
}

std::string_view JsonDocument::long_text(const std::string& place) {
    const std::string& in_outline = field_at(place).text();
    Part& part = parts_.at(place);
    if (!in_outline.empty() || part.pieces.empty()) {
        return in_outline;
    }
    const std::string_view quoted = part.pieces.front();
    if (quoted.find('\\') == std::string_view::npos && quoted.find(' ') == std::string_view::npos) {
        return quoted.substr(1, quoted.size() - 2);
    }
    Json text = parse(quoted);
    part.unescaped = std::move(text.get_ref<std::string&>());
    std::erase_if(part.unescaped,
                  [](char letter) { return json_spaces.find(letter) != std::string_view::npos; });
    return part.unescaped;
}

JsonField JsonDocument::field_at(const std::string& place) const {
    std::vector<std::string> keys;
    JsonField field = outline();
    for (const std::string& key :
         boost::split(keys, place, [](char sign) { return sign == '.'; })) {
        field = field[key];
    }
    return field;
}

Json JsonDocument::parse(std::string_view piece) const {
    // Its messages read "[a code] a place: the cause; last read: some text".
    const auto refusal = [&](const Json::exception& error, bool with_place) {
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const std::size_t colon = with_place ? std::string_view::npos : cause.find(": ");
        cause.remove_prefix((colon != std::string_view::npos ? colon : cause.find("] ")) + 2);
        return InputError(message("{1}: is not JSON, or is cut off: {2}", source_, cause));
    };
    try {
        return Json::parse(piece);
    } catch (const Json::exception& in_piece) {
        // A file small enough to be edited by hand deserves the true line and column.
        if (text_.size() <= outline_limit.bytes) {
            try {
                std::ignore = Json::parse(text_, [](const auto&... /*event*/) { return false; });
            } catch (const Json::exception& in_file) {
                throw refusal(in_file, true);
            }
        }
        throw refusal(in_piece, false);
    }
}

Json parse_json(std::string_view bytes, const std::string& source) {
    return *JsonDocument::read(bytes, source, {}).finish().outline_;
}

Steps<> write_json_list(int count, std::function<void(std::string&, int)> append, TextSink write) {
    std::string text = "[";
    for (int index = 0; index < count; ++index) {
        text += index == 0 ? "" : ",";
        append(text, index);
        if (text.size() > bytes_per_step) {
            write(text);
            text.clear();
            co_yield ShareDone{index, count};
        }
    }
    write(text + ']');
}

void append_json(std::string& text, std::string_view before, int number) {
    std::array<char, 12> digits{};
    text.append(before).append(
        digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void append_json(std::string& text, std::string_view before, std::span<const int> numbers) {
    text.append(before) += '[';
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        append_json(text, index == 0 ? "" : ",", numbers[index]);
    }
    text += ']';
}

} // namespace mark1
