#include "mark1/files/sets/spellings.hpp"

#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {
namespace {

std::string key_of(std::string_view name) {
    std::string exact = composed(name);
    return to_code_points(exact).size() == 1 ? exact : folded(exact);
}

} // namespace

std::optional<int> find_name(const std::vector<std::string>& names, std::string_view name) {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        found = std::ranges::find(names, key_of(name), key_of);
    }
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - names.begin()));
}

std::vector<std::optional<int>> match_names(const std::vector<std::string>& names,
                                            const std::vector<std::string>& wanted) {
    std::vector<std::optional<int>> places(wanted.size());
    std::vector<bool> taken(names.size());
    const auto match_by = [&](const auto& key) {
        std::multimap<std::string, int> free;
        for (int place = 0; place < size_of(names); ++place) {
            if (!taken[place]) {
                free.emplace(key(names[place]), place);
            }
        }
        for (std::size_t next = 0; next < wanted.size(); ++next) {
            const auto [first, last] = free.equal_range(key(wanted[next]));
            if (!places[next] && first != last) {
                places[next] = first->second;
                taken[first->second] = true;
                free.erase(first);
            }
        }
    };
    match_by(std::identity{});
    match_by(key_of);
    return places;
}

int Spellings::add(std::string_view name) {
    std::string spelling = composed(name);
    const auto exact = exact_numbers_.find(spelling);
    const int number = exact != exact_numbers_.end()
                           ? exact->second
                           : numbers_.try_emplace(key_of(name), size_of(classes_)).first->second;
    return count_use(number, std::move(spelling));
}

int Spellings::add_exact(std::string_view name) {
    std::string spelling = composed(name);
    const int usual = numbers_.try_emplace(key_of(name), size_of(classes_)).first->second;
    const bool claimed = usual < size_of(classes_) && classes_[usual].exact;
    const int number =
        exact_numbers_.try_emplace(spelling, claimed ? size_of(classes_) : usual).first->second;
    count_use(number, std::move(spelling));
    classes_[number].exact = true;
    return number;
}

int Spellings::count_use(int number, std::string spelling) {
    classes_.resize(std::max(size_of(classes_), number + 1));
    ++classes_[number].uses[std::move(spelling)];
    return number;
}

std::optional<int> Spellings::find(std::string_view name) const {
    const auto found = numbers_.find(key_of(name));
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Spellings::names() const {
    std::vector<std::string> commonest;
    commonest.reserve(classes_.size());
    for (const auto& [uses, exact] : classes_) {
        // From the back, so that a tie goes to lower case.
        commonest.push_back(
            std::max_element(uses.rbegin(), uses.rend(), [](const auto& one, const auto& other) {
                return one.second < other.second;
            })->first);
    }
    for (const auto& [spelling, number] : exact_numbers_) {
        commonest[number] = spelling;
    }
    return commonest;
}

} // namespace mark1
