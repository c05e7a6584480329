#include "mark1/exhibit/lessons/stage.hpp"

#include "catch.hpp"

using namespace mark1;

TEST_CASE("A slider takes typed numbers with either decimal mark, within its range", "[exhibit]") {
    const auto typed = [](const std::string& text) {
        double value = 1;
        slider("k", {}, value, -2, 3, 0.1).move_to_typed(text);
        return value;
    };
    CHECK(typed("0,3") == 0.3);
    CHECK(typed(" -1.26 ") == -1.3);
    CHECK(typed("99") == 3);
    CHECK(typed("two") == 1);
    CHECK(typed("") == 1);
}
