#pragma once

#include "mark1/exhibit/console/console.hpp"
#include "mark1/ui/paint/picture_cache.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// What the user has opened and picked. None of it affects the machine.
struct View {
    enum class Bay : std::uint8_t { dials, why, map, mistakes, cards };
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

    Bay bay = Bay::dials;
    int page = 0;
    int bank = 0; ///< Which 512 of an enlarged machine's dials are shown.
    bool drawer_open = false;
    Tab tab = Tab::card;
    std::optional<int> unit;
    std::optional<int> cell;

    bool help = false;

    void show(Bay shown) {
        bay = shown;
        page = 0;
    }
    void toggle(Bay shown) { show(bay == shown ? Bay::dials : shown); }
    /// The drawer and the two inspectors share one place.
    void inspect(std::optional<int> picked_unit, std::optional<int> picked_cell) {
        unit = picked_unit;
        cell = picked_cell;
        drawer_open = false;
        bay = inspecting() ? Bay::dials : bay;
    }
    void toggle_drawer() {
        const bool was_open = drawer_open;
        inspect({}, {});
        drawer_open = !was_open;
    }
    /// For a machine that has been given fewer units.
    void forget_units_from(int count) { unit = unit >= count ? std::nullopt : unit; }
    [[nodiscard]] bool inspecting() const { return unit || cell; }
};

/// All that a panel needs. It draws what it finds here, and its controls call the console.
struct Scene : Surface {
    Console& console;
    View& view;
    PictureCache& pictures;
    const Machine& machine; ///< The console's machine in view, for this frame only.

    [[nodiscard]] const Session& session() const { return console.session(); }
    [[nodiscard]] const Learner& learner() const { return session().learner; }
    [[nodiscard]] Argument class_name(int label) const { return named(learner().classes[label]); }

    /// An action that calls one of the console's or the view's methods.
    template <typename Result, typename... Parameters, typename... Arguments>
    [[nodiscard]] Action action(Result (Console::*method)(Parameters...),
                                Arguments... arguments) const {
        return std::bind_front(method, &console, arguments...);
    }
    template <typename... Parameters, typename... Arguments>
    [[nodiscard]] Action action(void (View::*method)(Parameters...), Arguments... arguments) const {
        return std::bind_front(method, &view, arguments...);
    }
};

} // namespace mark1::ui
