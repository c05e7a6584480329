#pragma once

#include "mark1/exhibit/kiosk/attract_loop.hpp"
#include "mark1/exhibit/kiosk/daily_counts.hpp"
#include "mark1/exhibit/kiosk/visit.hpp"
#include "mark1/exhibit/kiosk/wall_clock.hpp"

namespace mark1 {

/// The exhibit's logic, with no window: touches go in, time is passed in, and prompts come out.
class Kiosk {
public:
    enum class Page : std::uint8_t { none, inside, history, pin, staff };

    /// What a visitor can set for themselves.
    struct VisitorChoices {
        std::string language;
        bool low_reach;
        bool large_text;

        bool operator==(const VisitorChoices&) const = default;
    };

    static constexpr std::chrono::seconds still_there_time{20};

    Kiosk(KioskSettings settings, DailyCounts counts,
          std::optional<Message> trouble = std::nullopt);
    Kiosk(const Kiosk&) = delete;
    Kiosk& operator=(const Kiosk&) = delete;

    /// Call it at every touch. It starts a visit if there is none, and answers "still there?".
    void touch();
    /// Five quick touches of the hidden corner ask for the PIN, if there is one.
    void touch_corner();
    void set_clock(const WallClock& clock) { clock_ = clock; }
    void advance(RealTime time);
    /// Counts the visit, and forgets all of it.
    void reset();

    /// Their keys refer to this kiosk, until the next of them is pressed.
    [[nodiscard]] Prompt prompt();
    [[nodiscard]] std::vector<KioskKey> bar_keys();

    /// The visit's machine, if the pad takes a drawing just now.
    [[nodiscard]] KioskMachine* open_pad();
    [[nodiscard]] const KioskMachine& kiosk_machine() const {
        return visit_ ? visit_->kiosk_machine() : attract_.kiosk_machine();
    }
    [[nodiscard]] const std::optional<Visit>& visit() const { return visit_; }
    [[nodiscard]] const AttractLoop& attract() const { return attract_; }
    /// The class that the machine answers, once it has been asked.
    [[nodiscard]] std::optional<int> verdict() const {
        return visit_ ? visit_->verdict() : attract_.verdict();
    }
    /// Where the hand that draws by itself is on the pad.
    [[nodiscard]] std::optional<Point> hand() const {
        return visit_ ? std::nullopt : attract_.hand();
    }
    [[nodiscard]] bool dark() const { return !visit_ && !settings_.hours.hold(clock_.minute); }
    /// The seconds left to answer, while it asks whether anyone is still there.
    [[nodiscard]] std::optional<int> countdown() const;
    [[nodiscard]] Page page() const { return page_; }
    [[nodiscard]] const WallClock& clock() const { return clock_; }
    [[nodiscard]] const VisitorChoices& choices() const { return choices_; }
    [[nodiscard]] const KioskSettings& settings() const { return settings_; }
    [[nodiscard]] const DailyCounts& counts() const { return counts_; }
    /// What the staff should know.
    [[nodiscard]] std::optional<Message> trouble() const {
        return trouble_ ? trouble_ : counts_.trouble();
    }
    [[nodiscard]] bool sound_test() const { return sound_test_ && page_ == Page::staff; }
    [[nodiscard]] bool told_to_leave() const { return told_to_leave_; }

private:
    void open(Page page);
    void enter_digit(char digit);
    [[nodiscard]] Prompt story_page();
    [[nodiscard]] Prompt pin_page();
    [[nodiscard]] Prompt staff_page();

    KioskSettings settings_;
    KioskClasses classes_;
    DailyCounts counts_;
    std::optional<Message> trouble_;
    WallClock clock_;

    AttractLoop attract_;
    std::optional<Visit> visit_;
    VisitorChoices choices_;
    RealTime idle_{0};
    Page page_ = Page::none;
    int leaf_ = 0;

    int corner_touches_ = 0;
    std::string typed_;
    int wrong_pins_ = 0;
    RealTime locked_{0};
    bool staff_visit_ = false;
    bool sound_test_ = false;
    bool told_to_leave_ = false;
};

} // namespace mark1
