#pragma once

#include "mark1/exhibit/documents/file_dialog.hpp"
#include "mark1/ui/screens/console/scene.hpp"

// What can lie over the panels.

namespace mark1::ui {

void draw_help(const Scene& scene);
void draw_renaming(const Scene& scene, const Console::Renaming& renaming);
void draw_joining(const Scene& scene, const std::vector<std::string>& picked);
void join_key(const Scene& scene, Rect area);
/// Its menu has a key that calls `compare_pupils`.
void draw_file_dialog(const Scene& scene, FileDialog& file_dialog, const Action& compare_pupils);
void draw_signing(Surface surface, FileDialog& file_dialog);
void draw_sheet_review(const Scene& scene, FileDialog& file_dialog);
void draw_earlier_work(Surface surface, PictureCache& pictures, FileDialog& file_dialog);

} // namespace mark1::ui
