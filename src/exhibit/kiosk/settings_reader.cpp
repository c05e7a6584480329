#include "mark1/exhibit/kiosk/settings_reader.hpp"

#include "mark1/files/catalogue.hpp"
#include "mark1/files/option_values.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/text.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>
#include <regex>

namespace mark1 {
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

bool is_on(const std::string& name, const std::string& text) {
    const std::vector<std::string> words{"on", "off", "yes", "no", "true", "false"};
    const auto word = std::ranges::find(words, folded(text));
    if (word == words.end()) {
        throw UsageError(name + " takes on or off, not “" + text + "”");
    }
    return (word - words.begin()) % 2 == 0;
}

std::vector<std::string> languages_from(const std::string& text) {
    const auto known = Catalogue::kiosk_languages();
    auto languages = name_list("languages", text);
    for (const std::string& language : languages) {
        if (std::ranges::count(known, language) == 0) {
            throw UsageError("languages takes some of " + listed(known) + ", not “" + language +
                             "”");
        }
    }
    return languages;
}

/// A damaged catalogue must not stop the exhibit, so its code then stands for the name.
std::string name_of_language(const std::string& language) {
    try {
        return Catalogue(language).language_name();
    } catch (const InputError&) {
        return language;
    }
}

void apply_setting(const std::string& name, const std::string& value, const Path& folder,
                   KioskSettings& settings) {
    const std::map<std::string, bool*> switches{{"captions", &settings.captions},
                                                {"low-reach", &settings.low_reach},
                                                {"large-text", &settings.large_text}};
    if (switches.contains(name)) {
        *switches.at(name) = is_on(name, value);
    } else if (name == "idle-seconds") {
        settings.idle = std::chrono::seconds{whole_number(name, value, 1, 3600)};
    } else if (name == "volume") {
        settings.volume = static_cast<int>(whole_number(name, value, 0, 100));
    } else if (name == "title") {
        settings.title = {value};
    } else if (name == "caption") {
        settings.own_captions.push_back({value});
    } else if (name == "opening-hours") {
        settings.hours = hours_from(value);
    } else if (name == "pin") {
        if (value.size() < 4 || value.size() > 12 ||
            value.find_first_not_of("0123456789") != std::string::npos) {
            throw UsageError("pin takes 4 to 12 digits");
        }
        settings.pin = value;
    } else if (name == "languages") {
        settings.languages = languages_from(value);
    } else if (name == "logo") {
        settings.logo =
            std::make_shared<const Raster>(decode_raster(read_file(folder / value), value));
    } else if (name == "sets") {
        settings.cards = cards_from(name_list(name, value), folder);
    }
}

void check_option(std::string_view name) {
    if (std::ranges::count(kiosk_options(), name, &KioskOption::name) == 0) {
        throw UsageError("there is no setting “" + abridged(name) + "”");
    }
}

/// "name = value". A # starts a comment, and a name with no value is passed over.
void apply_line(std::string_view line, const Path& folder, KioskSettings& settings) {
    line = trimmed(line.substr(0, line.find('#')));
    if (line.empty() || (line.starts_with('[') && line.ends_with(']'))) {
        return;
    }
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
        throw UsageError("a line must read “name = value”");
    }
    const std::string_view name = trimmed(line.substr(0, equals));
    check_option(name);
    std::string_view value = trimmed(line.substr(equals + 1));
    if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"')) {
        value = value.substr(1, value.size() - 2);
    }
    if (!value.empty()) {
        apply_setting(std::string(name), std::string(value), folder, settings);
    }
}

} // namespace

const std::vector<KioskOption>& kiosk_options() {
    static const std::vector<KioskOption> options{
        {"idle-seconds", "N", "how long before “still there?” (default: 60)"},
        {"languages", "A,B,...", "those on offer; the first is the usual one (default: all)"},
        {"sets", "A,B,...", "where the things to draw come from (default: doodles)"},
        {"volume", "N", "0 to 100 (default: 40)"},
        {"captions", "on|off", "captions while it plays itself (default: on)"},
        {"caption", "TEXT", "a caption of your own"},
        {"title", "TEXT", "in place of “Mark I Perceptron”"},
        {"logo", "PICTURE", "shown beside the title, in one colour"},
        {"opening-hours", "FROM-TO", "such as 09:00-17:30; it is dark outside them"},
        {"low-reach", "on|off", "start with all keys low on the screen"},
        {"large-text", "on|off", "start with larger text"},
        {"pin", "DIGITS", "lets staff in; there is none by default"}};
    return options;
}

KioskSettings kiosk_settings(const KioskFlags& flags, std::string_view text, const Path& file) {
    KioskSettings settings{.languages = Catalogue::kiosk_languages(),
                           .cards = read_bundled("doodles", Part::training)};
    text = as_text(text, file.string());

    for (int line = 1; !text.empty(); ++line) {
        try {
            apply_line(take_line(text), file.parent_path(), settings);
        } catch (const std::exception& error) {
            throw InputError(formula("{1}, line {2}: {3}", file.string(), line, error.what()));
        }
    }
    for (const auto& [name, value] : flags) {
        if (name != "language") {
            check_option(name);
            apply_setting(name, value, {}, settings);
        }
    }
    if (const auto first = flags.find("language"); first != flags.end()) {
        place_of_choice(first->first, first->second, Catalogue::kiosk_languages());
        std::erase(settings.languages, first->second);
        settings.languages.insert(settings.languages.begin(), first->second);
    }
    settings.language_names.clear();
    for (const std::string& language : settings.languages) {
        settings.language_names.push_back(name_of_language(language));
    }
    return settings;
}

KioskStart settings_with_fallback(const KioskFlags& flags, const std::optional<Path>& file,
                                  const Path& state) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    fs::create_directories(state, ignored);
    // The copy holds the PIN.
    fs::permissions(state, fs::perms::owner_all, ignored);
    const Path last_good = state / "last-good.conf";

    if (!file) {
        return {kiosk_settings(flags)};
    }
    std::string text;
    KioskStart start;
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

} // namespace mark1
