#include "classroom/course/hand_ins.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "classroom/trace/trace.h"
#include "formats/encoding.h"
#include "formats/folder.h"
#include "formats/read.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

constexpr std::size_t max_zip_bytes = std::size_t{1} << 30;

std::string_view last_part(std::string_view name) {
    return name.substr(name.rfind('/') + 1);
}

bool ends_in_any_case(std::string_view name, std::string_view ending) {
    return lower_case(name).ends_with(ending);
}

// Of a file that may hold a trace.
std::optional<std::string> stem_of_text_file(std::string_view name) {
    std::string stem = lower_case(last_part(name));
    for (const std::string_view ending : {".gz", ".txt", ".txt", ".log", ".out", ".trace"}) {
        stem.resize(stem.size() - (stem.ends_with(ending) ? ending.size() : 0));
    }
    return !stem.empty() && stem.find('.') == stem.npos ? std::optional(stem) : std::nullopt;
}

LazyFile unreadable(std::string name, const std::string& why) {
    return {std::move(name), [why](std::size_t) -> std::string { throw FormatError(why); }};
}

// Adds the file. A student's own zip is added as a folder.
void add_file(std::vector<LazyFile>& files, LazyFile file, int zips_around = 0) {
    file.name.erase(0, file.name.starts_with("./") ? 2 : 0);
    const std::string rooted = '/' + file.name;
    if (rooted.find("/__MACOSX/") != rooted.npos || rooted.find("/.") != rooted.npos) {
        return;
    }
    if (!ends_in_any_case(file.name, ".zip") || zips_around > 1) {
        files.push_back(std::move(file));
        return;
    }
    const std::string folder = file.name.substr(0, file.name.size() - 4) + '/';
    try {
        for (LazyFile& inner : files_in_zip(file.read(max_zip_bytes))) {
            add_file(files, {folder + inner.name, std::move(inner.read)}, zips_around + 1);
        }
    } catch (const FormatError& error) {
        files.push_back(unreadable(folder + "traces", error.cause()));
    }
}

struct Owner {
    std::string name;
    std::string id;
    std::string own_name;  // What the student called the file.
};

// Moodle writes "Ada Byron_1234_assignsubmission_file_1.txt", or a folder with such a name. Canvas
// writes "byronada_LATE_1234_56789_1.txt", where the first number is the student's.
std::optional<Owner> owner_by_course_site(std::string_view name) {
    const std::string_view first = name.substr(0, name.find('/'));
    const std::vector<std::string_view> words = split(first, '_');
    const auto from = [&](std::size_t word) {
        return word < words.size() ? static_cast<std::size_t>(words[word].data() - name.data())
                                   : first.size();
    };
    const auto is_number = [&](std::size_t word) {
        return whole_number_in(words[word]).has_value();
    };
    for (std::size_t word = 1; word + 2 < words.size(); ++word) {
        const bool of_moodle = words[word + 1] == "assignsubmission";
        const bool of_canvas = is_number(word) && is_number(word + 1) && words[word + 1].size() > 2;
        if (of_moodle || of_canvas) {
            const bool is_late = word > 1 && lower_case(words[word - 1]) == "late";
            return Owner{std::string(name.substr(0, from(is_late ? word - 1 : word) - 1)),
                         std::string(words[word]),
                         std::string(name.substr(from(word + (of_moodle ? 3 : 2))))};
        }
    }
    return std::nullopt;
}

std::optional<Owner> owner_of(std::string_view name) {
    const std::size_t slash = name.find('/');
    std::optional<Owner> owner = owner_by_course_site(name);
    if (!owner && slash != name.npos) {
        owner = {std::string(name.substr(0, slash)), "", std::string(name.substr(slash + 1))};
    }
    return owner;
}

