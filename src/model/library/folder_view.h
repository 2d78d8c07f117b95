#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope {

struct FolderItem {
    std::string name;
    bool is_folder = false;
    std::uint64_t bytes = 0;
};

// What a file browser shows: one folder, its subfolders first, without hidden files.
class FolderView {
public:
    // The endings are such as ".png". If there are none, every file is listed.
    void set_endings(std::vector<std::string> endings) { endings_ = std::move(endings); }

    // Returns false if the folder cannot be listed. Then the view stays where it was, and trouble()
    // says why.
    bool go_to(const std::filesystem::path& folder);

    // Keeps only the names that contain the text.
    void filter(std::string_view text);

    // Returns the path for a typed name. The name may be a whole path, or start with "~".
    std::filesystem::path resolve(std::string_view typed) const;

    const std::filesystem::path& folder() const { return folder_; }
    const std::vector<FolderItem>& items() const { return shown_; }
    const std::string& trouble() const { return trouble_; }

private:
    bool is_wanted(const FolderItem& item) const;

    std::vector<std::string> endings_;
    std::filesystem::path folder_;
    std::vector<FolderItem> all_;
    std::vector<FolderItem> shown_;
    std::string trouble_;
};

}  // namespace sokoscope
