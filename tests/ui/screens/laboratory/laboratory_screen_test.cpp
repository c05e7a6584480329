#include "layout_check.hpp"

#include "mark1/ui/screens/laboratory/screen.hpp"

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;

TEST_CASE("Every experiment lays out cleanly, in every language", "[ui]") {
    Console console(Session::for_set(CardSource::bundled("bars")));
    Preferences preferences;
    SlicedRunner runner;
    LaboratoryScreen screen(console, preferences, runner, 2);
    std::deque<LayoutCheck> layouts;
    for (const char* language : {"en", "sv", "sk"}) {
        layouts.emplace_back(PixelSize{1024, 768}, language);
        layouts.emplace_back(PixelSize{1920, 1080}, language);
    }
    const auto check = [&] {
        for (const bool finished : {false, true}) {
            for (LayoutCheck& layout : layouts) {
                CAPTURE(screen.laboratory().experiment()->name, layout.preferences.language,
                        finished);
                layout.check(screen);
            }
            finish(screen.laboratory(), runner);
        }
        CHECK(screen.laboratory().results().value().complete());
    };
    for (const Experiment& experiment : experiment_list()) {
        screen.laboratory().open(experiment);
        check();
    }
    for (int knob = 1; knob < size_of(knobs()); ++knob) {
        screen.laboratory().turn_sweep(1);
        check();
    }
}
