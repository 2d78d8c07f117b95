#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "formats/encoding.h"

namespace sokoscope::formats {
namespace {

constexpr int gzip_window_bits = MAX_WBITS + 16;

// Frees what zlib has taken, once it has started well.
std::unique_ptr<z_stream, int (*)(z_stream*)> started(z_stream& stream, int status,
                                                      int (*end)(z_stream*),
                                                      std::string_view bytes) {
    if (status != Z_OK) {
        throw std::bad_alloc();
    }
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return {&stream, end};
}

}  // namespace

bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

std::string gunzip(std::string_view bytes) {
    z_stream stream{};
    const auto closer = started(stream, inflateInit2(&stream, gzip_window_bits), inflateEnd, bytes);
    std::string unpacked;
    std::array<char, 1 << 16> piece;
    while (true) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw FormatError(status == Z_BUF_ERROR ? "the gzip data is cut short"
                                                    : "the gzip data is damaged");
        }
        const std::size_t size = piece.size() - stream.avail_out;
        if (unpacked.size() + size > max_file_bytes) {
            throw file_too_large("the unpacked file is");
        }
        unpacked.append(piece.data(), size);
        if (status == Z_STREAM_END) {
            // Files joined with cat are one gzip file, and tapes pad the end with zeros.
            if (bytes.find_first_not_of('\0', bytes.size() - stream.avail_in) == bytes.npos) {
                return unpacked;
            }
            inflateReset(&stream);
        }
    }
}

std::string gzip(std::string_view bytes) {
    z_stream stream{};
    const int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window_bits,
                                    MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    const auto closer = started(stream, status, deflateEnd, bytes);
    std::string packed(deflateBound(&stream, stream.avail_in), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);  // Cannot fail with the room that deflateBound() asks for.
    packed.resize(stream.total_out);
    return packed;
}

}  // namespace sokoscope::formats
