#include "support/linux/troubled_disk.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

namespace sokoscope::test {
namespace {

constexpr uid_t ordinary_user = 65534;

void require_call(int result) {
    if (result != 0) {
        throw std::runtime_error("cannot set up the test");
    }
}

void limit_file_size(std::size_t bytes, void (*at_limit)(int)) {
    const rlimit limit{bytes, bytes};
    std::signal(SIGXFSZ, at_limit);
    require_call(setrlimit(RLIMIT_FSIZE, &limit));
}

}  // namespace

void fill_disk_after(std::size_t bytes) {
    limit_file_size(bytes, SIG_IGN);
}

void die_in_write_after(std::size_t bytes) {
    limit_file_size(bytes, [](int) { raise(SIGKILL); });
}

void become_ordinary_owner_of(const std::filesystem::path& folder) {
    if (geteuid() == 0) {
        require_call(lchown(folder.c_str(), ordinary_user, ordinary_user));
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            require_call(lchown(entry.path().c_str(), ordinary_user, ordinary_user));
        }
        require_call(setuid(ordinary_user));
    }
}

ChildEnd in_child_process(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            _exit(work() ? 0 : 1);
        } catch (...) {
            _exit(1);
        }
    }
    int status = 0;
    require_call(child < 0 || waitpid(child, &status, 0) != child ? 1 : 0);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) {
        return ChildEnd::killed;
    }
    return status == 0 ? ChildEnd::succeeded : ChildEnd::failed;
}

}  // namespace sokoscope::test
