#include "mark1/cli/commands.hpp"
#include "mark1/cli/picture_input.hpp"
#include "mark1/cli/report.hpp"
#include "mark1/cli/shared_options.hpp"
#include "mark1/files/saves/json_field.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace mark1::cli {
namespace {

void declare_show(Arguments& arguments) {
    arguments.flag("plain", "no tidying, no framing and no evening of strokes");
    declare_sheet(arguments);
    declare_invert(arguments);
    declare_json(arguments);
}

int show(const Arguments& arguments, Streams streams) {
    Settings settings;
    if (arguments.has("plain")) {
        settings.make_plain();
    }
    const SeenPicture picture = see_picture(arguments.operands().front(), settings, arguments);
    if (!picture.remark.empty()) {
        complain(streams.err, picture.remark);
    }
    Json results = Json::array();
    std::string report;
    for (const SeenDrawing& drawing : picture.seen) {
        const auto lines = drawing.retina.lines();
        results.push_back({{"retina", lines}});
        drawing.add_place_to(results.back());
        if (drawing.box) {
            report += (report.empty() ? "" : "\n") + drawing.where() + ":\n";
        }
        for (const std::string& line : lines) {
            report += line + '\n';
        }
    }
    if (arguments.has("json")) {
        report = json_text(arguments.has("sheet") ? Json{{"results", results}} : results.front());
    }
    streams.out << report;
    return 0;
}

} // namespace

Command show_command() {
    return {"show", "PICTURE", "print what the retina sees", 1, 1, declare_show, show};
}

} // namespace mark1::cli
