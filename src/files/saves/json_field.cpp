#include "mark1/files/saves/json_field.hpp"

#include <nlohmann/json.hpp>

namespace mark1 {
namespace {

bool is_whole_number(const Json& value, std::int64_t low, std::int64_t high) {
    if (!value.is_number_integer()) {
        return false;
    }
    const auto number = value.get<std::int64_t>();
    return number >= low && number <= high && !(value.is_number_unsigned() && number < 0);
}

} // namespace

JsonField JsonField::operator[](const std::string& key) const {
    if (auto field = find(key)) {
        return std::move(*field);
    }
    throw InputError(message("{1} is missing", place_of(key)));
}

std::optional<JsonField> JsonField::find(const std::string& key) const {
    if (!value_->is_object()) {
        throw invalid();
    }
    const auto found = value_->find(key);
    return found == value_->end() ? std::nullopt : std::optional(JsonField(*found, place_of(key)));
}

void JsonField::check_list(std::int64_t size, int fewest, int most) const {
    if (!value_->is_array() || size < fewest || size > most) {
        throw InputError(message("{1} must be a list of {2} to {3} items", place_, fewest, most));
    }
}

std::vector<JsonField> JsonField::items(int fewest, int most) const {
    check_list(std::ssize(*value_), fewest, most);
    std::vector<JsonField> fields;
    fields.reserve(value_->size());
    for (const Json& item : *value_) {
        fields.emplace_back(item, place_ + '[' + std::to_string(fields.size()) + ']');
    }
    return fields;
}

std::vector<int> JsonField::numbers(int most_items, int low, int high) const {
    check_list(std::ssize(*value_), 0, most_items);
    std::vector<int> values;
    values.reserve(value_->size());
    for (const Json& item : *value_) {
        // There are millions of these, so only a bad one is told its place.
        values.push_back(is_whole_number(item, low, high)
                             ? item.get<int>()
                             : items(0, most_items)[values.size()].number(low, high));
    }
    return values;
}

double JsonField::real(double low, double high) const {
    if (!value_->is_number() || value_->get<double>() < low || value_->get<double>() > high) {
        throw invalid();
    }
    return value_->get<double>();
}

bool JsonField::truth() const {
    if (!value_->is_boolean()) {
        throw InputError(message("{1} must be true or false", place_));
    }
    return value_->get<bool>();
}

const std::string& JsonField::text() const {
    if (!value_->is_string()) {
        throw InputError(message("{1} must be text", place_));
    }
    return value_->get_ref<const std::string&>();
}

InputError JsonField::invalid() const {
    return InputError(message("{1} is not valid", place_));
}

std::int64_t JsonField::whole_number(std::int64_t low, std::int64_t high) const {
    if (!is_whole_number(*value_, low, high)) {
        throw InputError(message("{1} must be a whole number from {2} to {3}", place_, low, high));
    }
    return value_->get<std::int64_t>();
}

std::string JsonField::place_of(const std::string& key) const {
    return place_ + (place_.ends_with(' ') ? "" : ".") + key;
}

std::string json_text(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace mark1
