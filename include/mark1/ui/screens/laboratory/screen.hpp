#pragma once

#include "mark1/exhibit/documents/file_dialog.hpp"
#include "mark1/exhibit/laboratory/laboratory.hpp"
#include "mark1/ui/paint/picture_cache.hpp"
#include "mark1/ui/screens/screen.hpp"
#include "mark1/ui/widgets/widgets.hpp"

namespace mark1::ui {

/// The list of experiments, and one of them: its question, its cards, its plot and its finding.
class LaboratoryScreen final : public Screen {
public:
    LaboratoryScreen(Console& console, FileDialog& file_dialog, Preferences& preferences,
                     TaskRunner& runner, std::optional<int> wirings = std::nullopt)
        : file_dialog_(file_dialog), preferences_(preferences),
          laboratory_(console, runner, wirings) {}

    [[nodiscard]] Laboratory& laboratory() { return laboratory_; }

    void draw(Canvas& canvas) override;
    bool advance(RealTime time) override;
    [[nodiscard]] Point least_size() const override { return Canvas::size_for(window()); }

private:
    /// A narrow window shows one at a time.
    enum class Page : std::uint8_t { question, plot, answer };

    void command(Key key) override;
    void shortcut(char32_t /*letter*/) override {}
    void open_next(int places_on);
    void save(const Message& heading, const char* extension, std::string bytes);

    void draw_list(Surface surface, Rect area);
    void draw_wide(Surface surface, Rect area, const Experiment& experiment);
    void draw_narrow(Surface surface, Rect area, const Experiment& experiment);
    void draw_page_keys(Surface surface, Rect area);
    void draw_method(Surface surface, Rect area, const Experiment& experiment);
    void draw_plot(Surface surface, Rect area);
    void draw_finding(Canvas& canvas, Rect area);
    void draw_comparison(Canvas& canvas, Rect area, const Experiment& experiment);
    void draw_run_key(Surface surface, Rect area);
    void draw_load_key(Surface surface, Rect area);
    void draw_save_keys(Surface surface, Rect area);
    void draw_news(Canvas& canvas, Rect area);

    FileDialog& file_dialog_;
    Preferences& preferences_;
    Laboratory laboratory_;
    PictureCache pictures_;
    Page page_ = Page::question;
    std::optional<Message> news_; ///< That a file was saved.
    RealTime news_left_{};
};

} // namespace mark1::ui
