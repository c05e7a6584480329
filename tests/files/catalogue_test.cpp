#include "fixtures.hpp"

#include "mark1/files/catalogue.hpp"

#include <catch2/catch.hpp>

using namespace mark1;

TEST_CASE("A catalogue translates, with plurals, and English fills its gaps", "[files]") {
    const fixtures::Scratch scratch;
    const std::string source = scratch.write("sk/LC_MESSAGES/mark1.po", R"(
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2;\n"

msgid "“{1}” and “{2}”"
msgstr "„{2}“ a „{1}“"

msgid "{1} card"
msgid_plural "{1} cards"
msgstr[0] "{1} karta"
msgstr[1] "{1} karty"
msgstr[2] "{1} kariet"
)");
    const std::string compile =
        "msgfmt -o '" + scratch / "sk/LC_MESSAGES/mark1.mo" + "' '" + source + "'";
    REQUIRE(std::system(compile.c_str()) == 0);

    CHECK(Catalogue::languages(scratch / "") == std::vector<std::string>{"en", "sk"});
    const Catalogue slovak("sk", scratch / "");
    CHECK(slovak(message("“{1}” and “{2}”", "kôň", "pes")) == "„pes“ a „kôň“");
    CHECK(slovak(plural("{1} card", "{1} cards", 3)) == "3 karty");
    CHECK(slovak(plural("{1} card", "{1} cards", 5)) == "5 kariet");
    CHECK(slovak(plural("{1} dial", "{1} dials", 5)) == "5 dials");
}
