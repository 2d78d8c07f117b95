#include "formats/grids/adapt.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/level.h"
#include "formats/alphabet.h"
#include "formats/error.h"
#include "formats/grids/proposal.h"
#include "formats/grids/translate.h"
#include "formats/sok/sok.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

bool is_balanced(const Entry& entry) {
    return entry.valid() && entry.grid.count(&Tile::box) == entry.grid.count(&Tile::goal);
}

bool mostly(std::span<const Entry> entries, bool (*holds)(const Entry&)) {
    return std::ranges::count_if(entries, holds) * 2 > std::ssize(entries);
}

std::string option_for(const LegendProposal& proposal) {
    return fmt::format("--legend '{}'", legend_text(proposal.legend()));
}

std::optional<Tile> tile_in_xsb(const std::string& symbol) {
    return symbol.size() == 1 ? xsb_alphabet.tile_for(symbol.front()) : std::nullopt;
}

std::string what_is_foreign(const LegendProposal& proposal) {
    for (const std::string& symbol : proposal.symbols) {
        if (!tile_in_xsb(symbol)) {
            return (characters_of(symbol).size() == 1 ? unknown_character(symbol)
                                                      : "unknown symbol '" + symbol + "'") +
                   " in the board";
        }
    }
    return "the symbols make no level in XSB";
}

// No author would set such a task: it starts solved, or its counts are far apart.
bool is_absurd(const Entry& entry) {
    if (!entry.valid()) {
        return true;
    }
    const auto [fewer, more] =
        std::minmax({entry.grid.count(&Tile::box), entry.grid.count(&Tile::goal)});
    const Level level(entry.grid);
    return more > 2 * fewer || (more > fewer && is_solved(level.board, level.start));
}

// Roles can be bent to hide any slip, as by taking '@' to stand on the goal that is missing. An
// alphabet of its own gives each piece one symbol, and has a plain box.
bool is_bent(const LegendProposal& proposal) {
    for (const auto& [symbol, role] : proposal.legend()) {
        const Tile tile = tile_of(role);
        const bool is_compound = tile.goal && (tile.box || tile.player);
        const bool is_shared =
            std::ranges::count(proposal.roles, role) > 1 && !is_one_of(symbol.front(), ".-_");
        if (tile_in_xsb(symbol) != tile && !is_letter(symbol.front()) &&
            (is_compound || is_shared || is_one_of(symbol.front(), "# ") ||
             (role == Role::floor && symbol != "."))) {
            return true;
        }
    }
    return std::ranges::count(proposal.roles, Role::box) == 0;
}

bool is_better(const LegendProposal& proposal, const Collection& reading) {
    if (!std::ranges::any_of(reading.entries, is_absurd) && reading.format == Format::digits &&
        reading.entries.front().grid.height() > 1) {
        return false;
    }
    const auto is_known = [](const std::string& symbol) { return tile_in_xsb(symbol).has_value(); };
    if (!std::ranges::all_of(proposal.symbols, is_known)) {
        return std::ranges::any_of(reading.entries, is_balanced) ? proposal.is_playable
                                                                 : proposal.is_found;
    }
    return proposal.is_playable && !is_bent(proposal) &&
           std::ranges::any_of(reading.entries, is_absurd) &&
           !std::ranges::equal(proposal.symbols, proposal.roles, {}, tile_in_xsb, tile_of);
}

class GridReader {
public:
    GridReader(std::span<const Line> lines, const Collection& plain, const ReadOptions& options)
        : lines_(lines), plain_(plain), options_(options), sheet_(find_grids(lines)) {}

    std::optional<Collection> read() {
        if (!options_.names_legend()) {
            drop_grids_in_remarks();
        }
        if (sheet_.grids.empty()) {
            return std::nullopt;
        }
        if (options_.names_legend()) {
            return with_given_legend();
        }
        Collection reading = in_xsb();
        if (is_convincing(reading)) {
            return reading;
        }
        if (auto known = is_read_whole() ? std::nullopt : with_known_legend()) {
            return known;
        }
        return with_proposal(std::move(reading), propose_legend(sheet_));
    }

private:
    // A digit grid or a case of the one-box format, whatever its counts.
    bool is_read_whole() const {
        return (plain_.format == Format::digits || plain_.format == Format::onebox) &&
               std::ranges::all_of(sheet_.grids, [&](const SymbolGrid& grid) {
                   const Entry* entry = entry_at(grid);
                   return entry != nullptr && entry->valid();
               });
    }

    std::optional<Collection> with_known_legend() const {
        for (const std::string& known : options_.known_legends) {
            if (auto entries = entries_with(parse_legend(known), sheet_);
                mostly(entries, is_balanced)) {
                return adopt(std::move(entries),
                             "read with the legend that you confirmed, " + known);
            }
        }
        for (const Alphabet& alphabet : {leetcode_alphabet, onebox_alphabet, digit_alphabet}) {
            if (auto entries = entries_with(alphabet.as_legend(), sheet_);
                mostly(entries, is_balanced)) {
                return adopt(std::move(entries));
            }
        }
        return std::nullopt;
    }

    // Of the plain reading, the first that shares a line with the grid.
    const Entry* entry_at(const SymbolGrid& grid) const {
        const auto last_line = [](const Entry& entry) {
            return std::max(entry.source.last_row, entry.line);
        };
        const auto entry =
            std::ranges::lower_bound(plain_.entries, grid.first_line(), {}, last_line);
        const bool overlaps = entry != plain_.entries.end() &&
                              (entry->source.first_row > 0 ? entry->source.first_row
                                                           : entry->line) <= grid.last_line();
        return overlaps ? &*entry : nullptr;
    }

