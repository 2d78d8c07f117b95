#pragma once

#include <filesystem>
#include <string>
#include <vector>

// On every host, a path is made from UTF-8 and its string() is UTF-8.

namespace sokoscope {

// Use this for std::filesystem::absolute, which on Windows takes \\server\share for a folder of the
// current drive. The path itself if there is no working folder.
std::filesystem::path absolute_path(const std::filesystem::path& path);

// A path that was found under the folder, with the kind of separator that the folder's name has.
std::filesystem::path spelled_like(const std::filesystem::path& folder,
                                   const std::filesystem::path& found);

// The files and folders that a word of the command line stands for, in order. Where the shell has
// expanded its wildcards already, or it has none, that is the word itself.
std::vector<std::string> paths_matching(const std::string& word);

}  // namespace sokoscope
