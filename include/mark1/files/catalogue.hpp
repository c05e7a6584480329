#pragma once

#include "mark1/files/disk.hpp"
#include "mark1/files/mo_file.hpp"

namespace mark1 {

/// Puts messages into one language, from gettext catalogues. It needs no system locale.
class Catalogue {
public:
    using Folders = std::vector<Path>;

    /// Reads kiosk/LANGUAGE.mo and LANGUAGE.mo from each folder. The first that has a message gives
    /// it; failing all, it stays in English.
    explicit Catalogue(const std::string& language = "en",
                       const Folders& folders = usual_folders());

    /// A damaged catalogue of the user's must not end their work, or an exhibit. It is left out,
    /// and `report` hears why.
    static Catalogue or_bundled(const std::string& language,
                                const std::function<void(const Message&)>& report = nullptr);

    /// The user's own, and then the program's.
    static Folders usual_folders();
    /// English, and each language that has a catalogue.
    static std::vector<std::string> languages(const Folders& folders = usual_folders());
    /// Those, and each language that has only the kiosk's texts.
    static std::vector<std::string> kiosk_languages(const Folders& folders = usual_folders());
    /// The first of the system's preferred languages that there is a catalogue for.
    static std::string system_language();

    std::string operator()(const Message& words) const;
    /// Whether the message has words that no catalogue translates.
    [[nodiscard]] bool lacks(const Message& words) const;
    /// The language's name for itself.
    [[nodiscard]] std::string language_name() const;
    [[nodiscard]] std::string decimal_mark() const;

private:
    [[nodiscard]] const char* find(const Message& words, const char* context = nullptr) const;
    [[nodiscard]] std::string in_context(const char* context, const char* english) const;

    std::vector<MoFile> layers_;
};

} // namespace mark1
