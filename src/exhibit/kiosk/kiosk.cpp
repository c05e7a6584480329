#include "mark1/exhibit/kiosk/kiosk.hpp"

namespace mark1 {

using namespace std::chrono_literals;

Kiosk::Kiosk(KioskSettings settings, DailyCounts counts, std::optional<Message> trouble,
             TaskRunner& runner)
    : settings_(std::move(settings)), classes_(settings_), counts_(std::move(counts)),
      trouble_(std::move(trouble)),
      camera_(runner), choices_{settings_.languages.front(), settings_.low_reach,
                                settings_.large_text} {}

void Kiosk::reset() {
    if (visit_ && !staff_visit_) {
        counts_.count_visit(clock_.date, visit_->tested(), visit_->taught());
    }
    visit_.reset();
    attract_ = fresh_attract_;
    choices_ = {settings_.languages.front(), settings_.low_reach, settings_.large_text};
    staff_visit_ = false;
    open(Page::none);
}

void Kiosk::open(Page page) {
    page_ = page;
    story_page_ = 0;
    corner_touches_ = 0;
    sound_test_ = false;
    camera_failed_ = false;
    camera_.stop();
    inside_.reset();
    if (page == Page::pin) {
        pin_pad_.start_afresh();
    } else if (page == Page::inside && visit_) {
        inside_.emplace(visit_->kiosk_machine().learner(), visit_->latest_drawing(), glide());
    }
}

void Kiosk::touch() {
    idle_ = 0s;
    if (!visit_) {
        visit_.emplace(classes_, glide());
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

void Kiosk::touch_room(RoomPart part, std::optional<int> unit) {
    touch();
    if (page_ != Page::inside) {
        open(Page::inside);
    }
    if (inside_) {
        inside_->go_to(part, unit);
    }
}

void Kiosk::press_pen(Point place) {
    touch();
    camera_.stop();
    camera_failed_ = false;
    if (visit_ && page_ == Page::none) {
        visit_->begin_drawing();
    }
    if (visit_ && pad_open()) {
        visit_->kiosk_machine().press(place);
    }
}

void Kiosk::drag_pen(Point place) {
    if (visit_ && pad_open()) {
        idle_ = 0s;
        visit_->kiosk_machine().drag(place);
    }
}

void Kiosk::lift_pen() {
    if (visit_) {
        visit_->kiosk_machine().lift();
    }
}

void Kiosk::follow_camera() {
    constexpr auto camera_off_after = covered_after + 15s;
    if (idle_ >= camera_off_after) {
        camera_.stop();
    }
    const auto sight = camera_.poll(Tidying::on);
    camera_failed_ |= camera_.take_trouble().has_value();
    if (!visit_ || !pad_open()) {
        return;
    }
    if (sight) {
        visit_->kiosk_machine().lay(Pad::from_camera(Card{sight->picture}, sight->frame));
    } else if (!camera_.on() && visit_->kiosk_machine().pad().live()) {
        visit_->kiosk_machine().clear();
    }
}

void Kiosk::advance(RealTime time) {
    pin_pad_.advance(time);
    if (!visit_) {
        if (!dark() && settings_.plays_itself) {
            attract_.advance(time);
        }
        return;
    }
    idle_ += time;
    corner_touches_ = idle_ < 1s ? corner_touches_ : 0;
    follow_camera();
    if (inside_) {
        inside_->advance(time);
    } else if (page_ == Page::none) {
        visit_->advance(time);
    }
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

const KioskMachine& Kiosk::kiosk_machine() const {
    if (inside_) {
        return inside_->kiosk_machine();
    }
    return visit_ ? visit_->kiosk_machine() : attract_.kiosk_machine();
}

RoomState Kiosk::room() const {
    const KioskMachine& shown = kiosk_machine();
    Machine machine = shown.machine_in_view();
    if (covered()) {
        machine.show(Retina{});
    }
    static const auto blank = std::make_shared<const Picture>(1, 1);
    return RoomState::of(shown.learner(), std::move(machine),
                         covered() ? blank : shown.pad().face(),
                         visit_ ? visit_->names(choices_.language) : std::vector<Argument>{});
}

bool Kiosk::moving() const {
    if (visit_ && page_ == Page::none) {
        return visit_->moving() || camera_.on();
    }
    return visit_ ? inside_ && kiosk_machine().moving()
                  : !dark() && settings_.plays_itself && (kiosk_machine().moving() || hand());
}

} // namespace mark1
