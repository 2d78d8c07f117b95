#include "model/library/my_library.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <random>
#include <utility>

namespace sokoscope {
namespace {

// Two windows, or two computers, must never give the same id to different levels.
std::string random_item_id() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

// Empty if the file has gone.
std::string stamp_of_file(const std::string& file) {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(file, error).time_since_epoch();
    if (error) {
        return "";
    }
    return fmt::format("{} {}", std::filesystem::file_size(file, error),
                       std::chrono::duration_cast<std::chrono::microseconds>(time).count());
}

OwnLevel own_level_of(const Entry& entry) {
    return {entry.grid, entry.author, entry.notes, entry.solutions};
}

}  // namespace

// This is the hash function FNV-1a.
std::string fingerprint_of(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : text) {
        hash = (hash ^ byte) * 0x100000001b3;
    }
    return fmt::format("{:016x}", hash);
}

Copy copy_of(std::string text) {
    std::string name = fmt::format("{}-{}", fingerprint_of(text), text.size());
    return {std::move(name), std::make_shared<const std::string>(std::move(text))};
}

bool LibraryItem::is_behind_its_file() const {
    const std::string stamp = stamp_of_file(file);
    return !stamp.empty() && (stamp != file_stamp || !copy.text);
}

void MyLibrary::restore(SavedLibrary saved) {
    saved_ = std::move(saved);
    ++version_;
}

const LibraryItem* MyLibrary::find(const std::string& id) const {
    const auto found = saved_.items.find(id);
    return found == saved_.items.end() ? nullptr : &found->second;
}

std::vector<std::string> MyLibrary::ids(bool deleted) const {
    std::vector<std::string> ids;
    for (const auto& [id, item] : saved_.items) {
        if (item.deleted == deleted) {
            ids.push_back(id);
        }
    }
    std::ranges::stable_sort(ids, {}, [&](const std::string& id) { return find(id)->added; });
    return ids;
}

std::string MyLibrary::keep_level(const Entry& entry, std::string_view untitled) {
    const OwnLevel level = own_level_of(entry);
    for (const auto& [id, item] : saved_.items) {
        if (item.kind == LibraryItem::Kind::level && !item.deleted && item.level == level &&
            (entry.title.empty() || entry.title == item.title)) {
            return id;
        }
    }
    return add_level(entry, untitled);
}

std::string MyLibrary::add_level(const Entry& entry, std::string_view untitled) {
    std::string title = entry.title;
    for (int number = 1; entry.title.empty() && (title.empty() || has_title(title)); ++number) {
        title = fmt::format("{} {}", untitled, number);
    }
    std::string id = random_item_id();
    add(id, {.title = std::move(title), .level = own_level_of(entry)});
    return id;
}

std::string MyLibrary::keep_copy(LibraryItem::Kind kind, const std::string& title, Copy copy,
                                 const std::string& file) {
    std::string id = file.empty() ? fingerprint_of(copy.name) : id_of_file(file);
    const LibraryItem* known = find(id);
    // An item that an older version knew only by its path has no title of its own yet.
    if (known != nullptr && !known->copy.name.empty()) {
        LibraryItem& item = change(id);
        item.kind = kind;
        item.copy = std::move(copy);
        item.file = file;
        item.file_stamp = stamp_of_file(file);
        return id;
    }
    saved_.items.erase(id);
    std::string unused = title;
    for (int number = 2; has_title(unused); ++number) {
        unused = fmt::format("{} ({})", title, number);
    }
    add(id, {.kind = kind,
             .title = std::move(unused),
             .copy = std::move(copy),
             .file = file,
             .file_stamp = stamp_of_file(file)});
    return id;
}

void MyLibrary::keep_old_version(const std::string& id) {
    const LibraryItem& item = saved_.items.at(id);
    add(fingerprint_of(id + item.copy.name),
        {.kind = item.kind, .title = item.title + " (older)", .deleted = true, .copy = item.copy});
}

void MyLibrary::redraw(const std::string& id, Grid board) {
    change(id).level.board = std::move(board);
}

void MyLibrary::rename(const std::string& id, std::string title) {
    change(id).title = std::move(title);
}

void MyLibrary::set_author(const std::string& id, std::string author) {
    change(id).level.author = std::move(author);
}

void MyLibrary::set_deleted(const std::string& id, bool deleted) {
    change(id).deleted = deleted;
}

void MyLibrary::erase(const std::string& id) {
    saved_.items.erase(id);
    ++version_;
}

LibraryItem& MyLibrary::change(const std::string& id) {
    ++version_;
    return saved_.items.at(id);
}

void MyLibrary::add(const std::string& id, LibraryItem item) {
    item.added = std::chrono::duration_cast<std::chrono::milliseconds>(
                     std::chrono::system_clock::now().time_since_epoch())
                     .count();
    for (const auto& [other_id, other] : saved_.items) {
        item.added = std::max(item.added, other.added + 1);
    }
    saved_.items.emplace(id, std::move(item));
    ++version_;
}

bool MyLibrary::has_title(const std::string& title) const {
    return std::ranges::any_of(saved_.items, [&](const auto& entry) {
        return !entry.second.deleted && entry.second.title == title;
    });
}

}  // namespace sokoscope
