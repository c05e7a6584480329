#pragma once

#include "mark1/files/disk.hpp"

#include <memory>
#include <optional>

namespace mark1 {

/// One compiled gettext catalogue. Copies share it.
class MoFile {
public:
    explicit MoFile(const Path& file);

    /// Null if it has no such entry. `context` may be null. A `count` picks among plural forms.
    [[nodiscard]] const char* find(const char* context, const char* id,
                                   std::optional<int> count) const;

private:
    struct Entries;
    std::shared_ptr<const Entries> entries_;
};

} // namespace mark1
