#pragma once

#include "mark1/exhibit/pictogram.hpp"
#include "mark1/exhibit/room/story.hpp"
#include "mark1/files/pictures/raster.hpp"
#include "mark1/learning/cards.hpp"

#include <functional>

namespace mark1 {

struct KioskKey {
    std::string id;
    Message label;
    Pictogram pictogram = Pictogram::none;
    std::function<void()> press = nullptr; ///< None while it cannot be pressed.
    bool lit = false;                      ///< It is the next step, or it is chosen.
    std::optional<Card> icon{};            ///< In place of the pictogram.
};

/// One of the things that the machine is to tell apart.
struct ThingInView {
    Message name;
    std::optional<Card> icon;     ///< A visitor's own thing has none until they have drawn it.
    std::vector<Card> examples{}; ///< Those that this visitor has taught.
    bool wanted = false;          ///< It is the one to draw.
};

/// What the visitor is told and asked just now.
struct Prompt {
    enum class Layout : std::uint8_t { attract, drawing, choice, page, inside, pin, staff };

    Layout layout;
    Message caption;
    std::vector<KioskKey> keys{};
    std::vector<ThingInView> things{};

    Message text{};
    std::optional<StoryPicture> picture{};
    std::shared_ptr<const Raster> photo{};
    int page = 0; ///< From 0, if it is one of several.
    int pages = 0;
    bool shows_sum = false;
};

} // namespace mark1
