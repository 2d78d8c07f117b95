#pragma once

#include <string>
#include <vector>

namespace sokoscope {

struct Notice {
    enum class Kind { news, warning, error };

    Kind kind;
    std::string text;
    double seconds_left;
};

// Short messages to the user. Errors stay until dismissed; the others leave by themselves.
class Notices {
public:
    void tell(std::string text) { post({Notice::Kind::news, std::move(text), 3}); }
    void warn(std::string text) { post({Notice::Kind::warning, std::move(text), 8}); }
    void fail(std::string text) { post({Notice::Kind::error, std::move(text), 0}); }

    void age(double seconds);
    void dismiss(std::size_t index);

    // Oldest first.
    const std::vector<Notice>& showing() const { return showing_; }

private:
    void post(Notice notice);

    std::vector<Notice> showing_;
};

}  // namespace sokoscope
