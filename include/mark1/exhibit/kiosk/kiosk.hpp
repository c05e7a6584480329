#pragma once

#include "mark1/exhibit/camera/camera_feed.hpp"
#include "mark1/exhibit/kiosk/attract_loop.hpp"
#include "mark1/exhibit/kiosk/daily_counts.hpp"
#include "mark1/exhibit/kiosk/look_inside.hpp"
#include "mark1/exhibit/kiosk/pin_pad.hpp"
#include "mark1/exhibit/kiosk/visit.hpp"
#include "mark1/exhibit/kiosk/wall_clock.hpp"

namespace mark1 {

/// The exhibit's logic, with no window: touches go in, time is passed in, and prompts come out.
class Kiosk {
public:
    enum class Page : std::uint8_t { none, inside, story, languages, pin, staff };

    /// What a visitor can set for themselves.
    struct VisitorChoices {
        std::string language;
        bool low_reach;
        bool large_text;

        bool operator==(const VisitorChoices&) const = default;
    };

    static constexpr std::chrono::seconds covered_after{14};
    static constexpr std::chrono::seconds still_there_time{20};

    Kiosk(KioskSettings settings, DailyCounts counts, std::optional<Message> trouble = std::nullopt,
          TaskRunner& runner = TaskRunner::at_once());
    Kiosk(const Kiosk&) = delete;
    Kiosk& operator=(const Kiosk&) = delete;

    /// Call it at every touch. It starts a visit if there is none, and answers "still there?".
    void touch();
    /// Five quick touches of the hidden corner ask for the PIN, if there is one.
    void touch_corner();
    void touch_room(RoomPart part, std::optional<int> unit);
    /// Places are on the pad. Whatever the last drawing set off makes way for the next.
    void press_pen(Point place);
    void drag_pen(Point place);
    void lift_pen();
    void set_clock(const WallClock& clock) { clock_ = clock; }
    void set_volume(int volume) { volume_ = std::clamp(volume, 0, 100); }
    void advance(RealTime time);
    /// Counts the visit, and forgets all of it.
    void reset();

    /// Their keys refer to this kiosk, until the next of them is pressed.
    [[nodiscard]] Prompt prompt();
    /// Those that are always there. Of more than `most_languages`, one key leads to all.
    [[nodiscard]] std::vector<KioskKey> bar_keys();
    [[nodiscard]] std::vector<KioskKey> language_keys(int most_languages);
    [[nodiscard]] KioskKey new_visitor_key();

    /// The one whose room is in view.
    [[nodiscard]] const KioskMachine& kiosk_machine() const;
    /// With no drawing in it while that is covered.
    [[nodiscard]] RoomState room() const;
    [[nodiscard]] const std::optional<Visit>& visit() const { return visit_; }
    /// Where the hand that draws by itself is on the card.
    [[nodiscard]] std::optional<Point> hand() const {
        return visit_ ? std::nullopt : attract_.hand();
    }
    [[nodiscard]] CameraFeed& camera() { return camera_; }
    /// Whether passing time would change what is seen.
    [[nodiscard]] bool moving() const;
    [[nodiscard]] bool dark() const { return !visit_ && !settings_.open_at(clock_); }
    /// The visitor may have left, so what they drew is hidden until the next touch.
    [[nodiscard]] bool covered() const {
        return visit_ && visit_->has_drawn() && idle_ >= covered_after;
    }
    /// The seconds left to answer, while it asks whether anyone is still there.
    [[nodiscard]] std::optional<int> countdown() const;
    [[nodiscard]] Page page() const { return page_; }
    [[nodiscard]] const WallClock& clock() const { return clock_; }
    [[nodiscard]] const VisitorChoices& choices() const { return choices_; }
    [[nodiscard]] const KioskSettings& settings() const { return settings_; }
    [[nodiscard]] const DailyCounts& counts() const { return counts_; }
    [[nodiscard]] int volume() const { return volume_; }
    /// What the staff should know.
    [[nodiscard]] std::optional<Message> trouble() const {
        return trouble_ ? trouble_ : counts_.trouble();
    }
    [[nodiscard]] bool sound_test() const { return sound_test_ && page_ == Page::staff; }
    [[nodiscard]] bool told_to_leave() const { return told_to_leave_; }

private:
    void open(Page page);
    void follow_camera();
    [[nodiscard]] RealTime glide() const {
        return settings_.plays_itself ? RoomFocus::usual_glide : RealTime{0};
    }
    [[nodiscard]] bool pad_open() const {
        return visit_ && page_ == Page::none && visit_->takes_drawing();
    }
    [[nodiscard]] KioskKey page_key(const char* id, Message label, Pictogram pictogram, Page page);
    [[nodiscard]] KioskKey close_key();
    [[nodiscard]] Prompt attract_prompt();
    [[nodiscard]] Prompt visit_prompt(Visit& visit);
    [[nodiscard]] Prompt story_prompt();
    [[nodiscard]] Prompt staff_prompt();

    KioskSettings settings_;
    KioskClasses classes_;
    DailyCounts counts_;
    std::optional<Message> trouble_;
    WallClock clock_;
    int volume_ = settings_.volume;

    const AttractLoop fresh_attract_{settings_.pad_side};
    AttractLoop attract_ = fresh_attract_;
    std::optional<Visit> visit_;
    std::optional<LookInside> inside_;
    CameraFeed camera_;
    bool camera_failed_ = false;
    VisitorChoices choices_;
    RealTime idle_{0};
    Page page_ = Page::none;
    int story_page_ = 0;

    int corner_touches_ = 0;
    PinPad pin_pad_{settings_.pin};
    bool staff_visit_ = false;
    bool sound_test_ = false;
    bool told_to_leave_ = false;
};

} // namespace mark1
