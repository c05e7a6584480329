#include "mark1/exhibit/kiosk/settings/classes_reader.hpp"

#include "mark1/exhibit/kiosk/kiosk_classes.hpp"
#include "mark1/files/option_values.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/sets/spellings.hpp"
#include "mark1/support/size_of.hpp"

#include <algorithm>

namespace mark1 {

void ClassesReader::take_sets(const SettingsLine& line) {
    CardSet all;
    std::vector<std::string> own;
    for (const std::string& name : name_list(line.name, line.value)) {
        const bool bundled = std::ranges::count(bundled_sets, name) > 0;
        const CardSet set =
            bundled ? read_bundled(name, Part::training)
                    : read_set(line.path_of(name).string(), Part::training, {Threads::all()});
        merge_into(all, set);
        if (!bundled) {
            own.insert(own.end(), set.classes.begin(), set.classes.end());
        }
        for (const Message& left_out : set.remarks) {
            remarks_.add("{1}", left_out.english());
        }
    }
    std::vector<std::string> filled;
    own_classes_.clear();
    for (const std::string& name : all.classes) {
        if (all.cards_of({name}).empty()) {
            remarks_.add("“{1}” has no cards, so it is not offered", name);
            continue;
        }
        filled.push_back(name);
        if (find_name(own, name)) {
            own_classes_.push_back(name);
        }
    }
    if (filled.size() < 2) {
        throw UsageError("sets must have cards of at least two classes");
    }
    settings_.cards = {filled, all.cards_of(filled)};
}

void ClassesReader::take_classes(const SettingsLine& line) {
    const std::vector<std::string>& all = settings_.cards.classes;
    const std::vector<std::string> wanted = name_list(line.name, line.value);
    const auto places = match_names(all, wanted);
    settings_.classes.clear();
    for (std::size_t each = 0; each < wanted.size(); ++each) {
        if (const auto place = places[each]; !place) {
            remarks_.add("the sets have no class “{1}”. They have {2}", wanted[each], listed(all));
        } else if (size_of(settings_.classes) == KioskClasses::most_things) {
            remarks_.add("“{1}” is not offered, since there is room for only eight", wanted[each]);
        } else {
            settings_.classes.push_back(all[*place]);
        }
    }
    if (settings_.classes.size() < 2) {
        throw UsageError("classes takes at least two of " + listed(all));
    }
}

void ClassesReader::choose_classes() {
    settings_.classes = KioskClasses::usual_choice(settings_.cards.classes, own_classes_);
    std::vector<std::string> rest = settings_.cards.classes;
    std::erase_if(
        rest, [&](const auto& name) { return find_class(settings_.classes, name).has_value(); });
    if (!rest.empty()) {
        remarks_.add("there is room for eight classes, so these are not offered: {1}. "
                     "Choose with “classes”",
                     listed(rest));
    }
}

void ClassesReader::take_icon(const SettingsLine& line) {
    const auto name = offered(line.part.value_or(""));
    if (!name) {
        return;
    }
    if (line.value.find_first_not_of("0123456789") == std::string::npos) {
        const std::vector<Card> cards = settings_.cards.cards_of({*name});
        const auto number = whole_number(line.full_name(), line.value, 1, size_of(cards));
        settings_.icons[*name] = cards[static_cast<std::size_t>(number - 1)];
        return;
    }
    Picture icon = read_picture(line.path_of(line.value));
    if (std::ranges::all_of(icon.ink(), std::logical_not{})) {
        remarks_.add("{1} is blank, so a card is shown in its place", line.value);
        return;
    }
    settings_.icons[*name] = {std::make_shared<const Picture>(std::move(icon))};
}

std::optional<std::string> ClassesReader::offered(const std::string& name) {
    if (const auto place = find_name(settings_.classes, name)) {
        return settings_.classes[*place];
    }
    remarks_.add("“{1}” is not among the classes on offer: {2}", name, listed(settings_.classes));
    return std::nullopt;
}

} // namespace mark1
