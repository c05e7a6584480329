#include "mark1/files/saves/saved_machine.hpp"

#include "mark1/files/saves/saved_cards.hpp"
#include "mark1/files/saves/saved_settings.hpp"
#include "mark1/support/size_of.hpp"

#include <nlohmann/json.hpp>

#include <bit>
#include <numeric>

namespace mark1 {
namespace {

constexpr std::int64_t largest_count = std::int64_t{1} << 53;

Json training_to_json(const Learner& learner) {
    const LearningCurve& curve = learner.curve;
    return {{"corrections", learner.corrections},
            {"passes", learner.passes},
            {"curve",
             {{"points", curve.points},
              {"cards", curve.cards},
              {"cards_per_point", curve.cards_per_point},
              {"recent", curve.recent},
              {"gathered", curve.gathered}}}};
}

void read_training(const JsonField& field, Learner& learner) {
    const auto count = [](const JsonField& value) {
        return value.number<std::int64_t>(0, largest_count);
    };
    learner.corrections = count(field["corrections"]);
    learner.passes = count(field["passes"]);
    const JsonField curve = field["curve"];
    learner.curve = {
        curve["points"].numbers(LearningCurve::most_points - 1, 0, LearningCurve::all_right),
        count(curve["cards"]), count(curve["cards_per_point"]),
        curve["recent"].number(0U, (1U << LearningCurve::window) - 1), count(curve["gathered"])};
    if (!std::has_single_bit(static_cast<std::uint64_t>(learner.curve.cards_per_point))) {
        throw curve["cards_per_point"].invalid();
    }
}

Json to_json(const Machine& machine) {
    Json units = Json::array();
    for (int unit = 0; unit < machine.plugboard().size(); ++unit) {
        const AUnit& wires = machine.plugboard().units()[unit];
        units.push_back({{"excitatory", wires.excitatory},
                         {"inhibitory", wires.inhibitory},
                         {"threshold", wires.threshold},
                         {"r_unit", machine.r_units().fed_by(unit)},
                         {"dial", machine.dials().dial(unit).position()}});
        if (const int rest = machine.dials().dial(unit).steps % Dial::steps_per_position;
            rest != 0) {
            units.back()["sixteenths"] = rest;
        }
    }
    return units;
}

Dial dial_from(const JsonField& unit) {
    Dial dial = Dial::at(unit["dial"].number(-Dial::stop_position, Dial::stop_position));
    if (const auto rest = unit.find("sixteenths")) {
        dial.steps += rest->number(1 - Dial::steps_per_position, Dial::steps_per_position - 1);
    }
    return dial;
}

Machine machine_from(const JsonField& field, int classes, Coding coding) {
    const int r_units = ResponseUnits::needed_for(classes, coding);
    const auto cells = [](const JsonField& list) {
        return list.numbers(AUnit::most_wires, 0, Retina::cells - 1);
    };
    // The machine keeps each R-unit's A-units together, whatever their order in the file.
    std::vector<std::vector<JsonField>> source_sets(r_units);
    for (JsonField& unit : field.items(1, Plugboard::most_units)) {
        source_sets[unit["r_unit"].number(0, r_units - 1)].push_back(std::move(unit));
    }
    std::vector<AUnit> units;
    std::vector<Dial> dials;
    std::vector<int> bounds{0};
    for (const auto& source_set : source_sets) {
        for (const JsonField& unit : source_set) {
            units.push_back({cells(unit["excitatory"]), cells(unit["inhibitory"]),
                             unit["threshold"].number(-AUnit::most_wires, AUnit::most_wires)});
            dials.push_back(dial_from(unit));
        }
        bounds.push_back(size_of(units));
    }
    Machine machine{Plugboard(std::move(units)), ResponseUnits(std::move(bounds), classes)};
    for (int unit = 0; unit < size_of(dials); ++unit) {
        machine.turn_by_hand(unit, dials[unit]);
    }
    return machine;
}

std::vector<std::string> classes_from(const JsonField& field) {
    std::vector<std::string> classes;
    for (const JsonField& name : field.items(2, ResponseUnits::most)) {
        if (name.text().empty() || find_class(classes, name.text())) {
            throw name.invalid();
        }
        classes.push_back(name.text());
    }
    return classes;
}

} // namespace

std::string machine_text(const SavedMachine& saved) {
    Json json{{"format", SavedMachine::format},
              {"classes", Json(saved.learner.classes)},
              {"settings", settings_to_json(saved.learner.settings)},
              {"training", training_to_json(saved.learner)}};
    json["a_units"] = to_json(saved.learner.machine);
    if (saved.must_relearn) {
        json["must_relearn"] = true;
    }
    if (!saved.cards.empty()) {
        json["cards"] = cards_to_json(saved.cards);
    }
    return json_text(json);
}

Steps<> save_machine_in_steps(Path path, SavedMachine saved) {
    save_machine(path, saved);
    co_return;
}

Steps<SavedMachine> open_machine_in_steps(Path path) {
    co_return open_machine(path);
}

SavedMachine parse_machine(std::string_view bytes, const std::string& source) {
    const Json json = parse_json(bytes, source);
    if (!json.contains("format")) {
        throw InputError(message("{1}: is not a saved machine", source));
    }
    const JsonField file(json, source + ": ");
    if (const int format = file["format"].number(1, std::numeric_limits<int>::max());
        format > SavedMachine::format) {
        throw InputError(
            message("{1}: is in format {2}, from a newer mark1; this one reads format {3}", source,
                    format, SavedMachine::format));
    }
    const auto classes = classes_from(file["classes"]);
    const auto saved_settings = file.find("settings");
    Settings settings = saved_settings ? settings_from_json(*saved_settings) : Settings{};
    Learner learner{classes, settings,
                    machine_from(file["a_units"], size_of(classes), settings.coding)};
    if (settings.wiring.kind != Wiring::direct) {
        settings.a_units = learner.machine.plugboard().size();
    }
    learner.adopt(settings);
    if (const auto training = file.find("training")) {
        read_training(*training, learner);
    }
    const auto cards = file.find("cards");
    const auto must_relearn = file.find("must_relearn");
    return {std::move(learner),
            cards ? cards_from_json(*cards, size_of(classes)) : std::vector<Card>{},
            must_relearn && must_relearn->truth()};
}

} // namespace mark1
