#include "layout_check.hpp"

#include "mark1/files/text.hpp"
#include "mark1/ui/screens/console/screen.hpp"

#include "mark1/ui/screens/console/snapshot.hpp"

#include "catch.hpp"
#include <Magick++.h>

#include <set>

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

struct Stage : LayoutCheck {
    explicit Stage(PixelSize window, const std::string& language = "en")
        : LayoutCheck(window, language) {}

    Console console = Console(Session::usual());
    ConsoleScreen screen{console, preferences};

    void draw() { screen.lay_out(canvas, size); }
    void check_layout() { check(screen); }

    /// One thing that a person might do, however senseless.
    void fidget(Random& random) {
        const auto share = [&] {
            return Point{real(random.below(100)), real(random.below(100))} * 0.01F;
        };
        const auto& controls = screen.controls().all();
        const Rect area = controls[random.below(size_of(controls))].area;
        const int choice = random.below(10);
        if (choice < 5) {
            screen.press(area.at(share()));
            draw();
            screen.controls().move(area.at(share() * 1.3F));
            screen.controls().release();
        } else if (choice < 7) {
            screen.type(U"123 cenlrktpszwdé"[random.below(17)]);
        } else if (choice < 8) {
            screen.press(static_cast<Key>(random.below(static_cast<int>(Key::undo) + 1)));
        } else {
            console.advance(RealTime{1ms} * random.below(1500));
        }
        // It must not write files.
        screen.file_dialog().close();
        draw();
    }
};

} // namespace

TEST_CASE("No text is cut short, overlaps or leaves the screen, in any view at any size", "[ui]") {
    const PixelSize size =
        GENERATE(PixelSize{1024, 768}, PixelSize{1920, 1080}, PixelSize{3840, 2160});
    const std::string language = GENERATE("en", "sv", "sk");
    Stage stage(size, language);
    const std::string set = GENERATE("", "doodles", "letters", "digits");
    CAPTURE(size.width, language, set);
    stage.check_layout();
    if (!set.empty()) {
        stage.console.change(changes::choose_set(set));
    }
    if (set == "digits") {
        for (const auto& [knob, value] : {std::pair{"coding", 1},
                                          {"a-units", 16'384},
                                          {"wiring", 2},
                                          {"training", 2},
                                          {"jammed-motors", Percent::whole}}) {
            stage.console.set_knob(knob_named(knob), value);
            stage.check_layout();
        }
    }
    stage.console.toggle_practice();
    stage.console.advance(30s);
    View& view = stage.screen.view();
    for (int place = 0; place <= static_cast<int>(View::Tab::faults); ++place) {
        view.drawer_open = true;
        view.tab = static_cast<View::Tab>(place);
        view.show(static_cast<BayView>(place % 5));
        stage.check_layout();
    }
    view.inspect(300, {});
    stage.check_layout();
    view.inspect({}, 210);
    stage.check_layout();
    view.help = true;
    stage.check_layout();
    view.help = false;
    stage.screen.file_dialog().open_menu();
    stage.check_layout();
    const Scratch scratch;
    scratch.write("machine.json", "");
    FileDialog& file_dialog = stage.screen.file_dialog();
    file_dialog.begin(Output::machine);
    file_dialog.picker().enter(scratch / "");
    stage.check_layout();
    file_dialog.accept();
    stage.check_layout();
    file_dialog.read(Input::machine, scratch / "gone.json");
    for (stage.check_layout(); file_dialog.step() == FileDialog::Step::working;) {
        file_dialog.poll();
    }
    stage.check_layout();
}

TEST_CASE("The console is exported as a picture, and its training as a film", "[ui]") {
    const Console console(session_with({"o", "v"}, {card_of(circle(), 0), card_of(triangle(), 1)}));
    const Scratch scratch;
    const auto written = [&](Output output) {
        write_output(output, scratch / "file", console, console_snapshots("en")).finish();
        return read_file(scratch / "file");
    };
    const std::string png = written(Output::panel);
    CHECK(Magick::Image(Magick::Blob(png.data(), png.size())).columns() == 1920);

    const std::string gif = written(Output::film);
    std::vector<Magick::Image> frames;
    Magick::readImages(&frames, Magick::Blob(gif.data(), gif.size()));
    REQUIRE(frames.size() > 30);
    CHECK(frames[5].signature() != frames[10].signature());
}

TEST_CASE("Tab reaches every key", "[ui]") {
    Stage stage({1920, 1080});
    stage.screen.type(U'd');
    stage.draw();
    std::set<std::string> reached;
    for (std::size_t press = 0; press < stage.screen.controls().all().size(); ++press) {
        stage.screen.press(Key::tab);
        stage.draw();
        reached.insert(stage.screen.controls().focused()->id);
    }
    CHECK(size_of(reached) ==
          std::ranges::count(stage.screen.controls().all(), true, &Control::enabled));
}
