#include "formats/grids/proposal.h"

#include <algorithm>
#include <array>

#include "formats/alphabet.h"
#include "legend/guess.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

constexpr std::size_t enough_samples = 6;
constexpr std::size_t most_kinds_of_symbol = 40;
constexpr Surprise too_surprising = 45;

// What people tend to choose, in the order of Role.
constexpr std::array<std::u32string_view, all_roles.size()> customary_symbols{
    U"#WwXx1+|=%█■▓🧱⬛墙",
    U" -_.0Ee,~⬜",
    U"$BbOo*CcX&□📦箱",
    U".GgTtXxOo+DdE?^×☆🎯❌",
    U"@PpSsMmAaw&Rr♀😀🙂人",
    U"*BX%V&Q★✅",
    U"+PW!%"};
constexpr std::array<std::string_view, all_roles.size()> customary_words{
    "wall brick block",
    "floor empty space ground air none",
    "box crate",
    "goal target dest storage",
    "player man worker keeper hero",
    "",
    ""};

class SymbolClues : public Clues {
public:
    explicit SymbolClues(const std::vector<std::string>& symbols) {
        const bool is_like_xsb =
            std::ranges::count(symbols, "$") + std::ranges::count(symbols, "@") > 0;
        for (const std::string& symbol : symbols) {
            auto& surprises = surprises_.emplace_back();
            std::ranges::transform(all_roles, surprises.begin(), [&](Role role) {
                return surprise_at(symbol, role, is_like_xsb);
            });
        }
    }

    Surprise of_role(Kind kind, Role role, Kind /*floor*/) const override {
        return surprises_[kind][static_cast<std::size_t>(role)];
    }
    // The floor outside the walls often has a symbol of its own.
    Surprise of_sharing(Kind /*kind*/, Kind /*other*/, Role role) const override {
        return role == Role::floor || role == Role::wall ? 5 : 7;
    }
    Surprise of_being_boxes(Kind /*kind*/, Kind /*other*/) const override { return 0; }
    float unlikeness(Kind /*kind*/, Kind /*other*/) const override { return 1; }
    bool has_surroundings() const override { return false; }

private:
    static bool names(const std::string& word, Role role) {
        return std::ranges::any_of(
            words_of(customary_words[static_cast<std::size_t>(role)], " "),
            [&](std::string_view name) { return word.find(name) != word.npos; });
    }

    static Surprise surprise_at(const std::string& symbol, Role role, bool is_like_xsb) {
        const Tile tile = tile_of(role);
        const Surprise rarity = tile.goal && tile.player ? 1.5F : tile.goal && tile.box ? 0.7F : 0;
        const std::u32string characters = characters_of(symbol);
        if (characters.size() != 1) {
            const std::string word = lower_case(symbol);
            const bool fits = rarity == 0 ? names(word, role)
                                          : names(word, Role::goal) &&
                                                names(word, tile.box ? Role::box : Role::player);
            return fits ? -3 * rarity : 3 + rarity;
        }
        const auto in_xsb = xsb_alphabet.tile_for(symbol.front());
        if (in_xsb == tile) {
            return is_like_xsb && !is_letter(symbol.front()) ? 0 : 0.5F + rarity;
        }
        const std::u32string_view custom = customary_symbols[static_cast<std::size_t>(role)];
        if (custom.find(characters.front()) != custom.npos) {
            return 1.2F + rarity;
        }
        // Else a level that simply has a box too many would be taken for another alphabet.
        if (is_one_of(symbol.front(), "@$") && tile.goal && tile.box == in_xsb->box &&
            tile.player == in_xsb->player) {
            return 9;
        }
        return (symbol == " "                     ? 12
                : symbol == "#"                   ? 7
                : is_one_of(symbol.front(), "@$") ? 4
                                                  : 3) +
               rarity;
    }

    std::vector<std::array<Surprise, all_roles.size()>> surprises_;
};

class Sampler {
public:
    explicit Sampler(const SymbolTable& table) : table_(table) {}

    void offer(const SymbolGrid& grid, LegendProposal& proposal) {
        const auto length = [](const SymbolRow& row) { return row.symbols.size(); };
        const std::size_t width = length(std::ranges::max(grid.rows, {}, length));
        const auto is_new = [&](const auto& count) { return !kinds_.contains(count.first); };
        const std::size_t new_symbols = std::ranges::count_if(grid.census(), is_new);
        if (std::max(width, grid.rows.size()) > max_grid_side ||
            kinds_.size() + new_symbols > most_kinds_of_symbol ||
            (proposal.samples.size() >= enough_samples && new_symbols == 0)) {
            return;
        }
        KindGrid sample{static_cast<int>(width), static_cast<int>(grid.rows.size())};
        for (const SymbolRow& row : grid.rows) {
            for (std::size_t x = 0; x < width; ++x) {
                const Symbol symbol = x < row.symbols.size() ? row.symbols[x] : U' ';
                const auto [place, is_added] =
                    kinds_.emplace(symbol, static_cast<Kind>(kinds_.size()));
                if (is_added) {
                    proposal.symbols.push_back(table_.spelling_of(symbol));
                }
                sample.kinds.push_back(place->second);
            }
        }
        proposal.samples.push_back(std::move(sample));
    }

private:
    const SymbolTable& table_;
    std::map<Symbol, Kind> kinds_;
};

}  // namespace

LegendProposal propose_legend(const Sheet& sheet) {
    LegendProposal proposal{.grid_count = sheet.grids.size()};
    Sampler sampler(sheet.table);
    for (const SymbolGrid& grid : sheet.grids) {
        sampler.offer(grid, proposal);
    }
    const SymbolClues clues(proposal.symbols);
    const int kinds = static_cast<int>(proposal.symbols.size());
    if (const auto guess = guess_roles(proposal.samples, kinds, clues);
        guess && guess->surprise < too_surprising &&
        std::ranges::any_of(
            proposal.samples,
            [&](const KindGrid& sample) {
                return entry_of(sample.with_roles(guess->roles)).valid();
            })) {
        proposal.roles = guess->roles;
        proposal.is_found = true;
        proposal.is_playable = guess->is_playable;
        proposal.is_close_call = guess->is_close_call;
        return proposal;
    }
    for (Kind kind = 0; kind < kinds; ++kind) {
        proposal.roles.push_back(std::ranges::min(
            all_roles, {}, [&](Role role) { return clues.of_role(kind, role, 0); }));
    }
    return proposal;
}

}  // namespace sokoscope::formats
