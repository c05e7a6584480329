#pragma once

#include "mark1/exhibit/console/clock.hpp"
#include "mark1/ui/paint/geometry.hpp"

#include <map>
#include <string>

namespace mark1::ui {

/// Knows how long each key has stood in its place. One that has only just come up under a finger
/// cannot have been read, so a press is not meant for it.
class KeyGuard {
public:
    static constexpr std::chrono::milliseconds time_to_read{600};

    void advance(RealTime time) { now_ += time; }
    /// Call it at the start of each picture, and then `note` for each key.
    void sweep() { before_ = std::exchange(shown_, {}); }

    void note(const std::string& id, Rect area) {
        const auto old = before_.find(id);
        const bool stayed = old != before_.end() && old->second.area.holds(area.centre());
        shown_[id] = {area, stayed ? old->second.since : now_};
    }
    [[nodiscard]] bool has_been_read(const std::string& id) const {
        const auto key = shown_.find(id);
        return key != shown_.end() && now_ - key->second.since >= time_to_read;
    }

private:
    struct Shown {
        Rect area;
        RealTime since;
    };

    RealTime now_{0};
    std::map<std::string, Shown> shown_;
    std::map<std::string, Shown> before_;
};

} // namespace mark1::ui
