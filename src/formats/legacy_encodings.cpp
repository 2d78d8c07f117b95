#include "formats/legacy_encodings.h"

#include <uchardet.h>

#include <algorithm>
#include <memory>

#include "formats/text.h"

// uchardet needs a few sentences, and a level file may hold no more than one short title. So the
// three encodings that level files really use are also recognised by their common characters.
namespace sokoscope::formats {
namespace {

constexpr std::size_t sample_bytes = 1 << 16;
constexpr std::size_t enough_for_statistics = 48;

// The lines that are not plain ASCII: boards would drown the statistics.
std::string sample_of(std::string_view bytes) {
    std::string sample;
    while (!bytes.empty() && sample.size() < sample_bytes) {
        const auto end =
            std::find_if(bytes.begin(), bytes.end(), [](char c) { return c == '\n' || c == '\r'; });
        const std::string_view line(bytes.begin(), end);
        if (!std::all_of(line.begin(), line.end(), is_ascii)) {
            sample.append(line.substr(0, sample_bytes)).push_back('\n');
        }
        bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
    }
    return sample;
}

bool is_common_shift_jis(unsigned char lead, unsigned char trail) {
    return trail >= 0x40 && ((lead >= 0x81 && lead <= 0x83) || (lead >= 0x88 && lead <= 0x98));
}

bool is_common_gbk(unsigned char lead, unsigned char trail) {
    return trail >= 0xA1 && (lead == 0xA1 || lead == 0xA3 || (lead >= 0xB0 && lead <= 0xD7));
}

// Whether most byte pairs are everyday characters. A lone pair inside a Latin word does not count:
// that is how an accent or a curly apostrophe looks.
bool reads_as(std::string_view sample, bool (*is_common)(unsigned char, unsigned char)) {
    std::size_t pairs = 0;
    std::size_t common = 0;
    for (std::size_t at = 0; at + 2 < sample.size();) {
        if (is_ascii(sample[at])) {
            ++at;
            continue;
        }
        const std::size_t start = at;
        std::size_t found = 0;
        for (; at + 2 < sample.size() && !is_ascii(sample[at]); at += 2) {
            ++pairs;
            found += is_common(sample[at], sample[at + 1]) ? 1 : 0;
        }
        const bool in_word = (start > 0 && is_letter(sample[start - 1])) || is_letter(sample[at]);
        common += at - start == 2 && in_word ? 0 : found;
    }
    return common * 2 > pairs;
}

// Shift-JIS has a byte for each half-width katakana, and for the two marks that voice one.
bool is_kana_word(std::string_view word) {
    unsigned char previous = 0;
    for (const unsigned char kana : word) {
        const bool is_h_row = previous >= 0xCA && previous <= 0xCE;
        const bool can_be_voiced =
            is_h_row || previous == 0xB3 || (previous >= 0xB6 && previous <= 0xC4);
        if (kana < 0xA1 || kana > 0xDF || (kana == 0xDE && !can_be_voiced) ||
            (kana == 0xDF && !is_h_row)) {
            return false;
        }
        previous = kana;
    }
    return true;
}

// Two such bytes are also one character of GBK. So some word must have a byte left over, or a
// voicing mark where GBK would begin a rare character.
bool reads_as_half_width_kana(std::string_view sample) {
    bool unlike_gbk = false;
    for (auto start = std::ranges::find_if_not(sample, is_ascii); start != sample.end();) {
        const auto end = std::find_if(start, sample.end(), is_ascii);
        const std::string_view word(start, end);
        if (!is_kana_word(word) || is_letter(*end)) {
            return false;
        }
        // The bytes from 0xC0 on are also the letters of Latin-1 and of Cyrillic.
        const bool has_low_kana =
            std::ranges::any_of(word, [](unsigned char c) { return c < 0xC0; });
        unlike_gbk = unlike_gbk || (word.size() > 1 && word.size() % 2 == 1 && has_low_kana);
        for (std::size_t at = 0; at < word.size(); at += 2) {
            unlike_gbk = unlike_gbk || is_one_of(word[at], "\xDE\xDF");
        }
        start = std::find_if_not(end, sample.end(), is_ascii);
    }
    return unlike_gbk;
}

// In Western languages accents stand alone or in twos. Runs of no-break spaces are no words.
bool reads_as_western(std::string_view sample) {
    std::size_t run = 0;
    std::size_t accents = 0;
    std::size_t crowded = 0;
    for (const char c : sample) {
        run = is_ascii(c) || c == '\xA0' ? 0 : run + 1;
        accents += run > 0 ? 1 : 0;
        crowded += run > 2 ? 1 : 0;
    }
    return crowded * 8 <= accents;
}

std::string detected_encoding(std::string_view sample) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

// uchardet names one of these for any few bytes that it cannot place.
bool is_latin_encoding(std::string_view name) {
    return (name.starts_with("ISO-8859-") && !is_one_of(name.back(), "5678")) ||
           name == "WINDOWS-1250" || name == "WINDOWS-1252" || name == "WINDOWS-1257" ||
           name == "WINDOWS-1258" || name == "IBM852" || name == "MAC-CENTRALEUROPE";
}

std::string declared_encoding(std::string_view bytes) {
    const std::string_view declaration =
        bytes.substr(0, std::min<std::size_t>(bytes.find('>'), 200));
    const std::size_t name = declaration.find_first_of("\"'", declaration.find("encoding"));
    if (!declaration.starts_with("<?xml") || name == declaration.npos) {
        return {};
    }
    const std::string_view rest = declaration.substr(name + 1);
    const std::string encoding = lower_case(rest.substr(0, rest.find_first_of("\"'/")));
    // Tools write these two whatever the bytes are; the bytes have the last word.
    return encoding.starts_with("utf") || encoding == "iso-8859-1" ? "" : encoding;
}

}  // namespace

std::vector<std::string> likely_encodings(std::string_view bytes) {
    const std::string sample = sample_of(bytes);
    const bool western = reads_as_western(sample);
    const std::string detected = western ? "" : detected_encoding(sample);
    const auto evidence = sample.size() - std::count_if(sample.begin(), sample.end(), is_ascii);
    std::vector<std::string> encodings{
        declared_encoding(bytes),
        reads_as(sample, is_common_shift_jis) ? "CP932" : "",
        evidence >= enough_for_statistics ? detected : "",
        !western && reads_as_half_width_kana(sample) ? "CP932" : "",
        reads_as(sample, is_common_gbk) ? "GB18030" : "",
        is_latin_encoding(detected) ? "" : detected,
        western ? "" : "GB18030",
        western ? "" : "CP932",
        "WINDOWS-1252",
        "ISO-8859-1",
    };
    std::erase_if(encodings,
                  [](const std::string& name) { return name.empty() || name == "UTF-8"; });
    return encodings;
}

}  // namespace sokoscope::formats
