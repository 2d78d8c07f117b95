#pragma once

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <functional>
#include <stdexcept>

namespace sokoscope::test {

// Does the work in a child process, and returns what the child used.
inline rusage usage_for(const std::function<void()>& work) {
    std::fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        work();
        std::fflush(stdout);
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        throw std::runtime_error("a child process failed");
    }
    return usage;
}

inline double peak_bytes_for(const std::function<void()>& work) {
    return static_cast<double>(usage_for(work).ru_maxrss) * 1024;
}

}  // namespace sokoscope::test
