#pragma once

#include "mark1/exhibit/kiosk/settings/settings.hpp"
#include "mark1/exhibit/kiosk/settings/settings_line.hpp"
#include "mark1/exhibit/kiosk/settings/settings_remarks.hpp"

namespace mark1 {

/// Reads which classes a museum offers, and their icons.
class ClassesReader {
public:
    ClassesReader(KioskSettings& settings, SettingsRemarks& remarks)
        : settings_(settings), remarks_(remarks) {}

    // In this order.
    void take_sets(const SettingsLine& line);
    void take_classes(const SettingsLine& line);
    /// If the museum did not.
    void choose_classes();
    void take_icon(const SettingsLine& line);

    /// The set's own spelling of a class. It remarks on one that is not on offer.
    std::optional<std::string> offered(const std::string& name);

private:
    KioskSettings& settings_;
    SettingsRemarks& remarks_;
    std::vector<std::string> own_classes_; ///< Those from the museum's own sets.
};

} // namespace mark1
