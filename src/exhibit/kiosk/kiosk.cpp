#include "mark1/exhibit/kiosk/kiosk.hpp"

#include "mark1/exhibit/lessons/history.hpp"

#include <algorithm>

namespace mark1 {

using namespace std::chrono_literals;

Kiosk::Kiosk(KioskSettings settings, DailyCounts counts, std::optional<Message> trouble)
    : settings_(std::move(settings)), classes_(settings_), counts_(std::move(counts)),
      trouble_(std::move(trouble)),
      attract_(settings_.pad_side), choices_{settings_.languages.front(), settings_.low_reach,
                                             settings_.large_text} {}

void Kiosk::reset() {
    if (visit_ && !staff_visit_) {
        counts_.count_visit(clock_.date, visit_->tested(), visit_->taught());
    }
    visit_.reset();
    attract_ = AttractLoop(settings_.pad_side);
    choices_ = {settings_.languages.front(), settings_.low_reach, settings_.large_text};
    staff_visit_ = false;
    open(Page::none);
}

void Kiosk::open(Page page) {
    page_ = page;
    leaf_ = 0;
    typed_.clear();
    corner_touches_ = 0;
    sound_test_ = false;
}

void Kiosk::touch() {
    idle_ = 0s;
    if (!visit_) {
        visit_.emplace(classes_);
    }
}

void Kiosk::touch_corner() {
    constexpr int touches_needed = 5;
    corner_touches_ = idle_ < 1s ? corner_touches_ + 1 : 1;
    touch();
    if (corner_touches_ >= touches_needed && !settings_.pin.empty() && page_ != Page::staff) {
        open(Page::pin);
    }
}

void Kiosk::advance(RealTime time) {
    locked_ = std::max<RealTime>(0s, locked_ - time);
    if (!visit_) {
        if (!dark() && settings_.plays_itself) {
            attract_.advance(time);
        }
        return;
    }
    idle_ += time;
    corner_touches_ = idle_ < 1s ? corner_touches_ : 0;
    visit_->advance(time);
    if (idle_ >= settings_.idle + still_there_time) {
        reset();
    }
}

std::optional<int> Kiosk::countdown() const {
    if (!visit_ || idle_ < settings_.idle) {
        return std::nullopt;
    }
    return static_cast<int>(
        std::chrono::ceil<std::chrono::seconds>(settings_.idle + still_there_time - idle_).count());
}

KioskMachine* Kiosk::open_pad() {
    return visit_ && visit_->takes_drawing() && page_ == Page::none && !countdown()
               ? &visit_->kiosk_machine()
               : nullptr;
}

Prompt Kiosk::prompt() {
    if (!visit_) {
        const auto& own = settings_.own_captions;
        const Message caption =
            attract_.drawing() && !own.empty()
                ? verbatim(own[attract_.round() % size_of(own)].in(choices_.language))
                : attract_.caption();
        return {settings_.captions ? caption : Message{},
                {{"begin", message("Touch to begin"), [] {}, true}}};
    }
    if (const auto seconds = countdown()) {
        return {.caption = message("Are you still there?"),
                .keys = {{"still here", message("Yes"), [] {}, true}},
                .shows_pad = false,
                .story = plural("It starts again in {1} second.", "It starts again in {1} seconds.",
                                *seconds)};
    }
    if (page_ == Page::pin || page_ == Page::staff) {
        return page_ == Page::pin ? pin_page() : staff_page();
    }
    return page_ == Page::none ? visit_->prompt() : story_page();
}

Prompt Kiosk::story_page() {
    const std::vector<HistoryEntry> leaves =
        page_ == Page::history
            ? mark1::story_page().entries
            : std::vector<HistoryEntry>{
                  {message("The eye"),
                   message("A camera puts the drawing on 400 light sensors. That is all it sees.")},
                  {message("The lamps"),
                   message("Random wires run from the eye to 512 units. A unit lights up when it "
                           "sees its own small pattern.")},
                  {message("The dials"),
                   message("Each unit has a dial. The lit dials are added up, and the sum is the "
                           "answer. After a mistake, motors turn them.")},
                  {message("Ours, and the real one"),
                   message("This is an emulation. The motors' speed, the colours and the camera's "
                           "framing are ours.")}};
    const bool last = leaf_ + 1 == size_of(leaves);
    Prompt prompt{
        .caption = leaves[leaf_].heading, .shows_pad = false, .story = leaves[leaf_].text};
    if (page_ == Page::inside && !last) {
        prompt.points_at = leaf_ == 0 ? Prompt::Part::eye : Prompt::Part::dials;
    }
    if (!last) {
        prompt.keys.push_back({"next", message("Next →"), [this] { ++leaf_; }, true});
    }
    prompt.keys.push_back({"close", message("Close"), [this] { open(Page::none); }, last});
    return prompt;
}

void Kiosk::enter_digit(char digit) {
    constexpr int tries = 3;
    typed_ += digit;
    if (typed_ == settings_.pin) {
        wrong_pins_ = 0;
        staff_visit_ = true;
        open(Page::staff);
    } else if (typed_.size() == settings_.pin.size()) {
        typed_.clear();
        if (++wrong_pins_ == tries) {
            wrong_pins_ = 0;
            locked_ = 60s;
        }
    }
}

Prompt Kiosk::pin_page() {
    Prompt prompt{.caption = locked_ > 0s
                                 ? message("Too many tries. Wait a minute.")
                                 : message("Staff PIN: {1}", std::string(typed_.size(), '*')),
                  .shows_pad = false};
    for (const char digit : std::string_view("1234567890")) {
        prompt.keys.push_back(
            {std::string("digit ") + digit, verbatim(std::string(1, digit)),
             locked_ > 0s ? nullptr : std::function([this, digit] { enter_digit(digit); })});
    }
    prompt.keys.push_back({"close", message("Close"), [this] { open(Page::none); }});
    return prompt;
}

Prompt Kiosk::staff_page() {
    return {.caption = trouble().value_or(message("Staff page. All is well.")),
            .keys = {{"sound test", message("Sound test"), [this] { sound_test_ = !sound_test_; },
                      sound_test_},
                     {"close", message("Back to the exhibit"), [this] { reset(); }},
                     {"leave", message("Leave the kiosk"), [this] { told_to_leave_ = true; }}},
            .shows_pad = false,
            .staff_tools = true};
}

std::vector<KioskKey> Kiosk::bar_keys() {
    const auto page_key = [this](const char* id, Message label, Page page) {
        return KioskKey{id, std::move(label),
                        [this, page] { open(page_ == page ? Page::none : page); }, page_ == page};
    };
    const auto start_again = [this] {
        open(Page::none);
        if (visit_) {
            visit_->back_to_menu();
        }
    };
    std::vector<KioskKey> keys{
        {"start again", message("Start again"), start_again},
        page_key("inside", message("Look inside"), Page::inside),
        page_key("history", message("History"), Page::history),
        {"large text", message("Larger text"),
         [this] { choices_.large_text = !choices_.large_text; }, choices_.large_text},
        {"low reach", message("Low reach"), [this] { choices_.low_reach = !choices_.low_reach; },
         choices_.low_reach}};
    if (const auto& all = settings_.languages; all.size() > 1) {
        keys.push_back(
            {"language", {}, [this, &all] {
                 choices_.language =
                     all[(find_class(all, choices_.language).value_or(0) + 1) % size_of(all)];
             }});
        keys.back().names_language = true;
    }
    return keys;
}

} // namespace mark1
