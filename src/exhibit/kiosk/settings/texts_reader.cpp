#include "mark1/exhibit/kiosk/settings/texts_reader.hpp"

#include "mark1/files/option_values.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>

namespace mark1 {
namespace {

// In characters.
constexpr int longest_name = 12;
constexpr int longest_title = 40;
constexpr int longest_heading = 60;
constexpr int longest_caption = 80;
constexpr int longest_story = 300;

constexpr int most_own_pages = 9;
constexpr int longest_photo_side = 1600;

/// "cat.sv" is the cat, in Swedish.
std::pair<std::string, std::string> subject_and_language(const std::string& part) {
    const std::size_t dot = part.rfind('.');
    return {part.substr(0, dot), dot == std::string::npos ? "" : part.substr(dot + 1)};
}

} // namespace

void TextsReader::take(const SettingsLine& line) {
    const std::string part = line.part.value_or("");
    const auto [subject, language] = subject_and_language(part);
    const auto page = [&](const std::string& number) -> OwnPage& {
        return pages_[whole_number(line.name + ".N", number, 1, most_own_pages)];
    };
    if (line.name == "title") {
        take_text(settings_.title, part, line.value, longest_title);
    } else if (line.name == "caption") {
        take_caption(part, line.value);
    } else if (line.name == "story-heading") {
        take_text(page(subject).heading, language, line.value, longest_heading);
    } else if (line.name == "story-text") {
        take_text(page(subject).text, language, line.value, longest_story);
    } else if (line.name == "story-photo") {
        const Raster photo =
            decode_raster(read_file(line.path_of(line.value)), line.value, Detail::full);
        page(part).photo = std::make_shared<const Raster>(reduced(photo, longest_photo_side));
    } else if (line.name == "name") {
        // The name of a class may have a dot of its own.
        const bool whole = find_name(settings_.cards.classes, part).has_value();
        if (const auto name = classes_.offered(whole ? part : subject)) {
            take_text(settings_.labels[*name], whole ? "" : language, line.value, longest_name);
        }
    }
}

void TextsReader::finish() {
    deal_captions();
    bind_pages();
    check_class_names();
}

bool TextsReader::accept(const std::string& language, const std::string& words, int longest) {
    if (!language.empty() && !find_class(settings_.languages, language)) {
        remarks_.add("“{1}” is not among the languages on offer: {2}", language,
                     listed(settings_.languages));
        return false;
    }
    remarks_.check_text(words, longest);
    return !words.empty();
}

void TextsReader::take_text(OwnText& text, const std::string& language, const std::string& words,
                            int longest) {
    if (accept(language, words, longest) || language.empty()) {
        (language.empty() ? text.usual : text.by_language[language]) = composed(words);
    }
}

void TextsReader::take_caption(const std::string& language, const std::string& words) {
    if (!settings_.captions) {
        remarks_.add("this caption is not shown, since captions are off");
    }
    if (accept(language, words, longest_caption)) {
        captions_[language].push_back(composed(words));
    }
}

/// Each language shows its own in turn, however many the others have.
void TextsReader::deal_captions() {
    std::size_t most = 0;
    for (const auto& [language, captions] : captions_) {
        most = std::max(most, captions.size());
    }
    for (std::size_t turn = 0; turn < most; ++turn) {
        OwnText& text = settings_.own_captions.emplace_back();
        for (const auto& [language, captions] : captions_) {
            (language.empty() ? text.usual : text.by_language[language]) =
                captions[turn % captions.size()];
        }
        fill_gaps(text, "caption " + std::to_string(turn + 1));
    }
}

void TextsReader::bind_pages() {
    for (auto& [number, page] : pages_) {
        fill_gaps(page.heading, "story-heading." + std::to_string(number));
        fill_gaps(page.text, "story-text." + std::to_string(number));
        if (page.photo || !page.heading.usual.empty() || !page.text.usual.empty()) {
            settings_.own_pages.push_back(std::move(page));
        }
    }
}

/// Another language is better than a blank.
void TextsReader::fill_gaps(OwnText& text, const std::string& name) {
    if (!text.usual.empty() || text.by_language.empty()) {
        return;
    }
    std::vector<std::string> given;
    std::vector<std::string> lacking;
    for (const std::string& language : settings_.languages) {
        (text.by_language.contains(language) ? given : lacking).push_back(language);
    }
    text.usual = text.by_language.at(given.front());
    if (!lacking.empty()) {
        remarks_.add("{1} is not given in {2}, so it is shown there in {3}", name, listed(lacking),
                     given.front());
    }
}

void TextsReader::check_class_names() {
    for (const std::string& name : settings_.classes) {
        const auto label = settings_.labels.find(name);
        if (label == settings_.labels.end() ||
            std::ranges::any_of(settings_.languages, [&](const std::string& language) {
                return label->second.in(language).empty();
            })) {
            remarks_.check_text(name, longest_name);
        }
    }
}

} // namespace mark1
