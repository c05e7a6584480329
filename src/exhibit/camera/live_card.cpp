#include "mark1/exhibit/camera/live_card.hpp"

#include "mark1/files/sets.hpp"

namespace mark1 {

void LiveCard::toggle() {
    if (feed_.on()) {
        return switch_off();
    }
    console_.edit_card().lay(Pad::from_camera());
    feed_.start();
}

void LiveCard::switch_off() {
    feed_.stop();
    console_.end_live_card();
}

bool LiveCard::advance(RealTime time) {
    if (feed_.on() && !console_.own_pad().live()) {
        feed_.stop();
        return true;
    }
    auto sight = feed_.poll(tidying_for(console_.session().learner.settings));
    if (auto trouble = feed_.take_trouble()) {
        switch_off();
        console_.announce(std::move(trouble));
        return true;
    }
    if (!feed_.on()) {
        return false;
    }
    notice_shown_ = console_.notice() ? notice_shown_ + time : RealTime{0};
    if (notice_shown_ > notice_time) {
        console_.announce(std::nullopt);
    }
    held_ = console_.own_pad().spent() ? held_ + time : RealTime{0};
    const bool watching_dials = console_.own_pad().spent() && console_.queue().teaching() &&
                                !console_.shows_machines_card() && held_ < held_after_teaching;
    if (!sight || watching_dials) {
        return false;
    }
    console_.show_live_card(Pad::from_camera(Card{sight->picture}, sight->frame));
    return true;
}

} // namespace mark1
