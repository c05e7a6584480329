#include "mark1/files/saves/json_field.hpp"

#include <nlohmann/json.hpp>

namespace mark1 {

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

std::vector<JsonField> JsonField::items(int fewest, int most) const {
    if (!value_->is_array() || std::ssize(*value_) < fewest || std::ssize(*value_) > most) {
        throw InputError(message("{1} must be a list of {2} to {3} items", place_, fewest, most));
    }
    std::vector<JsonField> fields;
    fields.reserve(value_->size());
    for (const Json& item : *value_) {
        fields.emplace_back(item, place_ + '[' + std::to_string(fields.size()) + ']');
    }
    return fields;
}

std::vector<int> JsonField::numbers(int most_items, int low, int high) const {
    std::vector<int> values;
    for (const JsonField& item : items(0, most_items)) {
        values.push_back(item.number(low, high));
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
    const bool whole = value_->is_number_integer() &&
                       !(value_->is_number_unsigned() && value_->get<std::int64_t>() < 0);
    if (!whole || value_->get<std::int64_t>() < low || value_->get<std::int64_t>() > high) {
        throw InputError(message("{1} must be a whole number from {2} to {3}", place_, low, high));
    }
    return value_->get<std::int64_t>();
}

std::string JsonField::place_of(const std::string& key) const {
    return place_ + (place_.ends_with(' ') ? "" : ".") + key;
}

Json parse_json(std::string_view bytes, const std::string& source) {
    constexpr int deepest = 64;
    int depth = 0;
    bool quoted = false;
    // Counted first: the library's own hook for this takes quadratic time on long lists.
    for (std::size_t at = 0; at < bytes.size(); at += quoted && bytes[at] == '\\' ? 2 : 1) {
        quoted = quoted != (bytes[at] == '"');
        depth += static_cast<int>(!quoted && (bytes[at] == '[' || bytes[at] == '{'));
        depth -= static_cast<int>(!quoted && (bytes[at] == ']' || bytes[at] == '}'));
        if (depth > deepest) {
            throw InputError(
                message("{1}: is nested deeper than the limit of {2} levels", source, deepest));
        }
    }
    try {
        return Json::parse(bytes);
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw InputError(message(
            "{1}: is not JSON, or is cut off: {2}", source,
            cause.substr(cause.find("] ") + 2, cause.find("; last read") - cause.find("] ") - 2)));
    }
}

std::string json_text(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace mark1
