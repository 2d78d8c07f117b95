#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/collection.h"

namespace sokoscope {

// A level that the user drew, pasted or read from a picture. It may be unfinished.
struct OwnLevel {
    Grid board;
    std::string author;
    std::string notes;
    std::vector<SavedMoves> solutions;

    bool operator==(const OwnLevel&) const = default;
};

// The library's own copy of a collection or a lesson. A copy never changes, and is named after its
// text. So it is written only once, and two windows cannot disagree about it.
struct Copy {
    std::string name;
    std::shared_ptr<const std::string> text;  // Null if it could not be loaded.

    bool operator==(const Copy& other) const { return name == other.name; }
};

Copy copy_of(std::string text);

struct LibraryItem {
    enum class Kind : std::uint8_t { level, collection, lesson };

    Kind kind = Kind::level;
    std::string title;
    std::int64_t added = 0;  // Milliseconds since 1970. It gives the order.
    bool deleted = false;    // It is on the shelf "Deleted", and can be brought back.
    OwnLevel level;          // For a level.
    Copy copy;               // For a collection or a lesson.
    std::string file;        // If the copy follows a file on this computer, the file's path,
    std::string file_stamp;  // and its size and time when it was read.

    bool is_behind_its_file() const;

    bool has_content_of(const LibraryItem& other) const {
        return kind == other.kind && level == other.level && copy == other.copy;
    }
    bool operator==(const LibraryItem&) const = default;
};

// Sixteen hexadecimal digits that stand for the text.
std::string fingerprint_of(std::string_view text);

// A file has the same id every time that it is opened.
inline std::string id_of_file(const std::string& path) {
    return fingerprint_of("file " + path);
}

struct SavedLibrary {
    std::map<std::string, LibraryItem> items;  // By id.
    // The ids of what was taken over from the files of version 1.0, so that it is done only once.
    std::set<std::string> migrated;

    bool operator==(const SavedLibrary&) const = default;
};

// Everything that the user drew, pasted or opened. Nothing leaves unless the user deletes it.
class MyLibrary {
public:
    const SavedLibrary& saved() const { return saved_; }
    void restore(SavedLibrary saved);

    // This number grows with every change.
    std::uint64_t version() const { return version_; }

    // Returns null if there is no such item.
    const LibraryItem* find(const std::string& id) const;

    // The oldest item comes first.
    std::vector<std::string> ids(bool deleted) const;

    // These two return the id. If the library has the very same thing already, they return that
    // one. A level with no title is numbered after `untitled`, as in "My level 3".
    std::string keep_level(const Entry& entry, std::string_view untitled);
    std::string keep_copy(LibraryItem::Kind kind, const std::string& title, Copy copy,
                          const std::string& file);

    // Adds a new item, even if the library has one like it.
    std::string add_level(const Entry& entry, std::string_view untitled);

    // Puts the item as it is now on the shelf "Deleted", before its copy is replaced.
    void keep_old_version(const std::string& id);

    void redraw(const std::string& id, Grid board);
    void rename(const std::string& id, std::string title);
    void set_author(const std::string& id, std::string author);
    void set_deleted(const std::string& id, bool deleted);
    void erase(const std::string& id);  // This cannot be undone.

private:
    LibraryItem& change(const std::string& id);
    void add(const std::string& id, LibraryItem item);
    bool has_title(const std::string& title) const;

    SavedLibrary saved_;
    std::uint64_t version_ = 1;
};

}  // namespace sokoscope