// A zip of a folder has that folder around all the students.
void drop_outer_folders(std::vector<LazyFile>& files) {
    for (;;) {
        std::optional<std::string> outer;
        bool has_students = false;
        for (const LazyFile& file : files) {
            if (const std::optional<Owner> owner = owner_of(file.name)) {
                const bool is_inner = owner_of(owner->own_name).has_value();
                if (!owner->id.empty() || outer.value_or(owner->name) != owner->name ||
                    (!is_inner && level_in_file_name(owner->own_name))) {
                    return;
                }
                outer = owner->name;
                has_students = has_students || is_inner;
            }
        }
        if (!has_students) {
            return;
        }
        for (LazyFile& file : files) {
            file.name.erase(0, file.name.find('/') + 1);
        }
    }
}

// Of several files for one level, the trace is the one with the plainest name.
LazyFile best_of(std::vector<LazyFile> files) {
    const auto rank = [](const LazyFile& file) {
        const std::string stem = stem_of_text_file(file.name).value_or("");
        return std::tuple(!is_digit(stem[0]), stem.find("trace") == stem.npos,
                          std::ranges::count(file.name, '/'));
    };
    std::ranges::stable_sort(files, {}, rank);
    if (files.size() > 1 && rank(files[0]) == rank(files[1])) {
        return unreadable(files[0].name, fmt::format("it is not clear whether this or {} is meant",
                                                     files[1].name));
    }
    return std::move(files[0]);
}

HandIn hand_in_of(Person person, std::vector<LazyFile> files) {
    HandIn hand_in{std::move(person)};
    std::map<std::size_t, std::vector<LazyFile>> by_level;
    std::vector<LazyFile> others;
    for (LazyFile& file : files) {
        if (const std::optional<std::size_t> level = level_in_file_name(file.name)) {
            by_level[*level].push_back(std::move(file));
        } else if (stem_of_text_file(file.name)) {
            others.push_back(std::move(file));
        }
    }
    for (auto& [level, rivals] : by_level) {
        hand_in.traces.emplace(level, best_of(std::move(rivals)));
    }
    if (by_level.empty() && !others.empty()) {
        hand_in.all_in_one = best_of(std::move(others));
    }
    return hand_in;
}

std::vector<HandIn> hand_ins_among(std::vector<LazyFile> files, const std::string& lone_name) {
    drop_outer_folders(files);
    std::map<std::tuple<std::string, std::string, std::string>, std::vector<LazyFile>> by_student;
    std::vector<LazyFile> loose;
    for (LazyFile& file : files) {
        if (const std::optional<Owner> owner = owner_of(file.name)) {
            const std::string own_name = owner->own_name.substr(owner->own_name.starts_with('/'));
            by_student[{natural_order_key(owner->name), owner->name, owner->id}].push_back(
                {own_name, std::move(file.read)});
        } else {
            loose.push_back(std::move(file));
        }
    }
    std::vector<HandIn> hand_ins;
    const bool has_ids = std::ranges::any_of(
        by_student, [](const auto& student) { return !std::get<2>(student.first).empty(); });
    for (auto& [who, own_files] : by_student) {
        Person person{std::get<1>(who)};
        person.labels.assign(has_ids ? 1 : 0, {"id", std::get<2>(who)});
        hand_ins.push_back(hand_in_of(std::move(person), std::move(own_files)));
    }
    const auto has_traces = [](const HandIn& hand_in) { return !hand_in.traces.empty(); };
    if (HandIn lone = hand_in_of({lone_name}, std::move(loose));
        has_traces(lone) && std::ranges::none_of(hand_ins, has_traces)) {
        return {std::move(lone)};
    }
    return hand_ins;
}

}  // namespace

