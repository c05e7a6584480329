#pragma once

#include "mark1/exhibit/camera/live_card.hpp"
#include "mark1/exhibit/console/readings.hpp"
#include "mark1/exhibit/console/unseen_test.hpp"
#include "mark1/exhibit/room/room_focus.hpp"
#include "mark1/ui/paint/picture_cache.hpp"
#include "mark1/ui/room/wire_pictures.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// What the user has opened and picked. None of it affects the machine.
struct View {
    enum class Tab : std::uint8_t {
        card,
        training,
        classes,
        sets,
        explain,
        aids,
        rules,
        wiring,
        faults
    };

    MiddleView middle = MiddleView::dials;
    int page = 0;
    int bank = 0; ///< Which 512 of an enlarged machine's dials are shown.
    bool drawer_open = false;
    Tab tab = Tab::card;
    std::optional<int> unit;
    std::optional<int> cell;
    bool help = false;
    int help_page = 0;
    /// The narrow layout has no room for all keys, so it keeps some in a menu, and shows the Teach
    /// keys of many classes a page at a time.
    bool menu = false;
    int teach_page = 0;
    /// What has been typed so far, while the user names two things of their own.
    std::optional<std::array<std::string, 2>> own_things;

    /// The classes picked so far, while the user chooses two to join.
    std::optional<std::vector<std::string>> joining;
    int joining_page = 0;
    RoomFocus room;
    WirePictures wires;
    /// The plugboard behind the wires that are picked out. It takes long to paint, so it waits
    /// while wires move at full speed.
    std::optional<Plugboard> idle_wires;

    void show(MiddleView shown) {
        middle = shown;
        menu = false;
        page = 0;
    }
    void toggle(MiddleView shown) { show(middle == shown ? MiddleView::dials : shown); }
    /// The drawer and the two inspectors share one place.
    void inspect(std::optional<int> picked_unit, std::optional<int> picked_cell) {
        unit = picked_unit;
        cell = picked_cell;
        drawer_open = false;
        middle = inspecting() ? MiddleView::dials : middle;
    }
    void begin_joining() { joining.emplace(); }
    /// A third class takes the place of the first.
    void pick_to_join(const std::string& name) {
        if (joining && std::erase(*joining, name) == 0) {
            joining->push_back(name);
            joining->erase(joining->begin(), joining->end() - std::min(2, size_of(*joining)));
        }
    }
    void toggle_drawer() {
        const bool was_open = drawer_open;
        inspect({}, {});
        drawer_open = !was_open;
        menu = false;
    }
    /// For a machine that has been given fewer units.
    void forget_units_from(int count) { unit = unit >= count ? std::nullopt : unit; }
    [[nodiscard]] bool inspecting() const { return unit || cell; }
    /// In the narrow layout, each of these takes a page of its own.
    [[nodiscard]] bool has_page_open() const {
        return own_things || drawer_open || inspecting() || middle != MiddleView::dials;
    }
};

/// All that a panel needs. It draws what it finds here, and its controls call the console.
struct Scene : Surface {
    Console& console;
    View& view;
    PictureCache& pictures;
    // These three last for this one picture.
    const Readings& readings;
    const TestResult* test_result;
    LiveCard* live_card = nullptr; ///< Null where there is no Camera key.
    const Machine& machine = readings.machine;

    [[nodiscard]] const Session& session() const { return console.session(); }
    [[nodiscard]] bool camera_on() const { return live_card != nullptr && live_card->feed().on(); }
    [[nodiscard]] const Learner& learner() const { return session().learner; }
    [[nodiscard]] Argument class_name(int label) const { return named(learner().classes[label]); }

    /// Nearly every lamp moves a wire in each round, which would be too much to follow.
    [[nodiscard]] std::vector<WireMove> moves_shown() const {
        return console.replugged().sample(machine.plugboard(), 24);
    }

    /// An action that calls a method of the console, of its card or of the view.
    template <typename... Parameters, typename... Arguments>
    [[nodiscard]] Action action(void (Console::*method)(Parameters...),
                                Arguments... arguments) const {
        return std::bind_front(method, &console, arguments...);
    }
    template <typename... Parameters, typename... Arguments>
    [[nodiscard]] Action action(void (CardEditor::*method)(Parameters...),
                                Arguments... arguments) const {
        return [=, &target = console] { (target.edit_card().*method)(arguments...); };
    }
    template <typename... Parameters, typename... Arguments>
    [[nodiscard]] Action action(void (View::*method)(Parameters...), Arguments... arguments) const {
        return std::bind_front(method, &view, arguments...);
    }
    /// An action that changes the machine.
    [[nodiscard]] Action action(Change change) const {
        return action(&Console::change, std::move(change));
    }
    /// An action that moves a knob by a notch, or a switch to its other side.
    [[nodiscard]] Action turn_knob(const Knob& knob, int direction = 1) const {
        return [&target = console, &knob, direction] { target.turn_knob(knob, direction); };
    }
};

} // namespace mark1::ui
