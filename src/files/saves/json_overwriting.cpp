#include "mark1/files/saves/json_overwriting.hpp"

#include <nlohmann/json.hpp>

namespace mark1 {
namespace {

/// Hears from the library's parser, which chose these names.
class Overwriter {
public:
    explicit Overwriter(Json::object_t& members) : members_(members) {}

    bool start_object(std::size_t /*size*/) { return !std::exchange(begun_, true); }
    bool key(const std::string& name) {
        if (used_ == members_.size() || member_at(used_).first != name) {
            drop_unused();
            if (!members_.emplace(name, Json()).second) {
                return false;
            }
        }
        value_ = &member_at(used_++).second;
        return true;
    }
    bool end_object() {
        drop_unused();
        return true;
    }

    bool start_array(std::size_t /*size*/) {
        if (value_ == nullptr || std::exchange(in_list_, true)) {
            return false;
        }
        if (value_->is_array()) {
            value_->clear();
        } else {
            *value_ = Json::array();
        }
        return true;
    }
    bool end_array() { return std::exchange(in_list_, false); }

    bool number_integer(Json::number_integer_t number) { return take(number); }
    bool number_unsigned(Json::number_unsigned_t number) { return take(number); }

    static bool null() { return false; }
    static bool boolean(bool /*value*/) { return false; }
    static bool number_float(double /*value*/, const std::string& /*text*/) { return false; }
    static bool string(const std::string& /*value*/) { return false; }
    static bool binary(const Json::binary_t& /*value*/) { return false; }
    static bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                            const std::exception& /*error*/) {
        return false;
    }

private:
    Json::object_t::value_type& member_at(std::size_t place) {
        return *(members_.begin() + static_cast<std::ptrdiff_t>(place));
    }
    void drop_unused() {
        while (members_.size() > used_) {
            members_.pop_back();
        }
    }
    bool take(auto number) {
        if (in_list_) {
            value_->emplace_back(number);
        } else if (value_ != nullptr) {
            *value_ = number;
        }
        return value_ != nullptr;
    }

    Json::object_t& members_;
    std::size_t used_ = 0;
    Json* value_ = nullptr; ///< That of the latest key.
    bool begun_ = false;
    bool in_list_ = false;
};

} // namespace

bool parse_over(Json& tree, std::string_view text) {
    if (!tree.is_object()) {
        tree = Json::object();
    }
    Overwriter overwriter(tree.get_ref<Json::object_t&>());
    return Json::sax_parse(text, &overwriter);
}

} // namespace mark1
