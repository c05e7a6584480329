#include "mark1/exhibit/kiosk/settings/settings_reader.hpp"

#include "mark1/exhibit/kiosk/settings/colours.hpp"
#include "mark1/exhibit/kiosk/settings/settings_line.hpp"
#include "mark1/exhibit/kiosk/settings/texts_reader.hpp"
#include "mark1/files/catalogue.hpp"
#include "mark1/files/option_values.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>

namespace mark1 {
namespace {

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

std::string pin_from(const std::string& text) {
    if (text.size() < 4 || text.size() > 12 ||
        text.find_first_not_of("0123456789") != std::string::npos) {
        throw UsageError("pin takes 4 to 12 digits");
    }
    return text;
}

void check_option(const SettingsLine& line) {
    const auto exists = [](const std::string& name) {
        return std::ranges::count(kiosk_options(), name, &KioskOption::name) > 0;
    };
    if (!exists(line.part ? line.name + ".*" : line.name)) {
        throw UsageError(exists(line.name + ".*")
                             ? line.name + " needs a dot after it, and then its class or page"
                             : "there is no setting “" + abridged(line.full_name()) + "”");
    }
}

enum class BadLines : std::uint8_t { refused, skipped };

/// Turns lines and flags into settings, and notes all that will not be shown as it was given.
class SettingsReader {
public:
    SettingsReader(
        const KioskFlags& flags, std::string_view text, Path file,
        BadLines bad_lines = BadLines::refused,
        std::function<bool(char32_t)> fonts_have = [](char32_t) { return true; })
        : remarks{std::move(fonts_have)}, file_(std::move(file)), bad_lines_(bad_lines) {
        gather(flags, as_text(text, file_.string()));
        for_each_line([&](const SettingsLine& line) { take_general(line); });
        if (const auto first = flags.find("language"); first != flags.end()) {
            put_first(first->second);
        }
        name_languages();

        // Lines come in any order, but each of these needs those before it.
        ClassesReader classes(settings, remarks);
        for_each_line("sets", classes, &ClassesReader::take_sets);
        for_each_line("classes", classes, &ClassesReader::take_classes);
        if (settings.classes.empty()) {
            classes.choose_classes();
        }
        for_each_line("icon", classes, &ClassesReader::take_icon);
        TextsReader texts(settings, remarks, classes);
        for_each_line([&](const SettingsLine& line) { texts.take(line); });
        texts.finish();
    }

    KioskSettings settings{.languages = Catalogue::kiosk_languages(),
                           .cards = read_bundled("doodles", Part::training)};
    SettingsRemarks remarks;

private:
    void gather(const KioskFlags& flags, std::string_view text) {
        for (int number = 1; !text.empty(); ++number) {
            at_line(number, [&] {
                if (auto line = SettingsLine::read(take_line(text))) {
                    line->number = number;
                    line->folder = file_.parent_path();
                    keep(std::move(*line));
                }
            });
        }
        for (const auto& [name, value] : flags) {
            if (name != "language") {
                keep({name, value});
            }
        }
    }

    void keep(SettingsLine line) {
        check_option(line);
        if (!line.doubtful_comment.empty()) {
            remarks.add(
                "“{1}” is taken for a comment. To show it, put the whole text between \"quotes\"",
                abridged(line.doubtful_comment));
        }
        if (line.number > 0 && line.value.empty()) {
            return;
        }
        const int earlier = std::exchange(last_lines_[line.full_name()], line.number);
        if (earlier > 0 && line.number > 0 && line.name != "caption") {
            remarks.add("this takes the place of line {1}", std::to_string(earlier));
        }
        lines_.push_back(std::move(line));
    }

    void at_line(int number, const std::function<void()>& action) {
        remarks.place =
            number > 0 ? file_.string() + ", line " + std::to_string(number) + ": " : "";
        try {
            action();
        } catch (const std::exception& error) {
            if (bad_lines_ == BadLines::skipped) {
                return;
            }
            if (number == 0) {
                throw;
            }
            throw InputError(formula("{1}{2}", remarks.place, error.what()));
        }
        remarks.place.clear();
    }

    void for_each_line(const std::function<void(const SettingsLine&)>& take) {
        for (const SettingsLine& line : lines_) {
            at_line(line.number, [&] { take(line); });
        }
    }

    void for_each_line(std::string_view name, ClassesReader& classes,
                       void (ClassesReader::*take)(const SettingsLine&)) {
        for_each_line([&](const SettingsLine& line) {
            if (line.name == name) {
                (classes.*take)(line);
            }
        });
    }

