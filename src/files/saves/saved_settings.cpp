#include "mark1/files/saves/saved_settings.hpp"

#include "mark1/learning/knobs.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace mark1 {
namespace {

using Kind = Knob::Kind;

constexpr std::array setters{"nobody", "machine", "person"};

template <typename Names, typename Name = std::identity>
int place_among(const Names& names, const JsonField& field, Name name = {}) {
    const auto found = std::ranges::find(names, field.text(), name);
    if (found == names.end()) {
        throw field.invalid();
    }
    return static_cast<int>(found - names.begin());
}

Json to_json(const Knob& knob, int value) {
    switch (knob.kind) {
    case Kind::percent:
        return value / 100.0;
    case Kind::choice:
        return knob.choices[value].name;
    case Kind::on_off:
        return value != 0;
    default:
        return value;
    }
}

int value_from(const Knob& knob, const JsonField& field) {
    switch (knob.kind) {
    case Kind::percent:
        return static_cast<int>(std::lround(100 * field.real(0, knob.notches.back() / 100.0)));
    case Kind::choice:
        return place_among(knob.choices, field, &Knob::Choice::name);
    case Kind::on_off:
        return static_cast<int>(field.truth());
    default:
        return field.number(knob.notches.front(), knob.notches.back());
    }
}

} // namespace

Json settings_to_json(const Settings& settings) {
    Json json{{"seed", settings.seed},
              {"textbook", settings.textbook},
              {"framing_set_by", setters[static_cast<int>(settings.framing_set_by)]},
              {"a_units_set_by", setters[static_cast<int>(settings.a_units_set_by)]}};
    for (const Knob& knob : knobs()) {
        (knob.group == Knob::Group::aids ? json["aids"] : json)[knob.key()] =
            to_json(knob, knob.access.get(settings));
    }
    return json;
}

Settings unnamed_settings() {
    Settings settings;
    settings.aids.close_up = false;
    settings.aids.mirror = false;
    return settings;
}

Settings settings_from_json(const JsonField& field) {
    Settings settings = unnamed_settings();
    settings.seed = field["seed"].number<std::int64_t>(0, std::numeric_limits<std::int64_t>::max());
    settings.textbook = field["textbook"].truth();
    for (const Knob& knob : knobs()) {
        if (const auto value =
                (knob.group == Knob::Group::aids ? field["aids"] : field).find(knob.key())) {
            knob.access.set(settings, value_from(knob, *value));
        }
    }
    const auto set_by = [](const JsonField& name) {
        return static_cast<SetBy>(place_among(setters, name));
    };
    settings.framing_set_by = set_by(field["framing_set_by"]);
    const auto units_set_by = field.find("a_units_set_by");
    settings.a_units_set_by = units_set_by ? set_by(*units_set_by) : SetBy::nobody;
    return settings;
}

} // namespace mark1
