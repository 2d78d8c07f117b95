#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// A row is UTF-8 text with one character for each square. Where a file writes a square as a word,
// such as "10" or "WALL", a private-use character stands in for the word.
namespace sokoscope::formats {

using Symbol = char32_t;

struct Row {
    std::string symbols;
    int line = 0;  // Of the file.
};

class SymbolTable {
public:
    // The one character for a square, in UTF-8. An empty spelling is a space.
    std::string character_for(std::string_view spelling);
    std::string spelling_of(Symbol symbol) const;

private:
    std::map<std::string, Symbol, std::less<>> symbols_;
    std::vector<std::string> words_;
};

// An emoji that is joined from several characters counts as the first of them.
std::u32string symbols_of(std::string_view text);

// Spaces and tabs do not count.
std::size_t count_of_symbols(std::string_view text);

// Whether the line reads as words, as "Level 3" and "# my yard" do. A row that is spelt in letters
// mostly begins and ends with the same wall.
bool is_prose(std::string_view line);

}  // namespace sokoscope::formats
