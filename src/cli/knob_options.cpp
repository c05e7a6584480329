#include "mark1/cli/knob_options.hpp"

#include "mark1/cli/shared_options.hpp"
#include "mark1/files/tables/numbers.hpp"
#include "mark1/files/text.hpp"

#include <cmath>

namespace mark1::cli {
namespace {

using Kind = Knob::Kind;

bool is_bare_flag(const Knob& knob) {
    return knob.kind == Kind::on_off && knob.group != Knob::Group::aids;
}

std::vector<std::string> choice_names(const Knob& knob) {
    std::vector<std::string> names;
    for (const Knob::Choice& choice : knob.choices) {
        names.push_back(choice.name);
    }
    return names;
}

void declare_knob(Arguments& arguments, const Knob& knob) {
    const int usual = knob.access.get({});
    std::string help = knob.explanation.english();
    if (is_bare_flag(knob)) {
        arguments.flag(knob.name, help.c_str());
        return;
    }
    std::string takes = knob.kind == Kind::count ? "N" : "PERCENT";
    for (const Knob::Choice& choice : knob.choices) {
        (&choice == knob.choices.data() ? takes.erase() : takes.append("|")).append(choice.name);
    }
    help.append(" (default: ")
        .append(knob.choices.empty() ? knob.reading(usual).english() : knob.choices[usual].name)
        .append(&knob == &knob_named("a-units")       ? "; past ten classes, 64 for each"
                : &knob == &knob_named("sharp-focus") ? "; on past 4096 A-units"
                                                      : "")
        .append(")");
    arguments.option(knob.name, takes.c_str(), help.c_str());
}

int percent_value(const Knob& knob, const std::string& text, const std::string& option) {
    const std::string_view digits =
        trimmed(std::string_view(text).substr(0, text.size() - (text.ends_with('%') ? 1 : 0)));
    const double hundredths = 100 * parse_number(digits).value_or(-1);
    if (!(hundredths >= 0 && hundredths <= knob.notches.back()) ||
        std::abs(hundredths - std::round(hundredths)) > 1e-6) {
        throw bad_value(option,
                        "a percentage from 0 to " + std::to_string(knob.notches.back() / 100) +
                            ", with at most two decimals",
                        text);
    }
    return static_cast<int>(std::lround(hundredths));
}

} // namespace

void declare_settings(Arguments& arguments) {
    arguments.option("seed", "N", "chooses the wiring and the order of the cards (default: 1)")
        .flag("plain", "the textbook rule, with none of the operator's aids");
    for (const Knob& knob : knobs()) {
        declare_knob(arguments, knob);
    }
}

void declare_faults(Arguments& arguments) {
    for (const Knob& knob : knobs()) {
        if (knob.group == Knob::Group::faults && &knob != &knob_named("wrong-trainer")) {
            declare_knob(arguments, knob);
        }
    }
}

std::vector<std::string> knob_names() {
    std::vector<std::string> names;
    for (const Knob& knob : knobs()) {
        names.emplace_back(knob.name);
    }
    return names;
}

int knob_value(const Knob& knob, const std::string& text, const std::string& option) {
    if (knob.kind == Kind::count) {
        return static_cast<int>(
            whole_number(option, text, knob.notches.front(), knob.notches.back()));
    }
    return knob.kind == Kind::percent ? percent_value(knob, text, option)
                                      : place_of_choice(option, text, choice_names(knob));
}

Settings with_knobs(Settings settings, const Arguments& arguments) {
    for (const Knob& knob : knobs()) {
        if (arguments.has(knob.name)) {
            knob.access.set(settings, is_bare_flag(knob)
                                          ? 1
                                          : knob_value(knob, arguments.text(knob.name).value_or(""),
                                                       knob.name));
        }
    }
    return settings;
}

Settings settings_from(const Arguments& arguments) {
    Settings settings{.seed = seed_from(arguments)};
    if (arguments.has("plain")) {
        settings.make_plain();
    }
    settings = with_knobs(settings, arguments);
    for (const Knob& knob : knobs()) {
        const bool as_it_is = &knob == &knob_named("a-units") && settings.a_units == Retina::cells;
        if (!knob.matters_with(settings) && !as_it_is) {
            arguments.refuse({knob.name},
                             " cannot go with --wiring direct, which has one A-unit per photocell");
        }
    }
    return settings;
}

std::optional<int> passes_from(const Arguments& arguments) {
    const auto passes = arguments.number("epochs", 0, 1'000'000);
    return passes ? std::optional(static_cast<int>(*passes)) : std::nullopt;
}

} // namespace mark1::cli
