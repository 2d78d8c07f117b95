#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/level.h"
#include "journal/journal.h"

// What a journal shows, in sentences that a student can follow. All are ASCII, so that an exported
// picture can have them too. A page must be a whole one.
namespace sokoscope::journal {

// "Packing search".
std::string title_of(const Engine& engine);
// "Find a solution".
std::string_view title_of(Phase phase);
// How an engine of this kind works. It is empty for `other`.
std::string_view idea_of(EngineKind kind);

// "Boxes packed in the planned order".
std::string_view axis_of(const Course& course);

// One pull of a plan or, with none, the plan as a whole.
std::string words_on_plan(const Plan& plan, std::optional<std::size_t> pull);
std::string words_on_turn(const Space& space, const Turn& turn, const Outlook& move);
std::string words_on_cell(const Space& space, Place place);
std::string words_on_space(const Space& space);
std::string words_on_ends(const Level& level, const Journal& journal, const Page& page);
// At speed there is no time to read about each patch, so `in_general` tells the idea instead.
std::string words_on_patch(const Page& page, bool in_general);
std::string words_on_insertion(const Insertion& insertion, bool in_general);

struct Story {
    std::string headline;
    std::array<std::string, 3> lines;
};
// Of a page that has a solution or is the last. `from_where` is "" or " from there".
Story story_of(const Journal& journal, const Page& page, std::string_view from_where = "");

// The engine that gave the first solution or the verdict, if that has happened by this page.
std::optional<std::size_t> winner_of(const Journal& journal, const Page& page);

}  // namespace sokoscope::journal
