#pragma once

#include "mark1/support/parallel.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

// Bytes as text that JSON can hold: zlib, then Base64. Neither is ever held whole.

namespace mark1 {

/// Takes a text a piece at a time.
using TextSink = std::function<void(std::string_view)>;

/// A letter of packed text stands for no more bytes than this, so that a small file cannot fill
/// the memory. zlib's fastest level, which files of format 1 may have, stays just under it.
constexpr int most_bytes_per_base64_letter = 174;

/// Packs the `parts` as one run of bytes. They must outlive the steps.
Steps<> pack(std::vector<std::span<const std::uint8_t>> parts, TextSink write, Threads threads);

class Unpacker {
public:
    /// `text` must outlive it.
    explicit Unpacker(std::string_view text);
    ~Unpacker();

    /// False if the text is damaged, or holds too few bytes.
    [[nodiscard]] bool fill(std::span<std::uint8_t> bytes);
    /// Whether the text ends here, with the right checksum.
    [[nodiscard]] bool at_end();

private:
    struct Stream;
    std::unique_ptr<Stream> stream_;
};

} // namespace mark1
