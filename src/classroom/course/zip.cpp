#include "classroom/course/zip.h"

#include <unzip.h>
#include <zip.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

#include "formats/encoding.h"
#include "formats/error.h"
#include "formats/limits.h"

namespace sokoscope {
namespace {

// MiniZip reads and writes through these functions, so a zip need not be on a disk.
struct ZipBytes {
    std::string bytes;
    std::size_t place = 0;

    static ZipBytes& of(voidpf stream) { return *static_cast<ZipBytes*>(stream); }

    zlib_filefunc64_def functions() {
        return {[](voidpf self, const void*, int) { return self; },
                [](voidpf, voidpf stream, void* to, uLong size) -> uLong {
                    ZipBytes& zip = of(stream);
                    const std::size_t got = zip.bytes.copy(static_cast<char*>(to), size, zip.place);
                    zip.place += got;
                    return got;
                },
                [](voidpf, voidpf stream, const void* from, uLong size) {
                    ZipBytes& zip = of(stream);
                    zip.bytes.replace(zip.place, size, static_cast<const char*>(from), size);
                    zip.place += size;
                    return size;
                },
                [](voidpf, voidpf stream) -> ZPOS64_T { return of(stream).place; },
                [](voidpf, voidpf stream, ZPOS64_T offset, int origin) -> long {
                    ZipBytes& zip = of(stream);
                    offset += origin == ZLIB_FILEFUNC_SEEK_CUR   ? zip.place
                              : origin == ZLIB_FILEFUNC_SEEK_END ? zip.bytes.size()
                                                                 : 0;
                    zip.place = std::min<ZPOS64_T>(offset, zip.bytes.size());
                    return zip.place == offset ? 0 : -1;
                },
                [](voidpf, voidpf) { return 0; },
                [](voidpf, voidpf) { return 0; },
                this};
    }
};

class OpenZip {
public:
    explicit OpenZip(std::string bytes) : source_{std::move(bytes)} {
        zlib_filefunc64_def functions = source_.functions();
        zip_.reset(unzOpen2_64("", &functions));
        if (!zip_) {
            throw FormatError("the zip is damaged or incomplete");
        }
    }

    unzFile get() const { return zip_.get(); }

    std::string read(const unz64_file_pos& place, const unz_file_info64& about,
                     std::size_t limit) const {
        if (about.uncompressed_size > limit) {
            throw formats::file_too_large("the file is", limit);
        }
        if ((about.flag & 1U) != 0) {
            throw FormatError("the file is locked with a password");
        }
        std::string bytes(about.uncompressed_size, '\0');
        const bool is_whole =
            unzGoToFilePos64(get(), &place) == UNZ_OK && unzOpenCurrentFile(get()) == UNZ_OK &&
            unzReadCurrentFile(get(), bytes.data(), bytes.size()) == std::ssize(bytes) &&
            unzCloseCurrentFile(get()) == UNZ_OK;
        if (!is_whole) {
            throw FormatError("the file cannot be unpacked from the zip");
        }
        return bytes;
    }

private:
    ZipBytes source_;
    std::unique_ptr<void, int (*)(unzFile)> zip_{nullptr, unzClose};
};

constexpr uLong names_are_utf8 = 1U << 11;

}  // namespace

bool is_zip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

std::vector<LazyFile> files_in_zip(std::string bytes) {
    const auto zip = std::make_shared<const OpenZip>(std::move(bytes));
    std::vector<LazyFile> files;
    std::string buffer(UINT16_MAX, '\0');
    int status = unzGoToFirstFile(zip->get());
    for (; status == UNZ_OK; status = unzGoToNextFile(zip->get())) {
        unz_file_info64 about{};
        unz64_file_pos place{};
        unzGetCurrentFileInfo64(zip->get(), &about, buffer.data(), buffer.size(), nullptr, 0,
                                nullptr, 0);
        unzGetFilePos64(zip->get(), &place);
        // Windows writes names in the code page of DOS. A Mac writes UTF-8, but does not say so.
        const std::string raw = buffer.substr(0, about.size_filename);
        std::string name = formats::decode_text(raw, "UTF-8");
        if (name != raw && (about.flag & names_are_utf8) == 0) {
            name = formats::decode_text(raw, "CP850");
        }
        std::ranges::replace(name, '\\', '/');
        files.push_back({std::move(name), [zip, place, about](std::size_t limit) {
                             return zip->read(place, about, limit);
                         }});
    }
    if (status != UNZ_END_OF_LIST_OF_FILE) {
        throw FormatError("the zip is damaged or empty");
    }
    return files;
}

std::string zip_of(std::span<const TextFile> files) {
    ZipBytes target;
    zlib_filefunc64_def functions = target.functions();
    const zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    const zip_fileinfo about{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    for (const TextFile& file : files) {
        zipOpenNewFileInZip4(zip, file.name.c_str(), &about, nullptr, 0, nullptr, 0, nullptr,
                             Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                             Z_DEFAULT_STRATEGY, nullptr, 0, 0, names_are_utf8);
        zipWriteInFileInZip(zip, file.text.data(), file.text.size());
    }
    zipClose(zip, nullptr);
    return std::move(target.bytes);
}

}  // namespace sokoscope
