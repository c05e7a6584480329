#include "mark1/files/sets/spellings.hpp"

#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {
namespace {

std::string key_of(std::string_view name) {
    std::string exact = composed(name);
    return to_letters(exact).size() == 1 ? exact : folded(exact);
}

} // namespace

std::optional<int> find_name(const std::vector<std::string>& names, std::string_view name) {
    // A machine of format 1 may have two spellings as two classes.
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find(names, key_of(name), key_of);
    }
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - names.begin()));
}

int Spellings::add(std::string_view name) {
    const int number = numbers_.try_emplace(key_of(name), size_of(uses_)).first->second;
    uses_.resize(numbers_.size());
    ++uses_[number][composed(name)];
    return number;
}

std::optional<int> Spellings::find(std::string_view name) const {
    const auto found = numbers_.find(key_of(name));
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Spellings::names() const {
    std::vector<std::string> commonest;
    commonest.reserve(uses_.size());
    for (const auto& uses : uses_) {
        // From the back, so that a tie goes to lower case.
        commonest.push_back(
            std::max_element(uses.rbegin(), uses.rend(), [](const auto& one, const auto& other) {
                return one.second < other.second;
            })->first);
    }
    return commonest;
}

} // namespace mark1
