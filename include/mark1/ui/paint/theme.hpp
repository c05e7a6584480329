#pragma once

#include <array>
#include <cstdint>

namespace mark1::ui {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    [[nodiscard]] constexpr Colour faded(float share) const {
        return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * share)};
    }
    /// Goes `share` of the way to `other`.
    [[nodiscard]] constexpr Colour mixed(Colour other, float share) const {
        const auto mix = [share](float from, float to) {
            return static_cast<std::uint8_t>(from + (to - from) * share);
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue),
                mix(alpha, other.alpha)};
    }
};

enum class Font : std::uint8_t { plain, strong, heading };
enum class Align : std::uint8_t { left, centre, right };

/// A screen reader announces the answer and the running sentence whenever they change.
enum class TextRole : std::uint8_t { plain, answer, sentence };

struct TextStyle {
    Font font;
    float size;
    Colour colour;
    Align align = Align::centre;
    TextRole role = TextRole::plain;

    [[nodiscard]] constexpr TextStyle in(Colour other) const {
        return {font, size, other, align, role};
    }
    [[nodiscard]] constexpr TextStyle sized(float other) const {
        return {font, other, colour, align, role};
    }
    [[nodiscard]] constexpr TextStyle left() const {
        return {font, size, colour, Align::left, role};
    }
    [[nodiscard]] constexpr TextStyle right() const {
        return {font, size, colour, Align::right, role};
    }
    [[nodiscard]] constexpr TextStyle announced() const {
        return {font, size, colour, align, TextRole::sentence};
    }
};

/// Lengths are in layout units: a 1920x1080 window is 1440x810 of them.
namespace theme {

constexpr Colour white{255, 255, 255};
constexpr Colour black{0, 0, 0};
constexpr Colour backdrop{24, 27, 30};
constexpr Colour panel_top{209, 213, 201};
constexpr Colour panel_bottom{174, 181, 169};
constexpr Colour well{16, 17, 19};
constexpr Colour rim{84, 89, 86};
constexpr Colour board{31, 34, 37};
constexpr Colour rule{52, 56, 60};
constexpr Colour paper{244, 240, 226};
constexpr Colour paper_rule{208, 203, 184};
constexpr Colour print{31, 34, 37};
constexpr Colour soft_print{72, 77, 76};
constexpr Colour chalk{246, 243, 232};
constexpr Colour soft_chalk{178, 182, 180};
constexpr Colour key_top{68, 73, 78};
constexpr Colour key_bottom{37, 40, 44};
constexpr Colour lit_key_top{255, 194, 106};
constexpr Colour lit_key_bottom{240, 140, 34};
constexpr Colour neon{255, 138, 40};
constexpr Colour glow{255, 217, 136};
constexpr Colour needle{182, 58, 24};
constexpr Colour tick{34, 122, 64};
constexpr Colour fault{255, 96, 84};
constexpr Colour moved_wire(bool plugged_in) {
    return plugged_in ? white : fault;
}
constexpr Colour second_pen{28, 104, 178};
constexpr Colour lemon{255, 220, 70};
constexpr Colour knob{84, 88, 95};
constexpr Colour positive{240, 200, 110};
constexpr Colour negative{96, 176, 240};

// The room. Its colours are ours: the photographs are black and white.
constexpr Colour wall_top{17, 21, 24};
constexpr Colour wall_bottom{40, 52, 54};
constexpr Colour floor_top{47, 44, 38};
constexpr Colour cabinet{74, 86, 80};
constexpr Colour plinth{146, 157, 143};
constexpr Colour wood{150, 108, 62};
constexpr Colour dark_wood{88, 62, 36};
constexpr Colour brass{240, 205, 115};
constexpr Colour dark_brass{168, 122, 44};
constexpr Colour steel{214, 220, 226};
constexpr Colour dark_steel{84, 92, 102};
constexpr Colour copper{206, 116, 62};
constexpr Colour skin{232, 190, 156};

constexpr std::array<Colour, 8> classes{negative,        positive,        {120, 205, 150},
                                        {232, 140, 170}, {180, 160, 240}, {245, 150, 90},
                                        {110, 215, 215}, {205, 205, 200}};

constexpr TextStyle title{Font::heading, 30, chalk, Align::left};
constexpr TextStyle heading{Font::heading, 19, print, Align::left};
constexpr TextStyle sentence{Font::plain, 24, chalk};
constexpr TextStyle answer{Font::strong, 36, glow, Align::centre, TextRole::answer};
constexpr TextStyle key{Font::strong, 15.5F, chalk};
constexpr TextStyle big_key{Font::strong, 21, chalk};
constexpr TextStyle label{Font::plain, 15, print};
constexpr TextStyle strong_label{Font::strong, 15.5F, print};
constexpr TextStyle body{Font::plain, 15, chalk, Align::left};
constexpr TextStyle caption{Font::plain, 14, soft_chalk, Align::left};
constexpr TextStyle lesson_text{Font::plain, 26, print, Align::left};
constexpr TextStyle lesson_label{Font::strong, 21, chalk};
constexpr TextStyle fine{Font::plain, 13, soft_print};

constexpr float gap = 9;
constexpr float seam = 7;
constexpr float top_bar_height = 63;
constexpr float padding = 16;
constexpr float corner = 7;
constexpr float key_height = 42;
/// The least side of a key in the narrow layouts: 40 pixels on a phone that is 360 wide.
constexpr float finger = 44;
constexpr float narrow_gap = 5;
constexpr float narrow_padding = 8;
constexpr float line_height = 22;
constexpr float heading_height = 46;

} // namespace theme

} // namespace mark1::ui
