#pragma once

#include "mark1/support/message.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>

namespace mark1 {

using Json = nlohmann::ordered_json;

/// A value in a JSON file that knows its place, so that a bad one is refused by name.
class JsonField {
public:
    JsonField(const Json& value, std::string place) : value_(&value), place_(std::move(place)) {}

    [[nodiscard]] JsonField operator[](const std::string& key) const;
    [[nodiscard]] std::optional<JsonField> find(const std::string& key) const;
    [[nodiscard]] std::vector<JsonField> items(int fewest, int most) const;
    /// Refuses it unless it is a list, and `size` is within these bounds.
    void check_list(std::int64_t size, int fewest, int most) const;

    template <std::integral Number>
    [[nodiscard]] Number number(Number low, Number high) const {
        return static_cast<Number>(whole_number(low, high));
    }
    [[nodiscard]] std::vector<int> numbers(int most_items, int low, int high) const;
    [[nodiscard]] double real(double low, double high) const;
    [[nodiscard]] bool truth() const;
    [[nodiscard]] const std::string& text() const;

    /// Says that this field holds something that it must not.
    [[nodiscard]] InputError invalid() const;

private:
    [[nodiscard]] std::int64_t whole_number(std::int64_t low, std::int64_t high) const;
    [[nodiscard]] std::string place_of(const std::string& key) const;

    const Json* value_;
    std::string place_; ///< Such as "machine.json: a_units[3].dial".
};

/// One line. Bytes that are not UTF-8, which a file's name may hold, become U+FFFD.
std::string json_text(const Json& value);

} // namespace mark1
