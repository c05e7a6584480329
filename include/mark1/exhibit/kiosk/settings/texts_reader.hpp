#pragma once

#include "mark1/exhibit/kiosk/settings/classes_reader.hpp"

namespace mark1 {

/// Reads a museum's title, captions, names and story pages, once its languages and classes are
/// known.
class TextsReader {
public:
    TextsReader(KioskSettings& settings, SettingsRemarks& remarks, ClassesReader& classes)
        : settings_(settings), remarks_(remarks), classes_(classes) {}

    /// Passes over a line that is none of those.
    void take(const SettingsLine& line);
    void finish();

private:
    /// With no language, it is for them all.
    bool accept(const std::string& language, const std::string& words, int longest);
    void take_text(OwnText& text, const std::string& language, const std::string& words,
                   int longest);
    void take_caption(const std::string& language, const std::string& words);
    void deal_captions();
    void bind_pages();
    void fill_gaps(OwnText& text, const std::string& name);
    void check_class_names();

    KioskSettings& settings_;
    SettingsRemarks& remarks_;
    ClassesReader& classes_;
    std::map<std::string, std::vector<std::string>> captions_; ///< By language.
    std::map<std::int64_t, OwnPage> pages_;
};

} // namespace mark1
