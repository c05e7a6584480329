#include "mark1/files/saves/packing.hpp"

#include <Magick++/Blob.h>
#include <zlib.h>

namespace mark1 {

std::string pack(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
              reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), Z_BEST_SPEED);
    return Magick::Blob(packed.data(), size).base64();
}

std::optional<std::string> unpack(const std::string& text, std::size_t size) {
    constexpr std::size_t best_ratio_of_zlib = 1032;
    Magick::Blob packed;
    packed.base64(text);
    if (size > packed.length() * best_ratio_of_zlib) {
        return std::nullopt;
    }
    std::string bytes(size, '\0');
    uLongf unpacked = size;
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &unpacked,
                                  static_cast<const Bytef*>(packed.data()), packed.length());
    return status == Z_OK && unpacked == size ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace mark1
