#include "layout_check.hpp"

#include "mark1/ui/screens/laboratory/screen.hpp"

using namespace mark1;
using namespace mark1::ui;
using namespace fixtures;

namespace {

struct LaboratoryLayout : LayoutCheck {
    using LayoutCheck::LayoutCheck;

    /// Checks each page, and that no text is too small. Returns all the words that were shown.
    std::string read(Screen& screen) {
        const bool phone = size.width < size.height;
        const int least_pixels = phone ? 11 : size.width * 12 / 1366;
        std::string words;
        for (int page = 0; page < (phone ? 3 : 1); ++page) {
            if (phone) {
                screen.lay_out(canvas, size);
                screen.press(screen.controls().find("page " + std::to_string(page))->area.centre());
                screen.controls().release();
            }
            check(screen);
            for (const Shape& shape : canvas.shapes()) {
                const auto* text = std::get_if<TextShape>(&shape.form);
                if (text != nullptr && text->size < least_pixels) {
                    FAIL_CHECK("“" << to_utf8(text->letters) << "” is too small");
                }
                pictures += static_cast<int>(std::holds_alternative<PictureShape>(shape.form));
            }
            for (const DrawnText& text : canvas.texts_in_front()) {
                words.append(text.words).append("\n");
            }
        }
        return words;
    }

    void check_finished(LaboratoryScreen& screen) {
        const Laboratory& laboratory = screen.laboratory();
        const Experiment& experiment = *laboratory.experiment();
        const Plan& plan = *laboratory.results().value().plan;
        const Finding& finding = laboratory.finding().value();
        pictures = 0;
        const std::string words = read(screen);
        CHECK(pictures >= 2);
        for (const Message& part : {experiment.question, experiment.method, experiment.known,
                                    plan.across, plan.up, finding.figures, finding.verdict()}) {
            CHECK((!part.english().empty() && words.find(catalogue(part)) != std::string::npos));
        }
    }

    int pictures = 0;
};

} // namespace

TEST_CASE("Every experiment is whole and legible, on every screen and in every language", "[ui]") {
    Console console(Session::for_set(CardSource::bundled("bars")));
    FileDialog file_dialog(console, nullptr, {});
    Preferences preferences;
    SlicedRunner runner;
    LaboratoryScreen screen(console, file_dialog, preferences, runner, 2);
    std::deque<LaboratoryLayout> layouts;
    for (const char* language : {"en", "sv", "sk"}) {
        for (const PixelSize size : {PixelSize{390, 844}, {1024, 768}, {1366, 768}, {1920, 1080}}) {
            layouts.emplace_back(size, language);
        }
    }
    const auto check = [&](bool finished) {
        for (LaboratoryLayout& layout : layouts) {
            CAPTURE(screen.laboratory().experiment()->name, layout.preferences.language,
                    layout.size.width, finished);
            finished ? layout.check_finished(screen) : layout.check(screen);
        }
    };
    for (const Experiment& experiment : experiment_list()) {
        screen.laboratory().open(experiment);
        check(false);
        finish(screen.laboratory(), runner);
        check(true);
    }
    screen.laboratory().open(*find_experiment("sweep"));
    for (int knob = 1; knob < size_of(knobs()); ++knob) {
        screen.laboratory().turn_sweep(1);
        finish(screen.laboratory(), runner);
        check(true);
    }
}
