// The real window's frame times, start-up, idle load and memory. Run it under Xvfb:
//   xvfb-run -s "-screen 0 1920x1080x24" build/bench_frames

#include "kiosk_fixtures.hpp"

#include "mark1/hosts/desktop/window.hpp"
#include "mark1/ui/screens/console/screen.hpp"
#include "mark1/ui/screens/kiosk/screen.hpp"
#include "mark1/ui/screens/laboratory/screen.hpp"
#include "mark1/ui/screens/lessons/screen.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <ctime>
#include <iomanip>
#include <iostream>

using namespace mark1;
using namespace std::chrono_literals;
using std::chrono::steady_clock;

namespace {

double milliseconds_since(steady_clock::time_point start) {
    return std::chrono::duration<double, std::milli>(steady_clock::now() - start).count();
}

long peak_megabytes(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return usage.ru_maxrss / 1024;
}

long empty_window_megabytes() {
    if (fork() == 0) {
        sf::RenderWindow window(sf::VideoMode::getDesktopMode(), "");
        window.clear();
        window.display();
        _exit(0);
    }
    wait(nullptr);
    return peak_megabytes(RUSAGE_CHILDREN);
}

void time_frames(const char* name, ui::Window& window, ui::Screen& screen,
                 const std::function<void(int)>& before_frame) {
    constexpr int frames = 400;
    std::vector<double> times;
    for (int frame = 0; size_of(times) < frames; ++frame) {
        const auto start = steady_clock::now();
        before_frame(frame);
        // Frames in which nothing changes cost nothing, and would flatter the figure.
        if (window.frame(screen)) {
            times.push_back(milliseconds_since(start));
        }
        window.pace();
    }
    std::ranges::sort(times);
    std::cout << name << ": median " << times[frames / 2] << " ms, 95% within "
              << times[frames * 95 / 100] << " ms\n";
}

/// A point is picked up every half second, and dragged round the playground.
void time_dragging(ui::Window& window, ui::Preferences& preferences, int points) {
    const fixtures::Scratch scratch;
    Random random(1, Stream::order);
    std::string table = "x,y,class\n";
    for (int point = 0; point < points; ++point) {
        const int x = random.below(1000);
        table += std::to_string(x) + ',' + std::to_string(random.below(1000)) +
                 (x < 500 ? ",a\n" : ",b\n");
    }
    ui::LessonScreen screen(preferences, TaskRunner::at_once());
    screen.open(*std::ranges::find(lesson_list(), "learning-rule", &LessonEntry::name));
    LessonNavigator& navigator = screen.navigator();
    navigator.go_by(navigator.player()->step_count() - 1);
    navigator.choose_table();
    navigator.table_picker()->name = scratch.write("points.csv", table);
    navigator.open_chosen_table();
    navigator.advance({});
    window.refresh();
    window.frame(screen);
    const ui::Rect plane = screen.controls().find("figure 0")->area;
    const std::string name = "Dragging among " + std::to_string(points) + " points (target 20)";
    time_frames(name.c_str(), window, screen, [&](int frame) {
        const Point at = ui::towards(plane.centre(), ui::real(frame * 5), plane.height / 3);
        if (frame % 30 == 0) {
            screen.controls().release();
            screen.press(at);
        }
        screen.controls().move(at);
        window.refresh();
    });
}

void time_laboratory(ui::Window& window, ui::Preferences& preferences) {
    Console console(Session::usual());
    SlicedRunner runner;
    ui::LaboratoryScreen screen(console, preferences, runner);
    time_frames("The laboratory at work", window, screen, [&, next = 0](int /*frame*/) mutable {
        runner.work_for(std::chrono::milliseconds{8});
        if (!screen.laboratory().busy()) {
            screen.laboratory().open(experiment_list()[next++ % experiment_list().size()]);
        }
    });
}

/// In percent of one core.
double load(ui::Window& window, ui::Screen& screen, std::chrono::seconds time) {
    const auto start = steady_clock::now();
    const std::clock_t used = std::clock();
    while (steady_clock::now() < start + time) {
        window.frame(screen);
        window.pace();
    }
    return 1e5 * static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC /
           milliseconds_since(start);
}

void time_kiosk(ui::Window& window, ui::Preferences& preferences) {
    Kiosk kiosk(fixtures::exhibit_settings(), DailyCounts());
    ui::KioskScreen screen(kiosk, preferences);
    window.refresh();
    std::cout << "Kiosk, playing itself: " << load(window, screen, 30s) << "% of a core\n";

    time_frames("Kiosk, a visit (target 20)", window, screen, [&, drawn = 0](int frame) mutable {
        const auto keys = kiosk.prompt().keys;
        kiosk.touch();
        if (KioskMachine* kiosk_machine = kiosk.open_pad();
            kiosk_machine != nullptr && drawn < 60) {
            const Point at =
                ui::towards({0.5F, 0.5F}, ui::real(drawn * 6), 0.2F + ui::real(frame % 7) / 200);
            drawn++ == 0 ? kiosk_machine->press(at) : kiosk_machine->drag(at);
        } else if (!keys.empty() && frame % 30 == 0) {
            drawn = 0;
            const std::array<std::string_view, 6> route{"teach it", "thing circle", "thing star",
                                                        "done",     "yes",          "menu"};
            const auto next = std::ranges::find_if(keys, [&](const KioskKey& key) {
                return std::ranges::count(route, key.id) > 0 &&
                       !(key.lit && key.id == "thing circle");
            });
            if (next != keys.end()) {
                next->press();
            }
        }
        window.refresh();
    });
}

} // namespace

