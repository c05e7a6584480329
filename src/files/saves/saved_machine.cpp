#include "mark1/files/saves/saved_machine.hpp"

#include "mark1/files/file_writer.hpp"
#include "mark1/files/long_reading.hpp"
#include "mark1/files/saves/saved_cards.hpp"
#include "mark1/files/saves/saved_settings.hpp"
#include "mark1/support/size_of.hpp"

#include <nlohmann/json.hpp>

#include <bit>
#include <numeric>

namespace mark1 {
namespace {

constexpr const char* units_place = "a_units";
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

void append_unit(std::string& text, const Machine& machine, int unit) {
    const AUnit& wires = machine.plugboard().units()[unit];
    const Dial dial = machine.dials().dial(unit);
    append_json(text, R"({"excitatory":)", wires.excitatory);
    append_json(text, R"(,"inhibitory":)", wires.inhibitory);
    append_json(text, R"(,"threshold":)", wires.threshold);
    append_json(text, R"(,"r_unit":)", machine.r_units().fed_by(unit));
    append_json(text, R"(,"dial":)", dial.position());
    if (const int rest = dial.steps % Dial::steps_per_position; rest != 0) {
        append_json(text, R"(,"sixteenths":)", rest);
    }
    text += '}';
}

Dial dial_from(const JsonField& unit) {
    Dial dial = Dial::at(unit["dial"].number(-Dial::stop_position, Dial::stop_position));
    if (const auto rest = unit.find("sixteenths")) {
        dial.steps += rest->number(1 - Dial::steps_per_position, Dial::steps_per_position - 1);
    }
    return dial;
}

struct SavedUnit {
    AUnit wires;
    int r_unit = 0;
    Dial dial;
};

/// The machine keeps each R-unit's A-units together, whatever their order in the file.
Machine machine_of(std::vector<SavedUnit> saved, int r_units, int classes) {
    std::vector<int> bounds(r_units + 1);
    for (const SavedUnit& unit : saved) {
        ++bounds[unit.r_unit + 1];
    }
    std::partial_sum(bounds.begin(), bounds.end(), bounds.begin());
    std::vector<int> next_place = bounds;
    std::vector<AUnit> units(saved.size());
    std::vector<Dial> dials(saved.size());
    for (SavedUnit& unit : saved) {
        const int place = next_place[unit.r_unit]++;
        units[place] = std::move(unit.wires);
        dials[place] = unit.dial;
    }
    Machine machine{Plugboard(std::move(units)), ResponseUnits(std::move(bounds), classes)};
    for (int unit = 0; unit < size_of(dials); ++unit) {
        machine.turn_by_hand(unit, dials[unit]);
    }
    return machine;
}

Steps<Machine> read_units(const JsonDocument& document, int classes, Coding coding) {
    const int r_units = ResponseUnits::needed_for(classes, coding);
    std::vector<SavedUnit> units(document.count(units_place, 1));
    const auto read_unit = [&](int index, const JsonField& field) {
        SavedUnit& unit = units[index];
        unit.r_unit = field["r_unit"].number(0, r_units - 1);
        unit.wires.excitatory =
            field["excitatory"].numbers(AUnit::most_wires, 0, Retina::cells - 1);
        unit.wires.inhibitory =
            field["inhibitory"].numbers(AUnit::most_wires, 0, Retina::cells - 1);
        unit.wires.threshold = field["threshold"].number(-AUnit::most_wires, AUnit::most_wires);
        unit.dial = dial_from(field);
    };
    co_await document.each_item(units_place, read_unit);
    co_return machine_of(std::move(units), r_units, classes);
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

/// The start of the file, with its object left open.
std::string short_fields_text(const SavedMachine& saved) {
    Json json{{"format", SavedMachine::format},
              {"classes", Json(saved.learner.classes)},
              {"settings", settings_to_json(saved.learner.settings)},
              {"training", training_to_json(saved.learner)}};
    if (saved.must_relearn) {
        json["must_relearn"] = true;
    }
    const std::string text = json_text(json);
    return text.substr(0, text.rfind('}'));
}

void check_format(const JsonDocument& document, const std::string& source) {
    if (!document.has("format")) {
        throw InputError(message(
            "{1}: is not a saved machine. Choose a file that was made with “Save the machine”",
            source));
    }
    if (const int format = document.outline()["format"].number(1, std::numeric_limits<int>::max());
        format > SavedMachine::format) {
        throw InputError(message("{1}: is in format {2}, from a newer mark1. This version reads "
                                 "only format {3}, so open the file in a newer one",
                                 source, format, SavedMachine::format));
    }
}

Steps<SavedMachine> read_machine(FileContents file, Opening opening) {
    const std::string source = file.path.string();
    const JsonDocument::LongParts long_parts{{units_place, Plugboard::most_units},
                                             {card_list_place, CardSet::most_cards},
                                             {card_ink_place, 1}};
    JsonDocument document =
        co_await stage(0, 10, JsonDocument::read(file.bytes, source, long_parts, opening.threads));
    check_format(document, source);
    const JsonField outline = document.outline();
    const auto classes = classes_from(outline["classes"]);
    const auto saved_settings = outline.find("settings");
    Settings settings = saved_settings ? settings_from_json(*saved_settings) : unnamed_settings();
    const bool with_cards = opening.with_cards && document.has("cards");
    const int after_units = with_cards ? 40 : 100;
    Machine machine =
        co_await stage(10, after_units, read_units(document, size_of(classes), settings.coding));
    if (settings.wiring.kind != Wiring::direct) {
        settings.a_units = machine.plugboard().size();
    }
    SavedMachine saved{{classes, settings, std::move(machine)}, {}};
    saved.learner.adopt(settings);
    if (const auto training = outline.find("training")) {
        read_training(*training, saved.learner);
    }
    if (const auto must_relearn = outline.find("must_relearn")) {
        saved.must_relearn = must_relearn->truth();
    }
    if (with_cards) {
        saved.cards =
            co_await stage(after_units, 100, read_cards(document, file, size_of(classes)));
    }
    co_return saved;
}

} // namespace

Steps<> write_machine(const SavedMachine& saved, TextSink write, Threads threads) {
    const Machine& machine = saved.learner.machine;
    const auto append = [&](std::string& text, int unit) { append_unit(text, machine, unit); };
    write(short_fields_text(saved) + R"(,"a_units":)");
    const int after_units = saved.cards.empty() ? 100 : 10;
    co_await stage(0, after_units, write_json_list(machine.plugboard().size(), append, write));
    if (!saved.cards.empty()) {
        write(R"(,"cards":)");
        co_await stage(after_units, 100, write_cards(saved.cards, write, threads));
    }
    write("}\n");
}

Steps<> save_machine_in_steps(Path path, SavedMachine saved, Threads threads) {
    FileWriter writer(std::move(path));
    const TextSink write = [&](std::string_view text) { writer.write(text); };
    co_await write_machine(saved, write, threads);
    writer.commit();
}

Steps<SavedMachine> open_machine_in_steps(Path path, Opening opening) {
    FileContents file = co_await stage(0, 5, read_file_in_steps(std::move(path)));
    co_return co_await stage(5, 100, parse_machine_in_steps(std::move(file), opening));
}

Steps<SavedMachine> parse_machine_in_steps(FileContents file, Opening opening) {
    std::string source = file.path.string();
    return within_memory(std::move(source), read_machine(std::move(file), opening));
}

} // namespace mark1
