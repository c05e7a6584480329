#include "fixtures.hpp"

#include "mark1/files/catalogue.hpp"
#include "mark1/files/folders.hpp"

#include "catch.hpp"

using namespace mark1;

TEST_CASE("A catalogue translates, with plurals, and English fills its gaps", "[files]") {
    const fixtures::Scratch scratch;
    const std::string source = scratch.write("sk.po", R"(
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
    const std::string compile = "msgfmt -o '" + scratch / "sk.mo" + "' '" + source + "'";
    REQUIRE(std::system(compile.c_str()) == 0);

    CHECK(Catalogue::languages({scratch / ""}) == std::vector<std::string>{"en", "sk"});
    const Catalogue slovak("sk", {scratch / "", assets_folder() / "translations"});
    CHECK(slovak(formula("{1} {2} {3}", decimal(-12345.5), named("house"), "house.txt")) ==
          "−12\u00a0345,5 dom house.txt");
    CHECK(slovak(message("“{1}” and “{2}”", "kôň", "pes")) == "„pes“ a „kôň“");
    CHECK(slovak(plural("{1} card", "{1} cards", 3)) == "3 karty");
    CHECK(slovak(plural("{1} card", "{1} cards", 5)) == "5 kariet");
    CHECK(slovak(plural("{1} dial", "{1} dials", 5)) == "5 dials");

    std::filesystem::create_directory(scratch / "kiosk");
    std::filesystem::copy(scratch / "sk.mo", scratch / "kiosk/cs.mo");
    CHECK(Catalogue::languages({scratch / ""}) == std::vector<std::string>{"en", "sk"});
    CHECK(Catalogue::kiosk_languages({scratch / ""}) == std::vector<std::string>{"en", "cs", "sk"});
    CHECK(Catalogue("cs", {scratch / ""})(plural("{1} card", "{1} cards", 3)) == "3 karty");

    scratch.write("xx.mo", "not a catalogue");
    CHECK_THROWS_WITH(Catalogue("xx", {scratch / ""}),
                      Contains("xx.mo: is not a gettext catalogue"));
}

TEST_CASE("The system's language is followed, with no locale installed", "[files]") {
    const auto with = [](const char* list, const char* locale) {
        setenv("LANGUAGE", list, 1);
        setenv("LC_ALL", locale, 1);
        return Catalogue::system_language();
    };
    CHECK(with("", "sv_SE.UTF-8") == "sv");
    CHECK(with("cs:sk:en", "sv_SE.UTF-8") == "sk");
    CHECK(with("", "de_DE") == "en");
    CHECK(with("", "C.UTF-8") == "en");
}
