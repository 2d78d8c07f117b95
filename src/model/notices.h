#pragma once

#include <limits>
#include <string>
#include <utility>
#include <vector>

namespace sokoscope {

struct Notice {
    enum class Kind { news, warning, error };

    Kind kind;
    std::string text;
    double seconds_left;
};

// Short messages to the user. They disappear by themselves, and the more serious ones stay longer.
class Notices {
public:
    void tell(std::string text) { post({Notice::Kind::news, std::move(text), 3}); }
    void warn(std::string text) { post({Notice::Kind::warning, std::move(text), 8}); }
    void fail(std::string text) { post({Notice::Kind::error, std::move(text), 20}); }

    // For a fault that lasts, such as a full disk. It stays until it is dismissed or withdrawn.
    void alarm(std::string text) {
        post({Notice::Kind::error, std::move(text), std::numeric_limits<double>::infinity()});
    }
    void withdraw(const std::string& text);

    void age(double seconds);
    void dismiss(std::size_t index);

    // Oldest first.
    const std::vector<Notice>& showing() const { return showing_; }

private:
    void post(Notice notice);

    std::vector<Notice> showing_;
};

}  // namespace sokoscope
