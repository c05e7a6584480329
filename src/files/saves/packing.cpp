#include "mark1/files/saves/packing.hpp"

#include "mark1/files/long_reading.hpp"
#include "mark1/support/parallel.hpp"
#include "mark1/support/size_of.hpp"

#include <boost/beast/core/detail/base64.hpp>

#include <zlib.h>

#include <array>

namespace mark1 {
namespace {

namespace base64 = boost::beast::detail::base64;
using namespace std::string_view_literals;

// Pieces are deflated apart, on any thread, and then joined into one stream of RFC 1950.
constexpr auto zlib_header = "\x78\x01"sv;
constexpr auto empty_block = "\x00\x00\x00\xff\xff"sv;
constexpr auto last_block = "\x03\x00"sv;

struct DeflatedPiece {
    std::vector<std::uint8_t> bytes;
    std::string deflated;
    uLong checksum = 0;

    void deflate_bytes() {
        z_stream stream{};
        // Ink is runs of paper, and to look for no more than runs is quicker and no worse.
        if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, 8, Z_RLE) != Z_OK) {
            throw std::bad_alloc();
        }
        const std::unique_ptr<z_stream, int (*)(z_stream*)> ended_at_the_end(&stream, deflateEnd);
        stream.next_in = bytes.data();
        stream.avail_in = static_cast<uInt>(bytes.size());
        deflated.resize(deflateBound(&stream, stream.avail_in) + 4 * empty_block.size());
        stream.next_out = reinterpret_cast<Bytef*>(deflated.data());
        stream.avail_out = static_cast<uInt>(deflated.size());
        deflate(&stream, Z_SYNC_FLUSH);
        deflated.resize(stream.total_out);
        while (deflated.size() * 4 / 3 * most_bytes_per_base64_letter < bytes.size()) {
            deflated += empty_block;
        }
        checksum = adler32(1, bytes.data(), static_cast<uInt>(bytes.size()));
    }
};

/// Writes the first `count` bytes as Base64, and takes them off.
void write_base64(std::string& bytes, std::size_t count, const TextSink& write) {
    std::string text(base64::encoded_size(count), '\0');
    base64::encode(text.data(), bytes.data(), count);
    write(text);
    bytes.erase(0, count);
}

} // namespace

Steps<> pack(std::vector<std::span<const std::uint8_t>> parts, TextSink write, Threads threads) {
    std::vector<DeflatedPiece> pieces(threads.count);
    std::string packed(zlib_header);
    uLong checksum = 1;
    for (int part = 0; part < size_of(parts);) {
        int filled = 0;
        for (; filled < size_of(pieces) && part < size_of(parts); ++filled) {
            auto& bytes = pieces[filled].bytes;
            for (bytes.clear(); bytes.size() < bytes_per_step && part < size_of(parts);) {
                auto& rest = parts[part];
                const auto taken = rest.first(std::min(rest.size(), bytes_per_step - bytes.size()));
                bytes.insert(bytes.end(), taken.begin(), taken.end());
                rest = rest.subspan(taken.size());
                part += static_cast<int>(rest.empty());
            }
        }
        in_parallel(filled, 1, threads,
                    [&](int piece, int /*last*/) { pieces[piece].deflate_bytes(); });
        for (const DeflatedPiece& piece : std::span(pieces).first(filled)) {
            packed += piece.deflated;
            checksum =
                adler32_combine(checksum, piece.checksum, static_cast<z_off_t>(piece.bytes.size()));
        }
        write_base64(packed, packed.size() / 3 * 3, write);
        co_yield ShareDone{part, size_of(parts)};
    }
    packed += last_block;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) {
        packed += static_cast<char>(checksum >> shift);
    }
    write_base64(packed, packed.size(), write);
}

struct Unpacker::Stream {
    static constexpr std::size_t letters_at_once = 1 << 16;

    std::string_view text;
    z_stream state{};
    int status = Z_OK;
    std::array<Bytef, letters_at_once / 4 * 3> packed{};

    /// Returns how many of the bytes it could not fill.
    std::size_t inflate_into(std::span<std::uint8_t> bytes) {
        state.next_out = bytes.data();
        state.avail_out = static_cast<uInt>(bytes.size());
        while (status == Z_OK && state.avail_out > 0) {
            if (state.avail_in == 0 && !text.empty()) {
                const std::string_view letters = text.substr(0, letters_at_once);
                text.remove_prefix(letters.size());
                state.next_in = packed.data();
                state.avail_in = static_cast<uInt>(
                    base64::decode(packed.data(), letters.data(), letters.size()).first);
            }
            status = inflate(&state, Z_NO_FLUSH);
        }
        return state.avail_out;
    }
};

Unpacker::Unpacker(std::string_view text) : stream_(std::make_unique<Stream>()) {
    stream_->text = text;
    if (inflateInit(&stream_->state) != Z_OK) {
        throw std::bad_alloc();
    }
}

Unpacker::~Unpacker() {
    inflateEnd(&stream_->state);
}

bool Unpacker::fill(std::span<std::uint8_t> bytes) {
    return stream_->inflate_into(bytes) == 0;
}

bool Unpacker::at_end() {
    std::array<std::uint8_t, 1> one_more{};
    return !fill(one_more) && stream_->status == Z_STREAM_END;
}

} // namespace mark1
