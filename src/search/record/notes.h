#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "deadlock/rule.h"
#include "graph/state_id.h"
#include "graph/store/block_array.h"

namespace sokoscope {

// What became of one move. An expansion has a note for each of its moves, and then `end`. The note
// of a prune is `pruned` plus the index of its rule.
enum class Note : std::uint8_t { duplicate, end, stored, shorter_path, cut_off, pruned };

inline constexpr std::size_t note_kinds = static_cast<int>(Note::pruned) + all_rules.size();

constexpr Note note_of_prune(Rule rule) {
    return static_cast<Note>(static_cast<int>(Note::pruned) + index_of(rule));
}

constexpr Rule rule_of(Note prune) {
    return all_rules[static_cast<int>(prune) - static_cast<int>(Note::pruned)];
}

// All the notes of a search, in four bits each.
class NoteLog {
public:
    [[gnu::always_inline]] void append(Note note) {
        // A page begins as all duplicates, so the commonest note need not be written.
        if (note != Note::duplicate) {
            if (size_ >= end_of_pages_) [[unlikely]] {
                add_pages();
            }
            (*last_page_)[size_ % notes_of_a_page / 8] |= static_cast<std::uint32_t>(note)
                                                          << (size_ % 8 * 4);
        }
        ++size_;
    }
    void append_duplicates(unsigned count) { size_ += count; }

    // Only the notes of finished expansions may be read.
    Note operator[](std::uint64_t at) const {
        const std::uint32_t eight = pages_[at / notes_of_a_page][at % notes_of_a_page / 8];
        return static_cast<Note>(eight >> (at % 8 * 4) & 15U);
    }
    void forget_past() { pages_.forget_past(); }
    std::size_t memory_bytes() const { return pages_.memory_bytes(); }

private:
    static_assert(note_kinds <= 16);
    static constexpr std::size_t notes_of_a_page = 1024;
    using Page = std::array<std::uint32_t, notes_of_a_page / 8>;

    [[gnu::noinline]] void add_pages() {
        for (; end_of_pages_ <= size_; end_of_pages_ += notes_of_a_page) {
            last_page_ = &(pages_.append() = {});
        }
    }

    BlockArray<Page> pages_;
    Page* last_page_ = nullptr;
    std::uint64_t size_ = 0;
    std::uint64_t end_of_pages_ = 0;
};

}  // namespace sokoscope
