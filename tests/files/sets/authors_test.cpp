#include "fixtures.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/files/sets/authors.hpp"
#include "mark1/files/sets/pattern_writing.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

std::vector<std::string> authors_of(const std::vector<Card>& cards) {
    std::vector<std::string> names;
    names.reserve(cards.size());
    for (const Card& card : cards) {
        names.emplace_back(card.author.name());
    }
    return names;
}

} // namespace

TEST_CASE("Any name comes back from a file of cards and from a saved machine", "[files]") {
    const std::string name = GENERATE("Åsa", "Bo:", R"("Cy" \ {1})", "a, b; c, d, e | f", "// #");
    CardSet set{{"o", "v"}, {card_of(circle(), 0), card_of(triangle(), 1), card_of(circle(), 1)}};
    set.cards[0].author = author_called(name);
    set.cards[2].author = author_called("Eva\nv:");
    const std::vector<std::string> wanted{name, "", "Eva v:"};
    CHECK(authors_of(parse_set(patterns_text(set).finish(), "a.txt").cards) == wanted);
    const std::string machine = machine_text({Learner::fresh(set.classes, {}), set.cards});
    CHECK(authors_of(parse_set(machine, "a.json").cards) == wanted);
}

TEST_CASE("A typed line names the patterns below it, and other comments name nobody", "[files]") {
    const CardSet set =
        parse_set("// Doodles drawn by: players\r\na:\r\n#.\r\n//Drawn By :  Bo \r\n"
                  "b:\r\n.#\r\n\r\n// neat\r\n##\r\n\r\n// drawn by:\r\n#\r\n",
                  "typed.txt");
    CHECK(authors_of(set.cards) == std::vector<std::string>{"", "Bo", "Bo", ""});
}

TEST_CASE("A card with no name takes that of its double, and never loses its own", "[files]") {
    CardSet set = parse_set("a:\n#.\n// drawn by: Anna\nb:\n.#\n", "one.txt");
    const CardSet more = parse_set("// drawn by: Bo\na:\n#.\nb:\n.#\n", "other.txt");
    Session session = session_with(set.classes, set.cards);
    merge_into(set, more);
    session.add_cards(more.cards).finish();
    CHECK(authors_of(set.cards) == std::vector<std::string>{"Bo", "Anna"});
    CHECK(authors_of(session.deck->cards()) == authors_of(set.cards));
}

TEST_CASE("A file is named after a pupil, but stays in its folder and in view", "[files]") {
    CHECK(name_of_card_file(author_called(" Šárka M. ")) == "Šárka M.txt");
    CHECK(name_of_card_file(author_called("../7A/Bo?")) == "_7A_Bo_.txt");
    CHECK(name_of_card_file(author_called(" ")) == "cards.txt");
}
