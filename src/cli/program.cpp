#include "cli/program.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>

#include "cli/command.h"
#include "formats/link.h"
#include "host/paths.h"
#include "host/streams.h"
#include "options/shared_options.h"

namespace sokoscope::cli {
namespace {

std::vector<Command> subcommands() {
    return {solve_command(), list_command(),    convert_command(), verify_command(),
            hint_command(),  shorten_command(), compare_command(), grade_command(),
            mark_command(),  render_command(),  generate_command()};
}

std::string invocation_of(const Command& command) {
    return command.name.empty() ? "sokoscope" : "sokoscope " + command.name;
}

std::string help_footer(const Command& command) {
    std::string footer;
    if (command.name.empty()) {
        footer = "Subcommands, which need no display (each has its own --help):\n";
        for (const Command& subcommand : subcommands()) {
            footer += fmt::format("  {:10}{}\n", subcommand.name, subcommand.summary);
        }
        footer += '\n';
    }
    return footer + fmt::format(
                        "Example:\n  {} {}\n\n"
                        "Exit status: 0, a definite answer; 1, a limit was hit or a check failed;\n"
                        "2, bad usage or an unreadable or invalid level.",
                        invocation_of(command), command.example);
}

// CLI11 takes a word such as "[a,b]" for a list. A NUL at its end, which no word has, prevents
// that.
void shield(std::string& word) {
    word.append(word.ends_with(']') ? 1 : 0, '\0');
}

std::string unshielded(const std::string& word) {
    return word.substr(0, word.find('\0'));
}

std::vector<OptionGroup> option_groups(const Command& command) {
    std::vector<OptionGroup> groups = command.groups;
    const auto has_moves = [](const OptionGroup& group) {
        return std::ranges::any_of(group.options, [](const Option& option) {
            return option.names == "--moves" || option.names == "--step-cost";
        });
    };
    for (OptionGroup& group : groups) {
        if (command.paths != Paths::none &&
            std::ranges::count(group.options, FileUse::output, &Option::file) > 0) {
            group.options.push_back(force_option());
            break;
        }
    }
    if (command.paths != Paths::none) {
        groups.push_back(reading_options(std::ranges::any_of(command.groups, has_moves)));
    }
    return groups;
}

void declare_paths(CLI::App& app, Paths paths, Arguments& arguments) {
    if (paths == Paths::none) {
        return;
    }
    const std::string help = "A level file, a folder, or - for standard input";
    CLI::Option* declared =
        paths == Paths::many
            ? app.add_option("PATH", arguments.paths, help)
            : app.add_option_function<std::string>(
                  "PATH", [&](const std::string& path) { arguments.paths = {path}; }, help);
    declared->required(paths != Paths::one_or_none)->option_text(" ");
}

CLI::Option* declare_option(CLI::App& app, const Option& option, Arguments& arguments) {
    const auto read = [&](const std::string& text) {
        try {
            option.read(arguments, unshielded(text));
            arguments.given.insert(option.names);
            if (option.file != FileUse::none) {
                (option.file == FileUse::input ? arguments.input_files : arguments.output_files)
                    .push_back(unshielded(text));
            }
        } catch (const std::runtime_error& error) {
            throw UsageError(fmt::format("{}: {}", option.names, error.what()));
        }
    };
    if (option.value.empty()) {
        return app.add_flag_callback(option.names, [read] { read(""); }, option.help);
    }
    return app.add_option_function<std::string>(option.names, read, option.help)
        ->option_text(option.value + (option.required ? " (required)" : ""))
        ->required(option.required)
        ->take_last();
}

// The shells of Windows leave wildcards to the program.
std::vector<std::string> expanded(const std::vector<std::string>& words, Paths wanted) {
    std::vector<std::string> paths;
    for (const std::string& shielded : words) {
        const std::string word = unshielded(shielded);
        const auto matches = is_link(word) ? std::vector{word} : paths_matching(word);
        if (matches.empty()) {
            throw std::runtime_error(word + ": no file has such a name");
        }
        if (matches.size() > 1 && wanted != Paths::many) {
            throw UsageError(
                fmt::format("{} stands for {} files, but one is wanted", word, matches.size()));
        }
        paths.insert(paths.end(), matches.begin(), matches.end());
    }
    return paths;
}

// Nothing if the words only asked for the help or the version.
std::optional<Arguments> parse_words(const Command& command, std::vector<std::string> words,
                                     Console& console) {
    Arguments arguments = command.defaults;
    CLI::App app(command.summary + ".\n", invocation_of(command));
    app.allow_windows_style_options(false);  // A path may start with a slash there too.
    app.set_help_flag("-h,--help", "Show this help");
    app.set_version_flag("--version", "sokoscope " SOKOSCOPE_VERSION, "Show the version");
    app.footer(help_footer(command));
    app.get_formatter()->label("Positionals", "Levels");
    declare_paths(app, command.paths, arguments);
    const std::vector<OptionGroup> groups = option_groups(command);
    for (const OptionGroup& group : groups) {
        for (const Option& option : group.options) {
            declare_option(app, option, arguments)->group(group.heading);
        }
    }
    try {
        std::ranges::reverse(words);  // As CLI11 wants them.
        std::ranges::for_each(words, shield);
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        console.print(app.help());
        return std::nullopt;
    } catch (const CLI::CallForVersion& version) {
        console.print(fmt::format("{}\n", version.what()));
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        if (std::error_code unknown;
            command.name.empty() && !arguments.paths.empty() && app.remaining_size() > 0 &&
            std::filesystem::exists(unshielded(app.remaining().front()), unknown)) {
            throw std::runtime_error(
                "the window opens one file or folder at a time. To open several files, put them "
                "in a folder and open that");
        }
        throw UsageError(error.what());
    }
    arguments.paths = expanded(arguments.paths, command.paths);
    arguments.reading.expects_weights =
        arguments.search.metric == Metric::cost || arguments.optimal == Metric::cost;
    finish_reading(arguments);
    return arguments;
}

// Takes the subcommand's name off the words, if they start with one.
Command take_command(std::vector<std::string>& words) {
    for (Command& command : subcommands()) {
        if (!words.empty() && words.front() == command.name) {
            words.erase(words.begin());
            return std::move(command);
        }
    }
    return window_command();
}

}  // namespace

int run_program(std::vector<std::string> words) {
    const bool is_bare = words.empty();
    const Command command = take_command(words);
    Console console;
    const auto fail = [&](const std::string& message, Exit exit) {
        // After a drop on the program's icon, its console would close before anyone could read it.
        if (command.name.empty()) {
            close_own_console();
        }
        console.fail(message, exit);
    };
    try {
        if (auto arguments = parse_words(command, std::move(words), console)) {
            arguments->launch.is_bare = is_bare;
            for (const std::string& output : arguments->output_files) {
                refuse_to_overwrite_input(output, *arguments);
            }
            command.run(*arguments, console);
        }
    } catch (const UsageError& error) {
        fail(fmt::format("{} (see {} --help)", error.what(), invocation_of(command)),
             Exit::bad_input);
    } catch (const std::bad_alloc&) {
        fail("out of memory", Exit::fell_short);
    } catch (const std::exception& error) {
        fail(error.what(), Exit::bad_input);
    }
    return static_cast<int>(console.exit());
}

}  // namespace sokoscope::cli
