#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace sokoscope {

class StoredText;

struct NewerVersionError : std::runtime_error {
    NewerVersionError() : std::runtime_error("it is from a newer version of Sokoscope") {}
};

// One versioned JSON file, which other windows and other releases may share. No fault throws:
// each adds a sentence for the user to `troubles`.
class StoredFile {
public:
    static constexpr int version = 1;

    using Troubles = std::vector<std::string>;

    // The file is `name`.json, and says inside that its format is sokoscope-`name`.
    StoredFile(const std::filesystem::path& folder, const std::string& name);

    // Hands the content to `use`, if there is any. `use` throws if the content makes no sense,
    // and then the file is set aside as damaged.
    void read(const std::function<void(const nlohmann::json&)>& use, Troubles& troubles) const;

    // Lets `change` edit what the file holds at this moment, while other windows wait, and writes
    // that. `change` may throw as `use` does, and is then called again on a new file.
    // It returns false if nothing was written.
    using Change = std::function<void(nlohmann::json& content, bool is_new)>;
    bool update(const Change& change, Troubles& troubles) const;

    // Throws NewerVersionError for a newer file. For a damaged one, it throws an error of the JSON
    // library or a logic error.
    static nlohmann::json parse(const std::string& bytes, const std::string& format,
                                int newest_version = version);

private:
    nlohmann::json content_after(const StoredText& text, const Change& visit,
                                 Troubles& troubles) const;
    void set_aside(const StoredText& text, Troubles& troubles) const;

    std::filesystem::path path_;
    std::string format_;
};

}  // namespace sokoscope
