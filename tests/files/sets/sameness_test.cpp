#include "fixtures.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/files/sets/pattern_writing.hpp"
#include "mark1/files/sets/spellings.hpp"

#include "catch.hpp"

using namespace mark1;
using namespace fixtures;

namespace {

using ClassNames = std::vector<std::string>;

Card random_card(Random& random, int label) {
    const int longest = random.below(2) == 0 ? 30 : 200;
    Picture picture(random.between(4, longest), random.between(4, longest));
    const int strongest = random.between(2, Picture::full_ink);
    for (int dot = 0; dot < 60; ++dot) {
        picture.ink()[random.below(size_of(picture.ink()))] =
            static_cast<std::uint8_t>(random.between(1, strongest));
    }
    Card card{std::make_shared<const Picture>(std::move(picture)), label};
    if (random.below(5) == 0) {
        card.distortion.speckle(random.below(100'000));
    }
    return card;
}

} // namespace

TEST_CASE("A card and its copy on a sheet are the same card, and never a blank one", "[files]") {
    const Camera camera{GENERATE(true, false), true};
    Random random(3, Stream::speckle);
    CardSet set{{"a", "b"}, {}};
    for (int card = 0; card < 300; ++card) {
        set.cards.push_back(random_card(random, card % 2));
    }
    const std::string sheet = patterns_text(set, camera).finish();
    const CardSet copy = parse_set(sheet, "sheet");
    std::set<std::uint64_t> different;
    for (int card = 0; card < 300; ++card) {
        REQUIRE(card_fingerprint(copy.cards[card], camera) ==
                card_fingerprint(set.cards[card], camera));
        REQUIRE(std::ranges::max(copy.cards[card].picture->ink()) > 0);
        different.insert(card_fingerprint(set.cards[card], camera));
    }
    CHECK(different.size() == 300);
    CHECK(patterns_text(copy).finish() == sheet);
    merge_into(set, copy, camera);
    CHECK(set.cards.size() == 300);
}

TEST_CASE("One cell, the shape or the class makes another card", "[files]") {
    CardSet set = parse_set("a:\n#...\n", "set");
    merge_into(set, parse_set("a:\n#...\n\n+...\n\n#.\n..\n\n#....\nb:\n#...\n", "more"));
    CHECK(set.cards.size() == 5);
}

TEST_CASE("Names match in any spelling, but an exact one first, and single letters only so",
          "[files]") {
    const ClassNames names{"Lemon", "lemon", "A", "kôň"};
    CHECK(find_name(names, "lemon") == 1);
    CHECK(find_name(names, "LEMON") == 0);
    CHECK(find_name(names, "KO\u0302Ň") == 3);
    CHECK_FALSE(find_name(names, "a"));
    CHECK(match_names(names, {"LEMON", "Lemon", "lEmon"}) ==
          std::vector<std::optional<int>>{1, 0, std::nullopt});
}

TEST_CASE("Classes that a machine keeps apart stay apart on a sheet", "[files]") {
    const ClassNames classes = GENERATE(ClassNames{"Lemon", "lemon"}, ClassNames{"a\tb", "a b"},
                                        ClassNames{"kôň", "ko\u0302n\u030c"});
    const CardSet set{classes, {card_of(circle(), 0), card_of(triangle(), 1)}};
    const CardSet copy = parse_set(patterns_text(set).finish(), "sheet");
    CHECK(copy.classes.size() == 2);
    CardSet merged;
    merge_into(merged, copy);
    merge_into(merged, copy);
    CHECK(merged.classes == copy.classes);
    CHECK(merged.cards.size() == 2);
    CHECK(parse_set("\"Lemon\":\n#\nlemon:\n#\n", "typed").classes.size() == 1);
}

TEST_CASE("Class folders that differ only in spelling are joined, with a remark", "[files]") {
    const Scratch scratch;
    for (const std::string name : {"Lemon", "Orange", "lemon", "A", "a"}) {
        scratch.write("set/" + name + "/1.txt", "#\n");
    }
    const CardSet set = read_set(scratch / "set", Part::training);
    CHECK(set.classes == ClassNames{"A", "Orange", "a", "lemon"});
    CHECK(cards_named(set, {"LEMON"}).size() == 2);
    REQUIRE(set.remarks.size() == 1);
    CHECK_THAT(set.remarks[0].english(), Contains("lemon: was joined"));
}
