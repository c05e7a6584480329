#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

// The one meaning of "the same name". "Lemon" and "lemon" are one class; but "A" and "a" are two,
// since single letters are things to be told apart. A machine of format 1 may yet have two
// spellings as two classes, so an exact spelling always comes first.

namespace mark1 {

std::optional<int> find_name(const std::vector<std::string>& names, std::string_view name);

/// The place in `names` of each of `wanted`. No two get the same place.
std::vector<std::optional<int>> match_names(const std::vector<std::string>& names,
                                            const std::vector<std::string>& wanted);

/// Gathers class names as people type them. Each class goes under its commonest spelling.
class Spellings {
public:
    /// Returns the class's number. They are numbered in the order in which they turn up.
    int add(std::string_view name);
    /// The same, but two spellings that are both added in this way stay two classes.
    int add_exact(std::string_view name);
    [[nodiscard]] std::optional<int> find(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    struct Class {
        std::map<std::string, int, std::less<>> uses;
        bool exact = false;
    };

    int count_use(int number, std::string spelling);

    std::unordered_map<std::string, int> numbers_;
    std::unordered_map<std::string, int> exact_numbers_;
    std::vector<Class> classes_;
};

} // namespace mark1
