#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mark1 {

/// Bytes as text that JSON can hold: zlib, then Base64.
std::string pack(std::string_view bytes);

/// Nothing, unless `text` unpacks to exactly `size` bytes.
std::optional<std::string> unpack(const std::string& text, std::size_t size);

} // namespace mark1
