// The real window's frame times, start-up, idle load and memory. Run it under Xvfb:
//   xvfb-run -s "-screen 0 1920x1080x24" build/bench_frames [kiosk|max]

#include "app_driver.hpp"
#include "kiosk_fixtures.hpp"
#include "timing.hpp"

#include "mark1/hosts/desktop/thread_runner.hpp"
#include "mark1/hosts/desktop/window.hpp"

#include <SFML/Window/Window.hpp>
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

long peak_megabytes(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return usage.ru_maxrss / 1024;
}

long empty_window_megabytes() {
    if (fork() == 0) {
        sf::Window window(sf::VideoMode::getDesktopMode(), "");
        _exit(0);
    }
    wait(nullptr);
    return peak_megabytes(RUSAGE_CHILDREN);
}

void time_frames(const char* name, desktop::Window& window,
                 const std::function<void(int)>& before_frame) {
    constexpr int frames = 400;
    std::vector<double> times;
    for (int frame = 0; size_of(times) < frames; ++frame) {
        const auto start = steady_clock::now();
        before_frame(frame);
        // Frames in which nothing changes cost nothing, and would flatter the figure.
        if (window.frame()) {
            times.push_back(milliseconds_since(start));
        }
        window.pace();
    }
    std::ranges::sort(times);
    std::cout << name << ": median " << times[frames / 2] << " ms, 95% within "
              << times[frames * 95 / 100] << " ms\n";
}

/// A point is picked up every half second, and dragged round the playground.
void time_dragging(desktop::Window& window, fixtures::AppDriver& driver, int points) {
    Random random(1, Stream::order);
    std::string table = "x,y,class\n";
    for (int point = 0; point < points; ++point) {
        const int x = random.below(1000);
        table += std::to_string(x) + ',' + std::to_string(random.below(1000)) +
                 (x < 500 ? ",a\n" : ",b\n");
    }
    ui::LessonScreen& screen = driver.app.console_mode().lessons();
    screen.open(*std::ranges::find(lesson_list(), "learning-rule", &LessonEntry::name));
    LessonNavigator& navigator = screen.navigator();
    navigator.go_by(navigator.player()->step_count() - 1);
    navigator.choose_table();
    navigator.table_picker()->name = driver.scratch.write("points.csv", table);
    navigator.open_chosen_table();
    driver.pass_until([&] {
        window.pace();
        return driver.find("figure 0") != nullptr;
    });
    const ui::Rect plane = driver.find("figure 0")->area;
    const std::string name = "Dragging among " + std::to_string(points) + " points (target 20)";
    time_frames(name.c_str(), window, [&](int frame) {
        const Point at =
            ui::towards(plane.centre(), ui::real(frame * 5), plane.height / 3) * driver.app.scale();
        if (frame % 30 == 0) {
            driver.app.pointer_up();
            driver.app.pointer_down(at);
        }
        driver.app.pointer_move(at);
    });
}

void time_laboratory(desktop::Window& window, Laboratory& laboratory) {
    time_frames("The laboratory at work", window, [&, next = 0](int /*frame*/) mutable {
        if (!laboratory.busy()) {
            laboratory.open(experiment_list()[next++ % experiment_list().size()]);
        }
    });
    laboratory.stop();
}

/// In percent of one core.
double load(desktop::Window& window, std::chrono::seconds time) {
    const auto start = steady_clock::now();
    const std::clock_t used = std::clock();
    while (steady_clock::now() < start + time) {
        window.frame();
        window.pace();
    }
    return 1e5 * static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC /
           milliseconds_since(start);
}

