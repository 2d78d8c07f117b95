#include <cstddef>
#include <cstdint>

#include "checks.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sokoscope::fuzz::check_reader(FUZZED_READER, {reinterpret_cast<const char*>(data), size});
    return 0;
}
