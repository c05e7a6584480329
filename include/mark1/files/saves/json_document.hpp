#pragma once

#include "mark1/files/saves/json_field.hpp"
#include "mark1/files/saves/packing.hpp"
#include "mark1/support/steps.hpp"

#include <map>
#include <memory>

namespace mark1 {

/// A JSON file too large to be parsed in one step, or held as one tree. Its long lists and texts
/// are cut out, and the library parses the outline that is left, and each item, apart.
class JsonDocument {
public:
    /// The place of a long list or text, such as "cards.list", and the most items that it may have.
    using LongParts = std::map<std::string, int, std::less<>>;
    using TakeItem = std::function<void(int index, const JsonField& item)>;

    /// `text` must outlive the document. Errors name `source` and the place.
    static Steps<JsonDocument> read(std::string_view text, std::string source, LongParts parts,
                                    Threads threads = {});

    /// The long parts are empty in it.
    [[nodiscard]] JsonField outline() const { return {*outline_, source_ + ": "}; }
    [[nodiscard]] bool has(const std::string& key) const;

    /// How many items a long list has. Refuses what is no list, or has too few or too many.
    [[nodiscard]] int count(const std::string& place, int fewest) const;
    /// Several threads may call `take` at once. It gets an item again after refusing it.
    [[nodiscard]] Steps<> each_item(std::string place, TakeItem take) const;
    /// A long text, without any white space in it.
    [[nodiscard]] std::string_view long_text(const std::string& place);

private:
    friend Json parse_json(std::string_view bytes, const std::string& source);
    class Cutter;
    struct Part {
        int most_items = 0;
        std::vector<std::string_view> pieces{};
        std::string unescaped{};
    };

    [[nodiscard]] JsonField field_at(const std::string& place) const;
    [[nodiscard]] Json parse(std::string_view piece) const;

    std::string_view text_;
    std::string source_;
    Threads threads_;
    std::map<std::string, Part, std::less<>> parts_;
    std::shared_ptr<const Json> outline_;
};

/// For a small file. Errors name `source` and the place.
Json parse_json(std::string_view bytes, const std::string& source);

/// Writes a JSON list of `count` items, each of which `append` adds to a text.
Steps<> write_json_list(int count, std::function<void(std::string& text, int index)> append,
                        TextSink write);

/// For lists too long to go through the library's trees. `before` is such as `,"dial":`.
void append_json(std::string& text, std::string_view before, int number);
void append_json(std::string& text, std::string_view before, std::span<const int> numbers);

} // namespace mark1
