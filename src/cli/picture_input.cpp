#include "mark1/cli/picture_input.hpp"

#include "mark1/files/sets.hpp"
#include "mark1/files/sets/picture_file.hpp"
#include "mark1/support/size_of.hpp"

#include <nlohmann/json.hpp>

namespace mark1::cli {
namespace {

std::string remark_on(const Path& path, int drawings, bool on_paper) {
    if (drawings == 0) {
        return path.string() + ": no ink was found in it";
    }
    if (drawings > 1) {
        return path.string() + ": seems to hold " + std::to_string(drawings) +
               " drawings, which were taken as one. Add --sheet to take them one by one";
    }
    return on_paper ? std::string()
                    : path.string() + ": no paper was found in it, so all that differs from its "
                                      "usual colour was taken for ink";
}

} // namespace

std::string SeenDrawing::where() const {
    return "row " + std::to_string(row) + ", drawing " + std::to_string(place);
}

void SeenDrawing::add_place_to(Json& result) const {
    if (box) {
        result["box"] = {
            {"left", box->left}, {"top", box->top}, {"width", box->width}, {"height", box->height}};
        result["row"] = row;
    }
}

SeenPicture see_picture(const Path& path, const Settings& settings, const Arguments& arguments) {
    const auto retina_of = [&](Picture ink) {
        return settings.aids.camera()
            .expose(arguments.has("invert") ? inverted(std::move(ink)) : std::move(ink))
            .retina;
    };
    const FileContents file = read_file_in_steps(path).finish();
    SeenPicture picture;
    if (!arguments.has("sheet") || is_pattern_file(path)) {
        InkFound found = examine_file(file, tidying_for(settings));
        picture.seen.push_back({retina_of(std::move(found.ink))});
        // Small drawings run together in the reduced picture, so they are counted as --sheet would.
        picture.drawings = found.drawings > 1 ? std::max(1, size_of(cut_sheet_file(file).finish()))
                                              : found.drawings;
        picture.remark = remark_on(path, picture.drawings, found.on_paper);
        return picture;
    }
    for (Drawing& drawing : cut_sheet_file(file).finish()) {
        const bool same_row = !picture.seen.empty() && picture.seen.back().row == drawing.row + 1;
        picture.seen.push_back({retina_of(std::move(drawing.ink)), drawing.box, drawing.row + 1,
                                same_row ? picture.seen.back().place + 1 : 1});
    }
    picture.drawings = size_of(picture.seen);
    if (picture.seen.empty()) {
        picture.remark = path.string() + ": no drawings were found in it";
    }
    return picture;
}

} // namespace mark1::cli
