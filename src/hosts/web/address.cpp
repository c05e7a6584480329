#include "mark1/hosts/web/address.hpp"

#include "mark1/exhibit/lessons/lesson_list.hpp"
#include "mark1/files/sets.hpp"
#include "mark1/files/text.hpp"

#include <algorithm>

namespace mark1::web {
namespace {

std::optional<std::string> part_of(const Address& address, const std::string& name) {
    const auto part = address.find(name);
    return part == address.end() ? std::nullopt : std::optional(part->second);
}

Message no_such_place(const std::string& name) {
    return message("The link leads to “{1}”, but there is nothing of that name here.",
                   abridged(name));
}

std::optional<Message> go_to_lesson(ConsoleMode& mode, const std::string& name,
                                    const std::string& step) {
    mode.go_to(ui::Place::lessons);
    LessonNavigator& navigator = mode.lessons().navigator();
    const LessonEntry* entry = find_lesson(name);
    if (entry == nullptr) {
        navigator.go_to_menu();
        return name.empty() ? std::nullopt : std::optional(no_such_place(name));
    }
    if (navigator.player() == nullptr || &navigator.player()->entry() != entry) {
        mode.lessons().open(*entry);
    }
    LessonPlayer& player = *navigator.player();
    for (int place = 0; place < player.step_count(); ++place) {
        if (step == std::to_string(place + 1)) {
            if (place != player.step_number()) {
                mode.lessons().go_by(place - player.step_number());
            }
            return std::nullopt;
        }
    }
    return no_such_place("step=" + step);
}

std::optional<Message> go_to_experiment(ConsoleMode& mode, const std::string& name) {
    mode.go_to(ui::Place::laboratory);
    const Experiment* experiment = find_experiment(name);
    if (experiment == nullptr) {
        return name.empty() ? std::nullopt : std::optional(no_such_place(name));
    }
    if (mode.laboratory().experiment() != experiment) {
        mode.laboratory().open(*experiment);
    }
    return std::nullopt;
}

} // namespace

std::optional<Message> go_to(ConsoleMode& mode, const Address& address) {
    if (const auto language = linked_language(address)) {
        mode.use_language(*language);
    }
    if (const auto lesson = part_of(address, "lesson")) {
        return go_to_lesson(mode, *lesson, part_of(address, "step").value_or("1"));
    }
    if (const auto experiment = part_of(address, "experiment")) {
        return go_to_experiment(mode, *experiment);
    }
    mode.go_to(ui::Place::console);
    Console& console = mode.console();
    // Going back to an earlier address must not undo the work that was done there.
    if (const auto set = part_of(address, "set")) {
        if (std::ranges::count(bundled_sets, *set) == 0) {
            return no_such_place(*set);
        }
        if (*set != console.session().card_source->name) {
            console.change(changes::choose_set(*set));
        }
    }
    return std::nullopt;
}

Address place_of(ConsoleMode& mode) {
    if (mode.preferences().place == ui::Place::laboratory) {
        const Experiment* experiment = mode.laboratory().experiment();
        return {
            {"experiment",
             std::string((experiment != nullptr ? *experiment : experiment_list().front()).name)}};
    }
    if (mode.preferences().place == ui::Place::console) {
        return {};
    }
    LessonPlayer* player = mode.lessons().navigator().player();
    Address address{{"lesson", player != nullptr ? std::string(player->entry().name) : ""}};
    if (player != nullptr && player->step_number() > 0) {
        address["step"] = std::to_string(player->step_number() + 1);
    }
    return address;
}

std::optional<std::string> linked_language(const Address& address) {
    const auto language = part_of(address, "language");
    return language && std::ranges::count(Catalogue::languages(), *language) > 0 ? language
                                                                                 : std::nullopt;
}

std::string language_among(const std::vector<std::string>& preferred,
                           const std::vector<std::string>& known) {
    for (const std::string& tag : preferred) {
        if (std::string code = folded(tag.substr(0, tag.find('-')));
            std::ranges::count(known, code) > 0) {
            return code;
        }
    }
    return "en";
}

} // namespace mark1::web
