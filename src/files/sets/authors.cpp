#include "mark1/files/sets/authors.hpp"

#include "mark1/files/sets/layout.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <unordered_map>

namespace mark1 {
namespace {

/// A word that says what a file holds, and not whose it is.
bool is_about_contents(const std::string& word) {
    constexpr std::array words{"my",    "card",  "cards",    "machine", "patterns", "copy",
                               "all",   "train", "training", "test",    "mina",     "kort",
                               "kopia", "moje",  "karty",    "kópia"};
    return word.empty() || std::ranges::count(words, folded(word)) > 0;
}

} // namespace

Author author_called(std::string_view name) {
    constexpr std::size_t most_letters = 40;
    constexpr std::size_t most_bytes = 4 * most_letters;
    std::u32string letters = to_code_points(trimmed(name).substr(0, most_bytes));
    std::ranges::replace_if(letters, is_control, U' ');
    letters = to_code_points(composed(to_utf8(letters))).substr(0, most_letters);
    return Author(std::string(trimmed(to_utf8(letters))));
}

Author author_in_name(const std::string& name_of_file) {
    std::vector<std::string> words;
    boost::split(words, name_of_file, boost::is_any_of(" _-."));
    // A school's platform puts a long number after the pupil's name, and then words of its own.
    words.erase(std::ranges::find_if(words,
                                     [](const std::string& word) {
                                         return word.size() >= 4 &&
                                                std::ranges::all_of(word, is_digit);
                                     }),
                words.end());
    std::erase_if(words, is_about_contents);
    const std::string name = boost::join(words, " ");
    return name.find_first_not_of("0123456789() ") == std::string::npos ? Author{}
                                                                        : author_called(name);
}

void credit_file(CardSet& set, const Path& file, const Author& author) {
    if (!may_be_pupils_file(file) || !set.notes.tables.empty() ||
        find_name(set.classes, author.name()) ||
        std::ranges::any_of(set.cards, &Author::known, &Card::author)) {
        return;
    }
    for (Card& card : set.cards) {
        card.author = author;
    }
}

std::string name_of_card_file(const Author& author) {
    std::string name(author.name());
    std::ranges::replace_if(name, boost::is_any_of(R"(/\:*?"<>|)"), '_');
    boost::trim_if(name, boost::is_any_of(". "));
    return (name.empty() ? "cards" : name) + ".txt";
}

std::vector<AuthorsCards> by_author(const std::vector<Card>& cards) {
    Spellings spellings;
    std::unordered_map<std::string_view, int> numbers;
    std::vector<AuthorsCards> authors;
    for (int card = 0; card < size_of(cards); ++card) {
        if (const Author& author = cards[card].author; author.known()) {
            const auto [place, is_new] = numbers.try_emplace(author.name());
            if (is_new) {
                place->second = spellings.add(author.name());
                authors.resize(std::max(size_of(authors), place->second + 1));
            }
            authors[place->second].cards.push_back(card);
        }
    }
    const std::vector<std::string> names = spellings.names();
    for (std::size_t place = 0; place < names.size(); ++place) {
        authors[place].name = names[place];
    }
    std::ranges::stable_sort(authors, {}, [](const AuthorsCards& one) { return folded(one.name); });
    return authors;
}

} // namespace mark1
