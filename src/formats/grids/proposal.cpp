#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "formats/grids/ranking.h"
#include "formats/xsb_board.h"
#include "legend/guess.h"
#include "text/strings.h"

// The likeliest legend for symbols that no customary alphabet explains.
namespace sokoscope::formats {
namespace {

constexpr std::size_t enough_samples = 6;
constexpr std::size_t most_kinds_of_symbol = 40;
constexpr Surprise too_surprising = 20;  // On top of what the symbols cost.
constexpr Surprise customary = 1.2F;
constexpr Surprise arbitrary = 3.5F;
constexpr Surprise against_the_key = 9;

// What people tend to choose, in the order of Role.
constexpr std::array<std::u32string_view, all_roles.size()> customary_symbols{
    U"#WwXx1+|=%*█■▓🧱⬛墙",
    U" -_.0Ee,~⬜⬛",
    U"$BbOo*CcXx&□📦箱",
    U".GgTtXxOo+DdEe?^×☆🎯❌",
    U"@PpSsMmAawHh&Rr♀😀🙂🧍人",
    U"*BX%VQ★✅",
    U"+PW!%"};

// "goals = 0" or a numbered list can pass for a key. A real one names the symbols of the grids, and
// its player stands there once.
bool is_about(const LegendProposal& proposal, const Legend& key) {
    std::size_t named = 0;
    for (Kind kind = 0; kind < std::ssize(proposal.symbols); ++kind) {
        const std::optional<Role> role = role_in(key, proposal.symbols[kind]);
        named += role ? 1 : 0;
        if (role == Role::player && std::ranges::count(proposal.samples[0].kinds, kind) > 4) {
            return false;
        }
    }
    return named >= 3 || named * 2 >= key.size();
}

class SymbolClues : public Clues {
public:
    SymbolClues(const LegendProposal& proposal, const Legend& stated_key)
        : symbols_(proposal.symbols) {
        const Legend key = is_about(proposal, stated_key) ? stated_key : Legend();
        const bool is_like_xsb =
            std::ranges::count(symbols_, "$") + std::ranges::count(symbols_, "@") > 0;
        for (const std::string& symbol : symbols_) {
            const bool is_word = symbols_of(symbol).size() > 1;
            const auto stated =
                is_word && !role_in(key, symbol) ? role_spoken_of(symbol) : role_in(key, symbol);
            std::ranges::transform(all_roles, surprises_.emplace_back().begin(), [&](Role role) {
                return stated    ? by_key(*stated, role)
                       : is_word ? arbitrary + rarity_of(role)
                                 : by_custom(symbol, role, is_like_xsb);
            });
        }
    }

    Surprise of_role(Kind kind, Role role, Kind /*floor*/) const override {
        return surprises_[kind][static_cast<std::size_t>(role)];
    }
    Surprise of_sharing(Kind kind, Kind other, Role role) const override {
        const bool are_stated = of_role(kind, role, 0) == 0 && of_role(other, role, 0) == 0;
        return are_stated || are_one_letter(kind, other) ? 0.5F : role == Role::wall ? 5 : 7;
    }
    Surprise of_being_boxes(Kind /*kind*/, Kind /*other*/) const override { return 0; }
    float unlikeness(Kind kind, Kind other) const override {
        return are_one_letter(kind, other) ? 0 : 1;
    }
    bool has_surroundings() const override { return false; }
    bool is_customary(Kind kind, Role role) const {
        return of_role(kind, role, 0) <= customary + 1;
    }

private:
    bool are_one_letter(Kind kind, Kind other) const {
        return lower_case(symbols_[kind]) == lower_case(symbols_[other]);
    }

    static Surprise rarity_of(Role role) {
        return role == Role::player_on_goal ? 1.5F : role == Role::box_on_goal ? 0.7F : 0;
    }

    // A key may call a box on a goal a "placed box", and the outside "empty".
    static Surprise by_key(Role stated, Role role) {
        const Tile said = tile_of(stated);
        const Tile tile = tile_of(role);
        const bool is_same_piece = (said.box && tile.box) || (said.player && tile.player);
        return stated == role ? 0 : is_same_piece ? arbitrary + rarity_of(role) : against_the_key;
    }

    Surprise by_custom(const std::string& symbol, Role role, bool is_like_xsb) const {
        if (is_one_of(symbol.front(), xsb_alphabet.of(role))) {
            return is_like_xsb && !is_letter(symbol.front()) ? 0.1F : 0.5F + 2 * rarity_of(role);
        }
        const std::u32string_view custom = customary_symbols[static_cast<std::size_t>(role)];
        // A box on a goal may be "b" where a box is "B".
        const char other_case = static_cast<char>(symbol.front() ^ ' ');
        const bool is_like_a_box =
            has_only(symbol, "BbCc") && std::ranges::count(symbols_, std::string{other_case}) > 0;
        if (custom.find(symbols_of(symbol).front()) != custom.npos ||
            (role == Role::box_on_goal && is_like_a_box)) {
            return customary + rarity_of(role);
        }
        // Otherwise a level with one box too many would be taken for another alphabet.
        if ((symbol == "$" && role == Role::box_on_goal) ||
            (symbol == "@" && role == Role::player_on_goal)) {
            return 9;
        }
        return rarity_of(role) + (symbol == " "                     ? 12
                                  : symbol == "#"                   ? 7
                                  : is_one_of(symbol.front(), "@$") ? 4.5F
                                                                    : arbitrary);
    }

