#include "host/paths.h"

#include <algorithm>
#include <locale>
#include <utility>

#include "host/windows/win32.h"
// It needs windows.h first.
#include <shlwapi.h>

namespace sokoscope {

// MinGW's libstdc++ 12 gives a path's string() as UTF-8, but makes a path from a string a byte at a
// time, with std::codecvt<wchar_t, char>::do_in. The linker sends those calls here.
std::codecvt_base::result narrow_to_wide(const void* facet, std::mbstate_t& state, const char* from,
                                         const char* from_end, const char*& from_next, wchar_t* to,
                                         const wchar_t* to_end,
                                         wchar_t*& to_next) asm("__wrap_" SOKOSCOPE_NARROW_TO_WIDE);

std::codecvt_base::result narrow_to_wide(const void* /*facet*/, std::mbstate_t& /*state*/,
                                         const char* from, const char* from_end,
                                         const char*& from_next, wchar_t* to, const wchar_t* to_end,
                                         wchar_t*& to_next) {
    const std::wstring text = host::wide({from, from_end});
    const bool fits = std::ssize(text) <= to_end - to;
    from_next = fits ? from_end : from;
    to_next = fits ? std::ranges::copy(text, to).out : to;
    return fits ? std::codecvt_base::ok : std::codecvt_base::partial;
}

namespace {

// The wildcards from `start` on are expanded, a name at a time. As in a shell, they pass over names
// that begin with a dot. FindFirstFile would match short names too, and take a.sokoban for *.sok.
void add_matches(const std::wstring& word, std::size_t start, std::vector<std::string>& matches) {
    const std::size_t wildcard = word.find_first_of(L"*?", start);
    std::error_code ignored;
    if (wildcard == word.npos) {
        if (std::filesystem::exists(word, ignored)) {
            matches.push_back(host::narrow(word));
        }
        return;
    }
    const std::wstring folder = word.substr(0, word.find_last_of(L"/\\:", wildcard) + 1);
    const std::size_t end = std::min(word.find_first_of(L"/\\", wildcard), word.size());
    const std::wstring pattern = word.substr(folder.size(), end - folder.size());
    for (const auto& entry : std::filesystem::directory_iterator(folder + L".", ignored)) {
        const std::wstring name = entry.path().filename();
        if ((name[0] != L'.' || pattern[0] == L'.') &&
            PathMatchSpecW(name.c_str(), pattern.c_str())) {
            const std::wstring found = folder + name;
            add_matches(found + word.substr(end), found.size(), matches);
        }
    }
}

}  // namespace

std::filesystem::path absolute_path(const std::filesystem::path& path) {
    const std::wstring whole = host::text_from([&](wchar_t* out, DWORD room) {
        return GetFullPathNameW(path.c_str(), room, out, nullptr);
    });
    return whole.empty() ? path.native() : whole;
}

std::filesystem::path spelled_like(const std::filesystem::path& folder,
                                   const std::filesystem::path& found) {
    std::wstring name = found;
    if (folder.native().find(L'\\') == name.npos) {
        std::ranges::replace(name, L'\\', L'/');
    }
    return name;
}

std::vector<std::string> paths_matching(const std::string& word) {
    const std::size_t start = word.starts_with(R"(\\?\)") ? 4 : 0;  // The mark of a long path.
    if (word.find_first_of("*?", start) == word.npos) {
        return {word};
    }
    std::vector<std::string> matches;
    add_matches(host::wide(word), start, matches);
    std::ranges::sort(matches);
    return matches;
}

}  // namespace sokoscope
