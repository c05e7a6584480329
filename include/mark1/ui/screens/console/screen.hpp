#pragma once

#include "mark1/exhibit/documents/file_dialog.hpp"
#include "mark1/exhibit/pupils/pupil_comparison.hpp"
#include "mark1/ui/screens/console/scene.hpp"
#include "mark1/ui/screens/screen.hpp"

namespace mark1::ui {

/// The console's whole screen: its layout, its shortcuts, and its files.
class ConsoleScreen final : public Screen {
public:
    /// `autosaves` is the folder of earlier work.
    ConsoleScreen(Console& console, Preferences& preferences, const Path& autosaves = {});

    void draw(Canvas& canvas) override;
    bool advance(RealTime time) override;
    [[nodiscard]] SoundState sound() const override;
    [[nodiscard]] Point least_size() const override { return Canvas::size_for(window()); }

    [[nodiscard]] View& view() { return view_; }
    [[nodiscard]] LiveCard& live_card() { return live_card_; }
    [[nodiscard]] FileDialog& file_dialog() { return file_dialog_; }

private:
    void command(Key key) override;
    void shortcut(char32_t letter) override;
    void escape();
    [[nodiscard]] bool asks_something() const {
        return file_dialog_.step() != FileDialog::Step::closed || console_.renaming() ||
               view_.joining || pupils_;
    }
    void draw_top_bar(const Scene& scene, Rect bar);
    void lessons_key(const Scene& scene, Rect area);
    [[nodiscard]] Action leaving_menu(Action action);
    [[nodiscard]] Action compare_pupils();
    void draw_program_keys(const Scene& scene, const Grid& keys);
    void draw_sentence(const Scene& scene, Rect bar);

    Console& console_;
    Preferences& preferences_;
    View view_;
    PictureCache pictures_;
    UnseenTest unseen_test_;
    std::optional<PupilComparison> pupils_; ///< While it is on screen.
    FileDialog file_dialog_;
    LiveCard live_card_{console_};
    std::optional<Path> last_work_;
};

} // namespace mark1::ui
