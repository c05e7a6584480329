#include "mark1/ui/screens/console/snapshot.hpp"

#include "mark1/exhibit/console/narration.hpp"
#include "mark1/ui/paint/framebuffer.hpp"
#include "mark1/ui/screens/console/panels.hpp"

namespace mark1::ui {
namespace {

struct ConsoleSnapshot {
    explicit ConsoleSnapshot(const std::string& language)
        : catalogue(Catalogue::or_bundled(language)) {}

    /// The panels and the sentence, without the keys that are only for the window.
    Raster take(Console& console, int width) {
        const PixelSize size{width, width * 9 / 16};
        const Machine machine = console.machine_in_view();
        Controls controls;
        View view;
        pictures.sweep();
        canvas.begin(size);
        Rect area = draw_backdrop(canvas);
        title_bar(canvas, area.cut_top(theme::top_bar_height),
                  message("Cornell Aeronautical Laboratory, 1960"));
        canvas.text(area.cut_bottom(80), narrate(console, machine), theme::sentence);
        draw_panels({canvas, controls}, area, console, view, pictures);
        framebuffer.update(canvas.shapes(), size);
        return framebuffer.raster();
    }

    Catalogue catalogue;
    Typesetter typesetter;
    Canvas canvas{typesetter, catalogue};
    Framebuffer framebuffer{typesetter};
    PictureCache pictures;
};

} // namespace

TakeSnapshot console_snapshots(const std::string& language) {
    // The fonts are loaded only if a picture is asked for.
    return [language, maker = std::make_shared<std::optional<ConsoleSnapshot>>()](Console& console,
                                                                                  int width) {
        return (*maker ? **maker : maker->emplace(language)).take(console, width);
    };
}

} // namespace mark1::ui
