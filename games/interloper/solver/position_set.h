#pragma once

#include "games/interloper/rules/player_moves.h"

#include <deque>
#include <memory_resource>
#include <string>
#include <string_view>

namespace tricade::interloper {

/// Spells the boards that follow from one start in a few bytes each. Equal positions have equal spellings.
class PositionCode {
public:
    explicit PositionCode(const Board& start) : m_start(start) {}

    void pack(const Board& board, std::string& bytes) const;
    void unpack(std::string_view bytes, Board& board) const;

private:
    const Board& m_start;
};

/// Hands out memory up to a cap, and throws std::bad_alloc beyond it.
class CappedMemory : public std::pmr::memory_resource {
public:
    explicit CappedMemory(std::size_t cap) : m_cap(cap) {}
    std::size_t peak() const { return m_peak; }

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::size_t m_cap;
    std::size_t m_used = 0;
    std::size_t m_peak = 0;
};

/// Packed positions, each once, in the order they were added, with how each was reached.
class PositionSet {
public:
    struct Entry {
        /// The position before it, in whichever set the search keeps those; -1 for the start.
        int parent = -1;
        Move move;
        int estimate = 0;
    };

    explicit PositionSet(std::pmr::memory_resource& memory);

    int size() const { return static_cast<int>(m_entries.size()); }
    const Entry& entry(int index) const { return m_entries[index].entry; }
    std::string_view bytes(int index) const;
    bool contains(std::string_view bytes) const { return m_table[slotOf(bytes)] >= 0; }
    /// Does nothing if the position is here already.
    void add(std::string_view bytes, const Entry& entry);
    /// Keeps the `count` with the lowest estimates.
    void keepBest(int count);

private:
    struct Stored {
        Entry entry;
        std::uint32_t length = 0;
        std::size_t start = 0;
    };

    std::size_t slotOf(std::string_view bytes) const;
    void index(std::size_t tableSize);

    std::pmr::vector<char> m_bytes;
    std::pmr::deque<Stored> m_entries;
    /// Open addressing over places in m_entries, at most half full.
    std::pmr::vector<int> m_table;
};

} // namespace tricade::interloper
