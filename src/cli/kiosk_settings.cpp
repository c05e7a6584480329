#include "mark1/cli/kiosk_settings.hpp"

#include "mark1/files/catalogue.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <regex>

namespace mark1::cli {
namespace {

OpeningHours hours_from(const std::string& text) {
    std::smatch parts;
    if (std::regex_match(
            text, parts,
            std::regex(R"((\d\d?)(?:[:.]([0-5]\d))? *(?:-|–) *(\d\d?)(?:[:.]([0-5]\d))?)"))) {
        const auto minute = [&](int part) {
            return 60 * std::stoi(parts[part]) +
                   (parts[part + 1].matched ? std::stoi(parts[part + 1]) : 0);
        };
        if (const OpeningHours hours{minute(1), minute(3)};
            hours.opens != hours.closes && std::max(hours.opens, hours.closes) <= 24 * 60) {
            return hours;
        }
    }
    throw UsageError("opening-hours takes two times, such as 09:00-17:30, not “" + text + "”");
}

CardSet cards_from(const std::vector<std::string>& names, const Path& folder) {
    CardSet all;
    for (const std::string& name : names) {
        const bool bundled = std::ranges::count(bundled_sets, name) > 0;
        merge_into(all, bundled
                            ? read_bundled(name, Part::training)
                            : read_set((folder / name).string(), Part::training, {Threads::all()}));
    }
    std::vector<std::string> filled = all.classes;
    std::erase_if(filled, [&](const std::string& name) { return all.cards_of({name}).empty(); });
    if (filled.size() < 2) {
        throw UsageError("sets must have cards of at least two classes");
    }
    return {filled, all.cards_of(filled)};
}

void apply_switches(const Arguments& given, KioskSettings& settings) {
    for (const auto& [name, setting] : {std::pair{"captions", &KioskSettings::captions},
                                        {"low-reach", &KioskSettings::low_reach},
                                        {"large-text", &KioskSettings::large_text}}) {
        if (const auto text = given.text(name)) {
            const std::vector<std::string> words{"on", "off", "yes", "no", "true", "false"};
            const auto word = find_class(words, folded(*text));
            if (!word) {
                throw UsageError(std::string(name) + " takes on or off, not “" + *text + "”");
            }
            settings.*setting = *word % 2 == 0;
        }
    }
}

void apply(const Arguments& given, const Path& folder, KioskSettings& settings) {
    settings.idle =
        std::chrono::seconds{given.number("idle-seconds", 1, 3600).value_or(settings.idle.count())};
    settings.volume = static_cast<int>(given.number("volume", 0, 100).value_or(settings.volume));
    settings.title = given.text("title").value_or(settings.title);
    apply_switches(given, settings);
    if (const auto caption = given.text("caption")) {
        settings.own_captions.push_back(*caption);
    }
    if (const auto hours = given.text("opening-hours")) {
        settings.hours = hours_from(*hours);
    }
    if (const auto pin = given.text("pin")) {
        if (!std::regex_match(*pin, std::regex(R"(\d{4,12})"))) {
            throw UsageError("pin takes 4 to 12 digits");
        }
        settings.pin = *pin;
    }
    if (given.has("languages")) {
        const auto known = Catalogue::languages();
        settings.languages = given.list("languages");
        for (const std::string& language : settings.languages) {
            if (!find_class(known, language)) {
                throw UsageError("languages takes some of " + listed(known) + ", not “" + language +
                                 "”");
            }
        }
    }
    if (const auto logo = given.text("logo")) {
        settings.logo = std::make_shared<const Picture>(read_picture(folder / *logo, Tidying::off));
    }
    if (given.has("sets")) {
        settings.cards = cards_from(given.list("sets"), folder);
    }
}

} // namespace

void declare_kiosk_settings(Arguments& arguments) {
    arguments.option("idle-seconds", "N", "how long before “still there?” (default: 60)")
        .option("languages", "A,B,...", "those on offer; the first is the usual one (default: all)")
        .option("sets", "A,B,...", "where the things to draw come from (default: doodles)")
        .option("volume", "N", "0 to 100 (default: 40)")
        .option("captions", "on|off", "captions while it plays itself (default: on)")
        .option("caption", "TEXT", "a caption of your own")
        .option("title", "TEXT", "in place of “Mark I Perceptron”")
        .option("logo", "PICTURE", "shown beside the title, in one colour")
        .option("opening-hours", "FROM-TO", "such as 09:00-17:30; it is dark outside them")
        .option("low-reach", "on|off", "start with all keys low on the screen")
        .option("large-text", "on|off", "start with larger text")
        .option("pin", "DIGITS", "lets staff in; there is none by default");
}

KioskSettings kiosk_settings(const Arguments& flags, std::string_view text, const Path& file) {
    KioskSettings settings{.languages = Catalogue::languages(),
                           .cards = read_bundled("doodles", Part::training)};
    text = as_text(text, file.string());
    // A line at a time, since Boost does not say where a fault is.
    for (int line = 1; !text.empty(); ++line) {
        try {
            Arguments given;
            declare_kiosk_settings(given);
            given.parse_settings(std::string(trimmed(take_line(text))));
            apply(given, file.parent_path(), settings);
        } catch (const std::exception& error) {
            throw InputError(formula("{1}, line {2}: {3}", file.string(), line, error.what()));
        }
    }
    apply(flags, {}, settings);
    if (const auto language = flags.choice("language", Catalogue::languages())) {
        std::erase(settings.languages, *language);
        settings.languages.insert(settings.languages.begin(), *language);
    }
    return settings;
}

StartingSettings settings_with_fallback(const Arguments& flags, const Path& state) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    fs::create_directories(state, ignored);
    // The copy holds the PIN.
    fs::permissions(state, fs::perms::owner_all, ignored);
    const Path last_good = state / "last-good.conf";
    const auto file = flags.text("config");
    if (!file) {
        return {kiosk_settings(flags)};
    }
    std::string text;
    StartingSettings start;
    try {
        text = read_file(*file);
        start.settings = kiosk_settings(flags, text, *file);
    } catch (const InputError& fault) {
        try {
            return {kiosk_settings(flags, read_file(last_good), *file),
                    formula("The last good settings are in use. {1}", fault.what())};
        } catch (const InputError&) {
            return {kiosk_settings(flags),
                    formula("The default settings are in use. {1}", fault.what())};
        }
    }
    try {
        write_file(last_good, text);
    } catch (const InputError& error) {
        start.trouble = error.cause();
    }
    return start;
}

} // namespace mark1::cli