    void take_general(const SettingsLine& line) {
        const std::string& name = line.name;
        const std::string& value = line.value;
        const std::map<std::string, bool*> switches{{"camera", &settings.camera},
                                                    {"captions", &settings.captions},
                                                    {"low-reach", &settings.low_reach},
                                                    {"large-text", &settings.large_text}};
        if (switches.contains(name)) {
            *switches.at(name) = is_on(name, value);
        } else if (name == "idle-seconds") {
            settings.idle = std::chrono::seconds{whole_number(name, value, 1, 3600)};
        } else if (name == "volume") {
            settings.volume = static_cast<int>(whole_number(name, value, 0, 100));
        } else if (name == "opening-hours" && line.part) {
            for (const int day : weekdays_from(*line.part)) {
                settings.weekday_hours[day] = hours_from(value);
            }
        } else if (name == "opening-hours") {
            settings.hours = hours_from(value);
        } else if (name == "pin") {
            settings.pin = pin_from(value);
        } else if (name == "languages") {
            settings.languages = languages_from(value);
        } else if (name == "accent") {
            take_accent(colour_from(value));
        } else if (name == "logo") {
            settings.logo = std::make_shared<const Raster>(
                logo_for_dark_ground(decode_raster(read_file(line.path_of(value)), value)));
        }
    }

    void take_accent(Rgb wanted) {
        const Rgb shown = readable_accent(wanted);
        settings.accent = shown;
        if (shown != wanted) {
            remarks.add(
                "dark text on {1} would have a contrast under 4.5:1, so the lighter {2} is used",
                colour_code(wanted), colour_code(shown));
        }
    }

    void put_first(const std::string& language) {
        place_of_choice("language", language, Catalogue::kiosk_languages());
        std::erase(settings.languages, language);
        settings.languages.insert(settings.languages.begin(), language);
    }

    void name_languages() {
        settings.language_names.clear();
        for (const std::string& language : settings.languages) {
            std::string& name = settings.language_names.emplace_back(language);
            // A damaged catalogue must not stop the exhibit.
            try {
                const std::string own = Catalogue(language).language_name();
                if (own == "English" && language != "en") {
                    remarks.add("the translation “{1}” does not give its own name", language);
                } else {
                    name = own;
                }
            } catch (const InputError& error) {
                remarks.add("{1}", error.what());
            }
            remarks.check_text(name, 20);
        }
    }

    Path file_;
    BadLines bad_lines_;
    std::vector<SettingsLine> lines_;
    std::map<std::string, int> last_lines_; ///< By the setting's full name.
};

} // namespace

const std::vector<KioskOption>& kiosk_options() {
    static const std::vector<KioskOption> options{
        {"idle-seconds", "N", "how long before “still there?” (default: 60)"},
        {"languages", "A,B,...", "those on offer; the first is the usual one (default: all)"},
        {"sets", "A,B,...", "where the things to draw come from (default: doodles)"},
        {"classes", "A,B,...", "up to eight to offer; “Test it” knows the first four"},
        {"name.*", "TEXT", "for a class, as in --name.star, or --name.star.sv"},
        {"icon.*", "PICTURE", "for a class, as in --icon.star; or the number of a card"},
        {"camera", "on|off", "visitors can hold a drawing up to it (default: off)"},
        {"volume", "N", "0 to 100 (default: 40)"},
        {"captions", "on|off", "captions while it plays itself (default: on)"},
        {"caption", "TEXT", "a caption of your own"},
        {"caption.*", "TEXT", "the same in one language, as in --caption.sv"},
        {"title", "TEXT", "in place of “Mark I Perceptron”"},
        {"title.*", "TEXT", "the same in one language, as in --title.sv"},
        {"logo", "PICTURE", "shown beside the title"},
        {"accent", "COLOUR", "of the lit keys, such as f0a030"},
        {"story-heading.*", "TEXT", "of a page of your own, as in --story-heading.1"},
        {"story-text.*", "TEXT", "as in --story-text.1, or --story-text.1.sv"},
        {"story-photo.*", "PICTURE", "as in --story-photo.1"},
        {"opening-hours", "FROM-TO", "such as 09:00-17:30; it is dark outside them"},
        {"opening-hours.*", "FROM-TO", "or “closed”, on some days, as in --opening-hours.sat-sun"},
        {"low-reach", "on|off", "start with all keys low on the screen"},
        {"large-text", "on|off", "start with larger text"},
        {"pin", "DIGITS", "lets staff in; there is none by default"}};
    return options;
}

KioskSettings kiosk_settings(const KioskFlags& flags, std::string_view text, const Path& file) {
    return SettingsReader(flags, text, file).settings;
}

KioskCheck check_kiosk_settings(const KioskFlags& flags, std::string_view text, const Path& file,
                                std::function<bool(char32_t)> fonts_have) {
    SettingsReader reader(flags, text, file, BadLines::refused, std::move(fonts_have));
    return {std::move(reader.settings), std::move(reader.remarks.all)};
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
        // A picture that has gone must not take the PIN and the opening hours with it.
        try {
            return {SettingsReader(flags, read_file(last_good), *file, BadLines::skipped).settings,
                    formula("The last good settings are in use. {1}", fault.what())};
        } catch (const InputError&) {
            return {SettingsReader(flags, {}, {}, BadLines::skipped).settings,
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