    const std::vector<std::string>& symbols_;
    std::vector<std::array<Surprise, all_roles.size()>> surprises_;
};

using Spellings = std::set<std::string>;

// In lower case, since a file may write one level in capitals and the next without.
Spellings spellings_in(const SymbolGrid& grid) {
    Spellings spellings;
    for (const auto& [symbol, count] : census_of(joined(grid.rows))) {
        spellings.insert(lower_case(grid.spelling_of(symbol)));
    }
    return spellings;
}

std::size_t shared_by(const Spellings& one, const Spellings& other) {
    return std::ranges::count_if(one, [&](const std::string& s) { return other.contains(s); });
}

// The grids that look like levels, less those whose symbols the most typical one does not share.
std::vector<const SymbolGrid*> likely_levels(const Sheet& sheet) {
    std::vector<const SymbolGrid*> levels;
    std::map<Spellings, std::size_t> votes;
    for (const SymbolGrid& grid : sheet.grids) {
        if (const Likeness likeness = grid.likeness(); likeness >= Likeness::open_board) {
            levels.push_back(&grid);
            votes[spellings_in(grid)] += grid.rows.size() *
                                         (likeness == Likeness::walled_board ? 8 : 1) *
                                         (grid.wrapping == Wrapping::comment ? 1 : 8);
        }
    }
    const auto typical =
        std::ranges::max_element(votes, {}, [](auto& vote) { return vote.second; });
    std::erase_if(levels, [&](const SymbolGrid* grid) {
        const Spellings spellings = spellings_in(*grid);
        const std::size_t shared = shared_by(spellings, typical->first);
        return shared < 3 || shared * 2 <= spellings.size();
    });
    return levels;
}

std::size_t samples_with(Kind kind, const LegendProposal& proposal) {
    return std::ranges::count_if(proposal.samples, [&](const KindGrid& sample) {
        return std::ranges::find(sample.kinds, kind) != sample.kinds.end();
    });
}

// A grid is added while there are few, or if it has a symbol that has not been seen twice.
void add_sample(const SymbolGrid& grid, LegendProposal& proposal) {
    std::vector<std::string>& symbols = proposal.symbols;
    const auto kind_of = [&](char square) {
        return static_cast<Kind>(std::ranges::find(symbols, grid.spelling_of(square)) -
                                 symbols.begin());
    };
    const auto census = census_of(joined(grid.rows));
    const auto is_rare = [&](auto count) {
        return samples_with(kind_of(count.first), proposal) < 2;
    };
    std::vector<Row> rows = grid.rows;
    drop_indentation(rows);
    const std::size_t width = std::ranges::max(rows, {}, &Row::width).width();
    if ((proposal.samples.size() >= enough_samples && std::ranges::none_of(census, is_rare)) ||
        std::max(width, rows.size()) > max_grid_side ||
        symbols.size() + census.size() > most_kinds_of_symbol) {
        return;
    }
    KindGrid sample{static_cast<int>(width), static_cast<int>(rows.size())};
    for (Row& row : rows) {
        for (const char square : row.symbols.append(width - row.width(), ' ')) {
            if (sample.kinds.emplace_back(kind_of(square)) == std::ssize(symbols)) {
                symbols.push_back(grid.spelling_of(square));
            }
        }
    }
    proposal.samples.push_back(std::move(sample));
}

// A box on a goal keeps the counts equal, so any stray symbol passes for one: a slip, or a tile of
// another game. This returns the roles with each such symbol as floor or wall, or nothing if there
// is no such symbol.
std::vector<Role> without_odd_placed_boxes(const LegendProposal& proposal,
                                           const SymbolClues& clues) {
    std::vector<std::size_t> squares(proposal.roles.size());
    std::size_t boxes = 0;
    for (const KindGrid& sample : proposal.samples) {
        for (const Kind kind : sample.kinds) {
            ++squares[kind];
            boxes += proposal.roles[kind] == Role::box ? 1 : 0;
        }
    }
    std::vector<Role> roles = proposal.roles;
    const bool has_other_oddity = std::ranges::count(roles, Role::wall) > 1;
    for (Kind kind = 0; kind < std::ssize(roles); ++kind) {
        // The next free number is what a program would give it.
        const bool is_expected =
            samples_with(kind, proposal) > 1 ||
            (proposal.samples.size() == 1 && is_digit(proposal.symbols[kind].back()));
        if (roles[kind] == Role::box_on_goal && !clues.is_customary(kind, Role::box_on_goal) &&
            (!is_expected || has_other_oddity || squares[kind] > boxes ||
             clues.is_customary(kind, Role::floor))) {
            roles[kind] = squares[kind] > boxes ? Role::wall : Role::floor;
        }
    }
    return roles == proposal.roles ? std::vector<Role>() : roles;
}

LegendProposal with_roles(LegendProposal proposal, const Legend& key) {
    const SymbolClues clues(proposal, key);
    const int kinds = static_cast<int>(proposal.symbols.size());
    const auto all = std::views::iota(0, kinds);
    const auto guess = guess_roles(proposal.samples, kinds, clues);
    const auto makes_a_level = [&](const KindGrid& sample) {
        return entry_of(sample.with_roles(guess->roles)).valid();
    };
    if (!guess ||
        guess->surprise > too_surprising + arbitrary * static_cast<float>(std::min(kinds, 8)) ||
        std::ranges::none_of(proposal.samples, makes_a_level)) {
        for (const Kind kind : all) {
            proposal.roles.push_back(std::ranges::min(
                all_roles, {}, [&](Role role) { return clues.of_role(kind, role, 0); }));
        }
        return proposal;
    }
    const std::vector<Role>& roles = proposal.roles = guess->roles;
    proposal.rival_roles =
        guess->lead < close_call ? guess->runner_up : without_odd_placed_boxes(proposal, clues);
    proposal.surprise = guess->surprise;
    proposal.is_found = true;
    // Odd roles can hide that the counts are unequal, so boxes and goals must be of one kind each.
    const auto has_one_kind_of = [&](Role role) {
        const auto first = static_cast<Kind>(std::ranges::find(roles, role) - roles.begin());
        return first < kinds && std::ranges::none_of(
                                    all,
                                    [&](Kind kind) {
                                        return roles[kind] == role &&
                                               clues.of_sharing(kind, first, role) > 1;
                                    });
    };
    proposal.is_sound =
        guess->is_playable && has_one_kind_of(Role::box) && has_one_kind_of(Role::goal);
    // A level may be meant to have no solution. Every symbol must then be usual for its role.
    const auto is_customary = [&](Kind kind) { return clues.is_customary(kind, roles[kind]); };
    const bool is_usual = guess->is_balanced && std::ranges::all_of(all, is_customary);
    proposal.is_sure = proposal.rival_roles.empty() && (proposal.is_sound || is_usual);
    return proposal;
}

void add_neighbour(std::string_view text, const Spellings& own, LegendProposal& proposal) try {
    const Sheet sheet = sheet_of(text);
    for (const SymbolGrid* grid : likely_levels(sheet)) {
        const Spellings theirs = spellings_in(*grid);
        const std::size_t shared = shared_by(theirs, own);
        if (proposal.samples.size() < enough_samples && shared >= 4 &&
            shared + 1 >= std::min(theirs.size(), own.size())) {
            add_sample(*grid, proposal);
        }
    }
} catch (const FormatError&) {
    return;  // A broken file is no evidence.
}

}  // namespace

LegendProposal guess_legend(const Sheet& sheet, const Neighbours& neighbours) {
    const std::vector<const SymbolGrid*> levels = likely_levels(sheet);
    LegendProposal own{.grid_count = levels.size()};
    for (const SymbolGrid* grid : levels) {
        add_sample(*grid, own);
        own.has_walls = own.has_walls || grid->likeness() == Likeness::walled_board;
    }
    if (own.samples.empty()) {
        return own;
    }
    own.line = levels.front()->rows.front().line;
    LegendProposal pooled = own;
    if (neighbours && own.samples.size() < enough_samples) {
        for (const std::string& text : neighbours()) {
            add_neighbour(text, spellings_in(*levels.front()), pooled);
        }
    }
    if (pooled.samples.size() == own.samples.size()) {
        return with_roles(std::move(own), sheet.key);
    }
    // The neighbours count only if one legend makes sound levels of their grids and of ours.
    pooled = with_roles(std::move(pooled), sheet.key);
    const auto is_balanced = [&](const KindGrid& sample) {
        const Entry entry = entry_of(sample.with_roles(pooled.roles));
        return entry.valid() && entry.warnings.empty();
    };
    if (!pooled.is_sound || !std::ranges::all_of(pooled.samples, is_balanced)) {
        return with_roles(std::move(own), sheet.key);
    }
    pooled.samples = std::move(own.samples);
    pooled.roles.resize(own.symbols.size());
    pooled.rival_roles.resize(std::min(pooled.rival_roles.size(), own.symbols.size()));
    pooled.symbols = std::move(own.symbols);
    if (pooled.rival_roles == pooled.roles) {
        pooled.rival_roles.clear();
        pooled.is_sure = true;
    }
    return pooled;
}

Surprise surprise_at(const Legend& legend, const LegendProposal& proposal, const Legend& key) {
    const SymbolClues clues(proposal, key);
    Surprise sum = 0;
    for (Kind kind = 0; kind < std::ssize(proposal.symbols); ++kind) {
        const std::string& symbol = proposal.symbols[kind];
        const auto role = symbol == " " ? Role::floor : role_in(legend, symbol);
        sum += role ? clues.of_role(kind, *role, 0) : 5 * too_surprising;
    }
    return sum;
}

}  // namespace sokoscope::formats
