#include "mark1/ui/screens/console/drawer/drawer.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/ui/screens/console/panels.hpp"

namespace mark1::ui {
namespace {

struct Entry {
    std::string id;
    Message label;
    Action action;
    bool lit = false;
};

void draw_keys(const Scene& scene, Rect area, int columns, const std::vector<Entry>& entries) {
    const Grid grid = drawer_places(scene, area, columns, size_of(entries));
    for (int place = 0; place < size_of(entries); ++place) {
        const Entry& entry = entries[place];
        key(scene, entry.id, grid[place], entry.label, entry.action, {.lit = entry.lit});
    }
}

void draw_card_tab(const Scene& scene, Rect area) {
    draw_keys(
        scene, area, 5,
        {{"shift left", message("← Left"), scene.action(&CardEditor::shift, -1, 0)},
         {"shift up", message("↑ Up"), scene.action(&CardEditor::shift, 0, -1)},
         {"shift down", message("↓ Down"), scene.action(&CardEditor::shift, 0, 1)},
         {"shift right", message("Right →"), scene.action(&CardEditor::shift, 1, 0)},
         {"invert", message("Invert"), scene.action(&CardEditor::invert)},
         {"turn left", message("Turn left"), scene.action(&CardEditor::turn, -1)},
         {"turn right", message("Turn right"), scene.action(&CardEditor::turn, 1)},
         {"speckle", message("Speckle"), scene.action(&CardEditor::speckle)},
         {"put back", message("Put back"), scene.action(&CardEditor::distort, Distortion{})}});
}

void draw_training_tab(const Scene& scene, Rect area) {
    const bool direct = scene.learner().settings.wiring.kind == Wiring::direct;
    draw_keys(
        scene, area, 2,
        {{"step", message("Single step"), scene.action(&Console::step)},
         {"test", message("Test on unseen cards"), scene.action(&View::show, MiddleView::mistakes)},
         {"new wiring", message("New wiring"), scene.action(changes::rewire())}});
    // In a narrow window a switch needs a whole row for its words.
    labelled_switch(scene, "direct wiring",
                    (scene.canvas.narrow() ? Grid{area, 1, 4, 4} : Grid{area, 2, 2, 7})[3],
                    message("Direct wiring: one dial for each light sensor"), direct,
                    scene.action(changes::set_wiring(direct ? Wiring::random : Wiring::direct)));
}

void draw_sets_tab(const Scene& scene, Rect area) {
    const std::array<Message, bundled_sets.size()> names{message("Doodles"), message("Shapes"),
                                                         message("Bars"), message("Digits"),
                                                         message("Letters")};
    std::vector<Entry> entries;
    for (int set = 0; set < size_of(names); ++set) {
        const std::string name(bundled_sets[set]);
        entries.push_back({"set " + name, names[set], scene.action(changes::choose_set(name)),
                           scene.session().card_source->name == name});
    }
    entries.push_back({"add set cards", message("Add the set's cards"),
                       scene.action(changes::add_source_cards())});
    entries.push_back({"own set", message("Your own things"), begin_own_things(scene)});
    draw_keys(scene, area, 4, entries);
}

void draw_aids_tab(const Scene& scene, Rect area) {
    const Grid places = scene.canvas.narrow() ? Grid{area, 2, 4, 4} : Grid{area, 3, 3, 3};
    int place = 0;
    for (const Knob& knob : knobs()) {
        if (knob.group == Knob::Group::aids && !knob.beside_retina) {
            labelled_switch(scene, std::string("aid ") + knob.name, places[place], knob.label,
                            knob.access.get(scene.learner().settings) != 0, scene.turn_knob(knob),
                            theme::body.sized(13));
            ++place;
        }
    }
}

void draw_explain_tab(const Scene& scene, Rect area) {
    const auto view_key = [&](const char* id, const Message& label, MiddleView bay) {
        return Entry{id, label, scene.action(&View::toggle, bay), scene.view.middle == bay};
    };
    constexpr int middle_cell = (Retina::cells + Retina::side) / 2;
    draw_keys(scene, area, 3,
              {{"pick unit", message("Look at one lamp"),
                scene.action(&View::inspect, std::optional(0), std::nullopt)},
               {"pick cell", message("Follow a photocell"),
                scene.action(&View::inspect, std::nullopt, std::optional(middle_cell))},
               view_key("show why", message("Why this answer?"), MiddleView::why),
               view_key("show map", message("Shift and turn map"), MiddleView::map),
               view_key("show mistakes", message("Cards it gets wrong"), MiddleView::mistakes),
               view_key("show cards", message("All its cards"), MiddleView::cards)});
}

template <Knob::Group Group>
void draw_knobs_tab(const Scene& scene, Rect area) {
    draw_knobs(scene, area, Group);
}

struct Tab {
    Message name;
    std::optional<Message> note; ///< Unless it draws its own.
    void (*draw)(const Scene&, Rect);
};

} // namespace

Grid drawer_places(const Scene& scene, Rect area, int columns, int count, float gap) {
    if (!scene.canvas.narrow()) {
        return {area, columns, 2, gap};
    }
    const int across = count > 8 ? 3 : 2;
    return {area, across, std::max(3, (count + across - 1) / across), 4};
}

void draw_drawer(const Scene& scene, Rect area) {
    const std::array<Tab, 9> tabs{{
        {message("Card"),
         message("Move the picture on the retina, or touch a light sensor to switch it."),
         draw_card_tab},
        {message("Training"),
         message("Train it one step at a time, test it, or give it new wires."), draw_training_tab},
        {message("Classes"), std::nullopt, draw_classes_tab},
        {message("Sets"),
         message("A set is a pack of ready-made cards. “Next card” shows you one."), draw_sets_tab},
        {message("Explain"),
         message("See how it finds its answer. A photocell is one of its light sensors."),
         draw_explain_tab},
        {message("Aids"), message("We added these aids to help it learn. They are not from 1960."),
         draw_aids_tab},
        {message("Rules"), message("Try Rosenblatt's other ways to train it, and one later idea."),
         draw_knobs_tab<Knob::Group::rules>},
        {message("Wiring"),
         message("Change how the light sensors are wired to the lamps (the A-units)."),
         draw_knobs_tab<Knob::Group::wiring>},
        {message("Faults"), message("Break parts of the machine, and see how much it still knows."),
         draw_knobs_tab<Knob::Group::faults>},
    }};
    const Grid names{area.cut_top(2 * scene.canvas.key_size(32), 5), 5, 2};
    scene.canvas.box(Rect(names.area).cut_bottom(1), 0, theme::rule);
    for (int place = 0; place < size_of(tabs); ++place) {
        const auto tab = static_cast<View::Tab>(place);
        const bool open = scene.view.tab == tab;
        add_button(scene.controls, "tab " + std::to_string(place), names[place],
                   [&view = scene.view, tab] { view.tab = tab; });
        scene.canvas.text(names[place].inset(3, 0).moved({0, -2}), tabs[place].name,
                          theme::key.in(open ? theme::glow : theme::soft_chalk));
        if (open) {
            scene.canvas.box(names[place].cut_bottom(3), 0, theme::neon);
        }
    }
    const Tab& open = tabs[static_cast<int>(scene.view.tab)];
    if (open.note) {
        scene.canvas.text(area.cut_top(scene.canvas.narrow() ? 36 : theme::line_height, 6),
                          *open.note, theme::caption);
    }
    open.draw(scene, area);
}

} // namespace mark1::ui
