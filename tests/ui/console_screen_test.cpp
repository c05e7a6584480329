#include "layout_check.hpp"
#include "photos.hpp"
#include "scripted_webcam.hpp"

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

struct LaidOutConsole : LayoutCheck {
    explicit LaidOutConsole(PixelSize window, const std::string& language = "en")
        : LayoutCheck(window, language) {}

    Console console = Console(Session::usual());
    ConsoleScreen screen{console, preferences};

    void draw() { screen.lay_out(canvas, size); }
    void check_layout() { check(screen); }
};

} // namespace

TEST_CASE("No text is cut short, overlaps or leaves the screen, in any view at any size", "[ui]") {
    const PixelSize size =
        GENERATE(PixelSize{1024, 768}, PixelSize{1920, 1080}, PixelSize{3840, 2160});
    const std::string language = GENERATE("en", "sv", "sk");
    LaidOutConsole laid_out(size, language);
    const std::string set = GENERATE("", "doodles", "letters", "digits");
    CAPTURE(size.width, language, set);
    laid_out.check_layout();
    if (!set.empty()) {
        laid_out.console.change(changes::choose_set(set));
    }
    if (set == "digits") {
        for (const auto& [knob, value] : {std::pair{"coding", 1},
                                          {"a-units", 16'384},
                                          {"wiring", 2},
                                          {"training", 2},
                                          {"jammed-motors", Percent::whole}}) {
            fixtures::set_knob(laid_out.console, knob_named(knob), value);
            laid_out.check_layout();
        }
    }
    laid_out.console.toggle_practice();
    laid_out.console.advance(30s);
    View& view = laid_out.screen.view();
    for (int place = 0; place <= static_cast<int>(View::Tab::faults); ++place) {
        view.drawer_open = true;
        view.tab = static_cast<View::Tab>(place);
        view.show(static_cast<MiddleView>(place % 6));
        laid_out.check_layout();
    }
    view.inspect(300, {});
    laid_out.check_layout();
    view.inspect({}, 210);
    laid_out.check_layout();
    view.help = true;
    laid_out.check_layout();
    view.help = false;
    laid_out.screen.file_dialog().open_menu();
    laid_out.check_layout();
    const Scratch scratch;
    scratch.write("machine.json", "");
    FileDialog& file_dialog = laid_out.screen.file_dialog();
    file_dialog.begin(Output::machine);
    file_dialog.picker().enter(scratch / "");
    laid_out.check_layout();
    file_dialog.accept();
    laid_out.check_layout();
    file_dialog.read(Input::machine, scratch / "gone.json");
    for (laid_out.check_layout(); file_dialog.step() == FileDialog::Step::working;) {
        file_dialog.poll();
    }
    laid_out.check_layout();
}

TEST_CASE("The camera, a photo and a page of drawings are laid out whole", "[ui]") {
    ScriptedWebcams webcams{.cameras = GENERATE(1, 2)};
    LaidOutConsole laid_out(
        GENERATE(PixelSize{1024, 768}, PixelSize{360, 620}, PixelSize{390, 844}),
        GENERATE("en", "sv", "sk"));
    CAPTURE(laid_out.size.width, laid_out.preferences.language);
    const auto check_after_two_frames = [&] {
        laid_out.screen.advance(20ms);
        laid_out.screen.advance(20ms);
        laid_out.check_layout();
    };
    laid_out.screen.live_card().feed().open_webcam = webcams.opener();
    laid_out.screen.live_card().toggle();
    check_after_two_frames();
    static const Raster photo = photo_of(drawn(circle()), 1);
    webcams.in_view = photo;
    check_after_two_frames();
    webcams.trouble = Webcam::Trouble::unsafe_address;
    check_after_two_frames();
    const Scratch scratch;
    for (const Input input : {Input::picture, Input::sheet}) {
        laid_out.screen.file_dialog().read(input, scratch.write("ring.pgm", pgm(drawn(circle()))));
        check_after_two_frames();
    }
    laid_out.screen.file_dialog().sheet().label("a ring");
    laid_out.check_layout();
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
    LaidOutConsole laid_out({1920, 1080});
    laid_out.screen.type(U'd');
    laid_out.draw();
    std::set<std::string> reached;
    for (std::size_t press = 0; press < laid_out.screen.controls().all().size(); ++press) {
        laid_out.screen.press(Key::tab);
        laid_out.draw();
        reached.insert(laid_out.screen.controls().focused()->id);
    }
    CHECK(size_of(reached) ==
          std::ranges::count(laid_out.screen.controls().all(), true, &Control::enabled));
}