void time_kiosk(TaskRunner& runner) {
    fixtures::AppDriver driver(KioskStart{fixtures::exhibit_settings()}, {.runner = &runner});
    desktop::Window window(driver.app, {.fullscreen = true});
    // One whole tour of the room.
    std::cout << "Kiosk, playing itself: " << load(window, 42s) << "% of a core (target 15)\n";

    Kiosk& kiosk = driver.app.kiosk();
    kiosk.touch();
    time_frames("Kiosk, a visit (target 20)", window, [&, drawn = 0](int frame) mutable {
        const auto keys = driver.app.kiosk().prompt().keys;
        kiosk.touch();
        if (kiosk.visit() && kiosk.visit()->takes_drawing() && drawn < 60) {
            const Point at =
                ui::towards({0.5F, 0.5F}, ui::real(drawn * 6), 0.2F + ui::real(frame % 7) / 200);
            drawn++ == 0 ? kiosk.press_pen(at) : kiosk.drag_pen(at);
            return;
        }
        drawn = 0;
        for (const KioskKey& key : keys) {
            if (key.id == "done" || key.id == "no" || key.id == "it was 3" || key.id == "again") {
                return key.press();
            }
        }
    });
    time_frames("Kiosk, nothing but glides (target 20)", window,
                [&, part = 0](int /*frame*/) mutable {
                    if (!kiosk.kiosk_machine().focus().gliding()) {
                        driver.app.kiosk().touch_room(static_cast<RoomPart>(++part % room_parts),
                                                      std::nullopt);
                    }
                });
}

void time_console(TaskRunner& runner, bool only_at_max) {
    const long empty = empty_window_megabytes();
    const auto start = steady_clock::now();
    fixtures::AppDriver driver(ConsoleStart{}, {.runner = &runner});
    desktop::Window window(driver.app, {.fullscreen = true});
    Console& console = driver.console();
    window.frame();
    std::cout << std::unitbuf << std::fixed << std::setprecision(1)
              << "First frame: " << milliseconds_since(start) << " ms (target 500)\n";
    std::cout << "Idle: " << load(window, 6s) << "% of a core (target 3)\n";

    const auto keep_training = [&](int /*frame*/) {
        if (!console.trains_itself()) {
            console.change(changes::forget_all());
            console.toggle_practice();
        }
    };
    if (!only_at_max) {
        time_frames("Motors at 1x (target 20)", window, keep_training);
        time_frames("Drawing", window, [&](int frame) {
            const Point at = driver.pixel_of("pad", ui::towards({0.5F, 0.5F}, ui::real(frame * 7),
                                                                0.1F + ui::real(frame % 90) / 300));
            if (frame % 90 == 0) {
                driver.type(U"c");
                driver.app.pointer_down(at);
            }
            driver.app.pointer_move(at);
        });
        driver.app.pointer_up();
        console.change(changes::choose_set("doodles"));
        console.set_speed(Speed::tenfold);
        time_frames("Eight classes at 10x", window, keep_training);
    }
    // So many cards that the training outlasts a frame.
    const CardSet doodles = read_bundled("doodles", Part::training);
    std::vector<Card> many;
    for (int copy = 0; copy < 50; ++copy) {
        many.insert(many.end(), doodles.cards.begin(), doodles.cards.end());
    }
    console.change(changes::replace(fixtures::session_with(doodles.classes, many), {}));
    const auto go_on_training = [&](int /*frame*/) {
        if (!console.busy()) {
            console.toggle_practice();
        }
    };
    console.set_speed(Speed::max);
    time_frames("Eight classes at max (target 20)", window, go_on_training);
    console.change(changes::forget_all());
    console.change(changes::choose_set("doodles"));
    std::cout << "Memory beyond an empty window: " << peak_megabytes(RUSAGE_SELF) - empty
              << " MB (target 100)\n";
    fixtures::set_knob(console, knob_named("replug"), 1);
    time_frames("Re-plugging at max", window, keep_training);
    fixtures::set_knob(console, knob_named("replug"), 0);
    fixtures::set_knob(console, knob_named("a-units"), 65'536);
    time_frames("65,536 A-units at max", window, keep_training);
    if (only_at_max) {
        return;
    }
    driver.press("laboratory");
    time_laboratory(window, driver.app.console_mode().laboratory());
    driver.press("console");
    driver.press("lessons");
    time_dragging(window, driver, 20);
    time_dragging(window, driver, 10'000);
}

} // namespace

int main(int count, char** words) {
    desktop::ThreadRunner runner;
    const std::string_view only = count > 1 ? words[1] : "";
    if (only != "kiosk") {
        time_console(runner, only == "max");
    }
    if (only != "max") {
        time_kiosk(runner);
    }
}
