#include "mark1/hosts/web/outline.hpp"

#include "mark1/files/text.hpp"

#include <nlohmann/json.hpp>

namespace mark1::web {

Json outline_of(App& app) {
    constexpr std::array control_roles{"key", "switch", "field", "surface"};
    constexpr std::array text_roles{"plain", "answer", "sentence"};
    const ui::Controls& controls = app.controls();
    const auto in_pixels = [scale = app.scale()](ui::Rect area) {
        return Json::array({std::lround(area.x * scale), std::lround(area.y * scale),
                            std::lround(area.width * scale), std::lround(area.height * scale)});
    };
    Json outline{{"controls", Json::array()}, {"texts", Json::array()}, {"typing", nullptr}};
    for (const ui::Control& control : controls.all()) {
        outline["controls"].push_back({{"id", control.id},
                                       {"area", in_pixels(control.area)},
                                       {"role", control_roles[static_cast<int>(control.role)]},
                                       {"label", control.label},
                                       {"lit", control.lit},
                                       {"enabled", control.enabled},
                                       {"takesFocus", control.takes_focus}});
    }
    for (const ui::DrawnText& text : app.texts()) {
        const auto is_its_label = [&](const ui::Control& control) {
            return control.label == text.words && control.area.holds(text.area.centre());
        };
        if (text.role != ui::TextRole::plain ||
            std::ranges::none_of(controls.all(), is_its_label)) {
            outline["texts"].push_back({{"words", text.words},
                                        {"area", in_pixels(text.area)},
                                        {"role", text_roles[static_cast<int>(text.role)]}});
        }
    }
    if (const ui::TextEntry* entry = controls.typing()) {
        outline["typing"] = {{"id", entry->id},
                             {"text", to_utf8(entry->letters)},
                             {"longest", entry->longest},
                             {"refused", entry->refused}};
    }
    return outline;
}

} // namespace mark1::web
