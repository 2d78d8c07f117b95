// Reading 10,000 and 100,000 levels, refusing input past the limits, and the library's frames.

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "bench/peak_memory.h"
#include "formats/encoding.h"
#include "formats/limits.h"
#include "formats/moves.h"
#include "formats/read.h"
#include "formats/write.h"
#include "model/model.h"
#include "support/cavepacker.h"
#include "support/scratch_folder.h"
#include "ui/app.h"

namespace sokoscope::test {
namespace {

double milliseconds_for(const std::function<void()>& work) {
    const auto start = Clock::now();
    work();
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

std::string times_over(std::string_view text, std::size_t count) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

// In a process of its own, whose peak memory in MiB is returned.
double peak_memory_of(const std::function<void()>& work) {
    return test::peak_bytes_for(work) / (1 << 20);
}

std::string reason_for_refusing(const std::filesystem::path& file) {
    try {
        if (file.extension() == ".sol") {
            read_moves(read_text_file(file));
            return "ACCEPTED";
        }
        return read_file(file).entries.front().problem.value_or("ACCEPTED");
    } catch (const FormatError& error) {
        return error.cause();
    }
}

void measure_refusals() {
    constexpr std::size_t mebi = 1 << 20;
    const std::vector<std::pair<std::string, std::function<std::string()>>> inputs{
        {"count.xsb", [] { return "#@$.99999999999#"; }},
        {"groups.xsb", [] { return times_over("9(", mebi) + "#" + times_over(")", mebi); }},
        {"boards.xsb", [] { return times_over("#@$.#|127(128#|)\n\n", 50'000); }},
        {"huge.xsb", [] { return times_over(std::string(2000, '#') + '\n', 2000); }},
        {"count.sol", [] { return "99999(99999(99999r))"; }},
        {"nested.json", [] { return times_over("[", mebi); }},
        {"nested.slc", [] { return times_over("<a>", mebi); }},
        {"1-GiB.gz", [] { return times_over(formats::gzip(std::string(mebi, ' ')), 1024); }},
        {"65-MiB.xsb", [] { return std::string(max_file_bytes + mebi, '#'); }},
        {"wide.xsb", [] { return "#@$." + std::string(48 * mebi, '#'); }},
        {"wide.digits", [] { return "4123" + std::string(48 * mebi, '4'); }},
        {"tall.xsb", [] { return times_over("#@$.#\n", 8 * mebi); }},
        {"tall.digits", [] { return times_over("41234\n", 8 * mebi); }},
        {"tall.onebox", [] { return "8388608 5\n" + times_over("S0E..\n", 8 * mebi); }},
        {"tall.slc", [] { return "<Level>" + times_over("<L>#@$.#</L>", 4 * mebi) + "</Level>"; }},
        {"tall.json", [] { return "[" + times_over(R"("#@$.#",)", 6 * mebi) + R"("#"])"; }},
        {"square.xsb", [] { return times_over("#@$." + std::string(6996, '#') + '\n', 7000); }},
        {"square.json",
         [] {
             return "[" + times_over("[" + times_over(R"(".",)", 2998) + R"("S","B"],)", 2999) +
                    R"(["T"]])";
         }},
        {"levels.xsb", [] { return times_over("#@$.#\n\n", max_levels + 1); }},
    };
    fmt::print("Refusals. A process that does nothing peaks at {:.0f} MiB.\n",
               peak_memory_of([] {}));
    const ScratchFolder folder;
    for (const auto& input : inputs) {
        peak_memory_of([&] { folder.write(input.first, input.second()); });
        const double peak = peak_memory_of([&] {
            std::string reason;
            const double time = milliseconds_for(
                [&] { reason = reason_for_refusing(folder.path() / input.first); });
            fmt::print("  {:<12} {:<62} {:6.1f} ms", input.first, reason, time);
        });
        fmt::print(" {:4.0f} MiB\n", peak);
    }
}

// Microban I over and over, or for the one-box format those of its levels that fit.
Collection many_levels(std::size_t count, Format format) {
    std::vector<Entry> pool;
    for (const std::filesystem::path& file : cavepacker_files("microban01_")) {
        pool.push_back(read_file(file).entries.front());
    }
    std::erase_if(pool,
                  [&](const Entry& entry) { return why_unwritable(entry, format).has_value(); });
    Collection collection{.file = "many"};
    for (std::size_t index = 0; index < count; ++index) {
        collection.entries.push_back(pool.at(index % pool.size()));
        collection.entries.back().title = fmt::format("Room {}", index + 1);
    }
    return collection;
}

double best_reading_time(const std::string& text, std::size_t count) {
    double best = 1e9;
    for (int run = 0; run < 3; ++run) {
        best = std::min(best, milliseconds_for([&] {
                            if (read_collection(text, "many").entries.size() != count) {
                                throw std::runtime_error("levels were lost");
                            }
                        }));
    }
    return best;
}

void measure_reading() {
    fmt::print("Reading, best of three. Linear is a ratio of 10.\n");
    for (const Format format :
         {Format::xsb, Format::slc, Format::json, Format::digits, Format::onebox}) {
        const double few =
            best_reading_time(write_collection(many_levels(10'000, format), format), 10'000);
        const std::string text = write_collection(many_levels(100'000, format), format);
        const double many = best_reading_time(text, 100'000);
        fmt::print(
            "  {:<7} 10,000 levels {:6.1f} ms; 100,000 ({:4.1f} MiB) {:6.0f} ms; ratio {:.1f}\n",
            name_of(format), few, static_cast<double>(text.size()) / (1 << 20), many, many / few);
    }
}

// Frames of the open library, with and without a search typed in each. Painting is left out.
void measure_library(std::size_t count) {
    Session session({}, std::nullopt);
    Model& model = session.model;
    model.library.open_item(model.library.keep(many_levels(count, Format::xsb), copy_of(""), ""));
    model.workspace.library_open = true;
    ui::App app(session, {.screenshot = "never saved"});
    app.settled_picture();
    constexpr int frames = 200;
    double idle = 0;
    double searching = 0;
    for (int frame = 0; frame < frames; ++frame) {
        idle += milliseconds_for([&] { app.think(0); });
    }
    for (int frame = 0; frame < frames; ++frame) {
        searching = std::max(searching, milliseconds_for([&] {
                                 model.library.search(fmt::format("room {}", frame));
                                 app.think(0);
                             }));
    }
    fmt::print("  {:>7} levels: {:.2f} ms a frame; the worst frame of a search {:.1f} ms\n", count,
               idle / frames, searching);
}

}  // namespace
}  // namespace sokoscope::test

int main() {
    try {
        sokoscope::test::measure_refusals();
        sokoscope::test::measure_reading();
        std::puts("The library.");
        for (const std::size_t count : {100, 10'000, 100'000}) {
            sokoscope::test::measure_library(count);
        }
    } catch (const std::exception& error) {
        std::puts(error.what());
        return 1;
    }
}