int main() {
    const long empty = empty_window_megabytes();
    const auto start = steady_clock::now();
    Console console(Session::usual());
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    ui::Preferences preferences;
    ui::Window window(
        {ui::PixelSize{static_cast<int>(desktop.width), static_cast<int>(desktop.height)}},
        preferences);
    ui::ConsoleScreen screen(console, preferences);
    window.frame(screen);
    std::cout << std::unitbuf << std::fixed << std::setprecision(1)
              << "First frame: " << milliseconds_since(start) << " ms (target 500)\n";
    std::cout << "Idle: " << load(window, screen, 6s) << "% of a core (target 3)\n";

    const auto keep_training = [&](int /*frame*/) {
        if (!console.practising()) {
            console.forget_all();
            console.toggle_practice();
        }
    };
    time_frames("Motors at 1x (target 20)", window, screen, keep_training);
    time_frames("Drawing", window, screen, [&](int frame) {
        const Point at =
            ui::towards({0.5F, 0.5F}, ui::real(frame * 7), 0.1F + ui::real(frame % 90) / 300);
        if (frame % 90 == 0) {
            console.clear_pad();
            console.press_pen(at);
        }
        console.drag_pen(at);
        window.refresh();
    });
    console.lift_pen();
    console.choose_set(CardSource::bundled("doodles"));
    console.set_speed(Speed::tenfold);
    time_frames("Eight classes at 10x", window, screen, keep_training);
    console.set_speed(Speed::max);
    time_frames("Eight classes at max", window, screen, keep_training);
    std::cout << "Memory beyond an empty window: " << peak_megabytes(RUSAGE_SELF) - empty
              << " MB (target 100)\n";
    console.adjust(knob_named("replug"), 1);
    time_frames("Re-plugging at max", window, screen, keep_training);
    console.adjust(knob_named("replug"), 0);
    console.adjust(knob_named("a-units"), 65'536);
    time_frames("65,536 A-units at max", window, screen, keep_training);
    time_laboratory(window, preferences);
    time_dragging(window, preferences, 20);
    time_dragging(window, preferences, 10'000);
    time_kiosk(window, preferences);
}