std::vector<LazyFile> files_at(const std::vector<std::filesystem::path>& paths) {
    std::vector<LazyFile> files;
    const auto add_from_disk = [&](const std::filesystem::path& file, std::string name) {
        add_file(files,
                 {std::move(name), [file](std::size_t limit) { return read_bytes(file, limit); }});
    };
    if (paths.size() == 1 && std::filesystem::is_directory(paths[0])) {
        for (const std::filesystem::path& file : files_in(paths[0])) {
            add_from_disk(file, file.lexically_relative(paths[0]).generic_string());
        }
        // A student with an empty folder is in the class too.
        for (const auto& entry : std::filesystem::directory_iterator(paths[0])) {
            if (std::error_code error; entry.is_directory(error)) {
                add_from_disk(entry, entry.path().filename().string() + '/');
            }
        }
    } else if (paths.size() == 1) {
        std::string bytes = read_bytes(paths[0], max_zip_bytes);
        if (!is_zip(bytes)) {
            throw FormatError("this is neither a folder nor a zip");
        }
        for (LazyFile& file : files_in_zip(std::move(bytes))) {
            add_file(files, std::move(file));
        }
    } else {
        for (const std::filesystem::path& file : paths) {
            add_from_disk(file, file.filename().string());
        }
    }
    return files;
}

std::optional<std::size_t> level_in_file_name(const std::string& name) {
    constexpr std::string_view digits = "0123456789";
    const std::string stem = stem_of_text_file(name).value_or("");
    // A second upload of "3.txt" becomes "3-1.txt" or "3 (1).txt", so the first number counts.
    const std::size_t first = stem.find_first_of(digits);
    if (first == stem.npos) {
        return std::nullopt;
    }
    const bool is_upload = first == 0 || stem.ends_with(')');
    const std::size_t end =
        is_upload ? stem.find_first_not_of(digits, first) : stem.find_last_of(digits) + 1;
    const std::size_t start = is_upload ? first : stem.find_last_not_of(digits, end - 1) + 1;
    return number_in_cell(stem.substr(start, end - start));
}

std::vector<HandIn> read_hand_ins(const std::vector<std::filesystem::path>& paths) {
    const std::filesystem::path whole = (paths.front() / "").lexically_normal().parent_path();
    try {
        std::vector<HandIn> hand_ins = hand_ins_among(
            files_at(paths), paths.size() == 1 ? whole.stem().string() : "Your traces");
        if (hand_ins.empty()) {
            throw FormatError(
                "there is no student here: each needs a folder with 1.txt, 2.txt and so on");
        }
        return hand_ins;
    } catch (FormatError& error) {
        error.name_file(paths.front().string());
        throw;
    }
}

bool holds_traces(const std::filesystem::path& path, const Level& any_level) {
    constexpr int most_tried = 12;
    constexpr std::size_t most_bytes = 4 << 20;
    try {
        const std::vector<HandIn> hand_ins = read_hand_ins({path});
        // Nobody packs levels into a zip with a folder each, so there any trace will do.
        const auto has_traces = [](const HandIn& hand_in) { return !hand_in.traces.empty(); };
        if (!std::filesystem::is_directory(path) &&
            std::ranges::count_if(hand_ins, has_traces) > 1) {
            return true;
        }
        int tried = 0;
        return std::ranges::any_of(hand_ins, [&](const HandIn& hand_in) {
            if (tried++ >= most_tried || !(has_traces(hand_in) || hand_in.all_in_one)) {
                return false;
            }
            try {
                const LazyFile& file =
                    hand_in.all_in_one ? *hand_in.all_in_one : hand_in.traces.begin()->second;
                return looks_like_trace(formats::decode_text(file.read(most_bytes)), any_level);
            } catch (const FormatError&) {
                return false;
            }
        });
    } catch (const std::runtime_error&) {
        return false;
    }
}

std::vector<std::string> join_roster(std::vector<HandIn>& hand_ins,
                                     const std::vector<RosterEntry>& roster) {
    std::vector<bool> has_handed_in(roster.size());
    std::vector<std::string> strangers;
    for (HandIn& hand_in : hand_ins) {
        const std::optional<std::size_t> place = place_in_roster(roster, hand_in.person);
        if (place && !has_handed_in[*place]) {
            has_handed_in[*place] = true;
            hand_in.person = roster[*place].person;
        } else {
            strangers.push_back(hand_in.person.name);
        }
    }
    for (std::size_t place = 0; place < roster.size(); ++place) {
        if (!has_handed_in[place]) {
            hand_ins.push_back({roster[place].person});
        }
    }
    return strangers;
}

}  // namespace sokoscope
