#pragma once

#include <map>
#include <utility>

namespace mark1::ui {

/// Remembers values that are slow to make, and lets go of those that have gone longest unused.
template <typename Key, typename Value>
class BoundedCache {
public:
    /// It holds about twice this at most, by the sizes that `get` is told.
    explicit BoundedCache(std::size_t bytes) : budget_(bytes) {}

    /// The reference lasts until the next call.
    const Value& get(const Key& key, const auto& make, const auto& size_of_value) {
        if (const auto known = newer_.find(key); known != newer_.end()) {
            return known->second;
        }
        const auto old = older_.find(key);
        Value value = old != older_.end() ? std::move(older_.extract(old).mapped()) : make();
        if (newer_bytes_ > budget_) {
            older_ = std::exchange(newer_, {});
            older_bytes_ = std::exchange(newer_bytes_, 0);
        }
        constexpr std::size_t overhead = 128;
        newer_bytes_ += overhead + size_of_value(value);
        return newer_.emplace(key, std::move(value)).first->second;
    }

    [[nodiscard]] std::size_t bytes() const { return newer_bytes_ + older_bytes_; }

private:
    std::size_t budget_;
    std::size_t newer_bytes_ = 0;
    std::size_t older_bytes_ = 0;
    std::map<Key, Value> newer_;
    std::map<Key, Value> older_;
};

} // namespace mark1::ui