    // Beside real levels, a board in a comment is an illustration.
    void drop_grids_in_remarks() {
        const bool has_real_level = std::ranges::any_of(sheet_.grids, [&](const SymbolGrid& grid) {
            const Entry* entry = entry_at(grid);
            return grid.wrapping != Wrapping::comment && entry != nullptr && entry->valid();
        });
        std::erase_if(sheet_.grids, [&](const SymbolGrid& grid) {
            return has_real_level && grid.wrapping != Wrapping::code && entry_at(grid) == nullptr &&
                   grid.wrapping != Wrapping::none;
        });
    }

    bool has(Wrapping wrapping) const {
        return std::ranges::count(sheet_.grids, wrapping, &SymbolGrid::wrapping) > 0;
    }

    Collection adopt(std::vector<Entry> entries, std::string warning = {}) const {
        // The rest of a program says nothing about its levels.
        const bool is_program =
            has(Wrapping::code) || !(has(Wrapping::none) || has(Wrapping::spacing));
        Collection collection =
            is_program ? Collection{.entries = std::move(entries)}
                       : read_sok(lines_, options_.expects_weights, std::move(entries));
        collection.has_unread_text = collection.has_unread_text || is_program;
        collection.is_adapted = true;
        if (!warning.empty()) {
            collection.warnings.push_back(std::move(warning));
        }
        return collection;
    }

    Collection with_given_legend() const {
        std::vector<Entry> entries =
            entries_with(with_xsb_symbols(parse_legend(options_.legend)), sheet_);
        if (std::ranges::any_of(entries, &Entry::valid)) {
            return adopt(std::move(entries));
        }
        Collection collection = adopt(std::move(entries));
        if (const LegendProposal proposal = propose_legend(sheet_); proposal.is_playable) {
            collection.warnings.push_back("the likeliest legend is " + option_for(proposal));
        }
        return collection;
    }

    // The plain reading, with the boards that only read well unwrapped.
    Collection in_xsb() const {
        std::vector<Entry> entries = entries_with(xsb_alphabet.as_legend(), sheet_);
        std::vector<Entry> better;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const SymbolGrid& grid = sheet_.grids[index];
            const Entry* old = entry_at(grid);
            if ((grid.wrapping != Wrapping::none || plain_.entries.empty()) &&
                entries[index].grid.height() > 0 &&
                (old == nullptr || !old->is_tidy || plain_.format == Format::json)) {
                better.push_back(entries[index]);
            }
        }
        if (better.empty() || (plain_.format == Format::json && !plain_.entries.empty())) {
            return plain_;
        }
        return adopt(has(Wrapping::code) ? std::move(entries) : std::move(better));
    }

    // A line of numbers, such as a size, can pass for a digit grid.
    bool is_convincing(const Collection& reading) const {
        const std::size_t good = std::ranges::count_if(reading.entries, [&](const Entry& entry) {
            return is_balanced(entry) &&
                   (reading.format != Format::digits || entry.grid.height() > 1);
        });
        return good > 0 && good * 2 >= sheet_.grids.size();
    }

    // Whether the reading has an entry in just the place of each grid, to carry the advice.
    bool has_every_grid(const Collection& reading) const {
        return reading.is_adapted || std::ranges::all_of(sheet_.grids, [&](const SymbolGrid& grid) {
                   const Entry* entry = entry_at(grid);
                   return entry != nullptr && grid.wrapping != Wrapping::code &&
                          entry->source.first_row <= grid.first_line() &&
                          entry->source.last_row >= grid.last_line();
               });
    }

    Collection with_proposal(Collection reading, const LegendProposal& proposal) const {
        if (!reading.entries.empty() && !is_better(proposal, reading)) {
            return reading;
        }
        const int line = sheet_.grids.front().first_line();
        if (!proposal.is_found) {
            throw NoLegendError(
                fmt::format("there is a grid of {} rows here, but no roles were found that make it "
                            "a level: give them with --legend, as in wall=X,box=*",
                            sheet_.grids.front().rows.size()),
                line);
        }
        const std::string likeliest =
            option_for(proposal) +
            (proposal.is_close_call ? ", though another is about as likely" : "");
        if (options_.legend == ReadOptions::automatic) {
            return adopt(entries_with(proposal.legend(), sheet_), "read with " + likeliest);
        }
        const std::string advice = "the likeliest reading is " + likeliest;
        if (!has_every_grid(reading)) {
            throw LegendError(what_is_foreign(proposal) + "; " + advice, line);
        }
        for (Entry& entry : reading.entries) {
            if (!entry.valid()) {
                *entry.problem += "; " + advice;
            } else if (!is_balanced(entry)) {
                entry.warnings.push_back("the symbols may have other roles: " + advice);
            }
        }
        reading.needs_legend = true;
        return reading;
    }

    std::span<const Line> lines_;
    const Collection& plain_;
    const ReadOptions& options_;
    Sheet sheet_;
};

}  // namespace

bool is_beyond_doubt(const Collection& plain) {
    return !plain.entries.empty() && std::ranges::all_of(plain.entries, [&](const Entry& entry) {
        switch (plain.format) {
            case Format::xsb:
            case Format::sok: return entry.is_tidy && is_balanced(entry);
            case Format::digits: return entry.grid.height() > 1 && is_balanced(entry);
            default: return is_balanced(entry);
        }
    });
}

std::optional<Collection> read_grids(std::span<const Line> lines, const Collection& plain,
                                     const ReadOptions& options) {
    return GridReader(lines, plain, options).read();
}

}  // namespace sokoscope::formats
