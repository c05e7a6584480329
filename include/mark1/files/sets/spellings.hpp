#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace mark1 {

/// The one meaning of "the same name"; see `Spellings`.
std::optional<int> find_name(const std::vector<std::string>& names, std::string_view name);

/// Class names as people type them. "Lemon" and "lemon" are one class, under its commonest
/// spelling; but "A" and "a" are two, since single letters are things to be told apart.
class Spellings {
public:
    /// Returns the class's number. They are numbered in the order in which they turn up.
    int add(std::string_view name);
    [[nodiscard]] std::optional<int> find(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    std::unordered_map<std::string, int> numbers_;
    std::vector<std::map<std::string, int, std::less<>>> uses_;
};

} // namespace mark1
