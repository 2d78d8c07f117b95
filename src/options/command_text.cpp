#include "options/command_text.h"

#include <algorithm>
#include <string_view>

#include "options/window_options.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

std::string with_prefix_on(std::string text, std::string_view part, std::string_view prefix) {
    for (std::size_t at = text.find(part); at != text.npos;
         at = text.find(part, at + prefix.size() + part.size())) {
        text.insert(at, prefix);
    }
    return text;
}

// A Windows program splits its command line itself. Backslashes count only before a double quote.
std::string escaped_for_program(std::string_view word, bool quote_follows) {
    std::string escaped;
    std::size_t backslashes = 0;
    for (const char letter : word) {
        escaped.append(letter == '"' ? backslashes + 1 : 0, '\\').push_back(letter);
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return escaped.append(quote_follows ? backslashes : 0, '\\');
}

// Quotes do not keep cmd from expanding %, and it knows no escaped quote. Then carets must do.
std::string quoted_for_cmd(const std::string& word) {
    std::string quoted = '"' + escaped_for_program(word, true) + '"';
    if (has_any_of(word, "%\"")) {
        for (const char* special : {"^", "%", "\"", "&", "|", "<", ">", "(", ")"}) {
            quoted = with_prefix_on(quoted, special, "^");
        }
    }
    return quoted;
}

// It takes typographic quotes for quotes too.
std::string quoted_for_powershell(std::string word) {
    for (const char* quote : {"'", "‘", "’", "‚", "‛"}) {
        word = with_prefix_on(word, quote, quote);
    }
    return "'" + word + "'";
}

}  // namespace

std::string quoted_for(ShellKind shell, const std::string& word) {
    const std::string_view harmless = shell == ShellKind::posix ? "-.,:/" : "-./";
    if (!word.empty() && std::ranges::all_of(word, [&](char c) {
            return is_letter(c) || is_digit(c) || is_one_of(c, harmless);
        })) {
        return word;
    }
    switch (shell) {
        case ShellKind::posix: return "'" + with_prefix_on(word, "'", R"('\')") + "'";
        case ShellKind::cmd: return quoted_for_cmd(word);
        case ShellKind::windows_powershell:
            return quoted_for_powershell(escaped_for_program(word, has_any_of(word, " ")));
        default: return quoted_for_powershell(word);
    }
}

std::string command_for(const Scene& scene, ShellKind shell, const std::string& program) {
    std::string command = quoted_for(shell, program);
    // To PowerShell a quoted word is a value, until & calls it.
    if (shell != ShellKind::posix && command.starts_with('\'')) {
        command = "& " + command;
    }
    command += scene.path ? " " + quoted_for(shell, *scene.path) : "";
    command += scene.trace ? " --trace " + quoted_for(shell, *scene.trace) : "";
    for (const auto& [name, value] : options_for(scene)) {
        // After a space, a board that begins with floor would be taken for an option.
        command += " --" + name +
                   (value ? (value->starts_with('-') ? "=" : " ") + quoted_for(shell, *value) : "");
    }
    return command;
}

}  // namespace sokoscope
