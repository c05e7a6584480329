#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace mark1 {

constexpr std::size_t cache_line = 64;

/// Gives memory that starts on a cache line, where vector code reads it fastest.
template <typename Item>
struct CacheLineAllocator {
    using value_type = Item; // NOLINT(*-naming): the standard's name

    CacheLineAllocator() = default;
    template <typename Other>
    explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

    static Item* allocate(std::size_t count) {
        return static_cast<Item*>(operator new (count * sizeof(Item),
                                                std::align_val_t{cache_line}));
    }
    static void deallocate(Item* items, std::size_t /*count*/) {
        operator delete (items, std::align_val_t{cache_line});
    }

    bool operator==(const CacheLineAllocator&) const = default;
};

template <typename Item>
using CacheAligned = std::vector<Item, CacheLineAllocator<Item>>;

} // namespace mark1
