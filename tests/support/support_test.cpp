#include "mark1/support/message.hpp"
#include "mark1/support/parallel.hpp"
#include "mark1/support/random.hpp"

#include "catch.hpp"

#include <numeric>

using namespace mark1;

TEST_CASE("Random streams repeat, and differ from each other", "[support]") {
    const auto first = Random(7, Stream::order, 3).next();
    CHECK(Random(7, Stream::order, 3).next() == first);
    CHECK(Random(8, Stream::order, 3).next() != first);
    CHECK(Random(7, Stream::shifts, 3).next() != first);
    CHECK(Random(7, Stream::order, 4).next() != first);
}

TEST_CASE("A shuffle puts an item in every place about equally often", "[support]") {
    std::array<int, 4> landed{};
    Random random(1, Stream::order);
    for (int round = 0; round < 4000; ++round) {
        std::vector items{1, 0, 0, 0};
        random.shuffle(items);
        ++landed[std::ranges::find(items, 1) - items.begin()];
    }
    CHECK(std::ranges::min(landed) > 900);
}

TEST_CASE("Parallel runs cover each item once, and report the earliest failure", "[support]") {
    std::vector<int> visits(1001);
    in_parallel(1001, 10, {3}, [&](int first, int last) {
        for (int item = first; item < last; ++item) {
            ++visits[item];
        }
    });
    CHECK(visits == std::vector(1001, 1));

    const auto fail_from_40 = [](int first, int /*last*/) {
        if (first >= 40) {
            throw std::runtime_error(std::to_string(first));
        }
    };
    CHECK_THROWS_WITH(in_parallel(100, 1, {3}, fail_from_40), "40");
}

TEST_CASE("Messages take arguments in any order, and leave braces in them alone", "[support]") {
    CHECK(message("{2} before {1}", "{2}", 5).english() == "5 before {2}");
    CHECK(plural("{1} card", "{1} cards", 1).english() == "1 card");
    CHECK(plural("{1} card", "{1} cards", 0).english() == "0 cards");
}
