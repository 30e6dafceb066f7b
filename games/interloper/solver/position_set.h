#pragma once

#include "games/interloper/rules/player_moves.h"

#include <memory_resource>
#include <string_view>

namespace tricade::interloper {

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

/// A position as PositionCode spells it, with its hash.
struct PositionKey {
    explicit PositionKey(std::string_view code)
        : bytes(code), hash(static_cast<std::uint32_t>(std::hash<std::string_view>()(code))) {}
    PositionKey(std::string_view code, std::uint32_t known) : bytes(code), hash(known) {}

    std::string_view bytes;
    std::uint32_t hash;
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
    PositionKey key(int index) const;
    bool contains(const PositionKey& key) const { return m_table[slotOf(key)].index >= 0; }

    /// Gives its place. It changes nothing if the position is here already.
    int add(const PositionKey& key, const Entry& entry);
    /// Keeps the `count` with the lowest estimates.
    void keepBest(int count);

private:
    struct Stored {
        Entry entry;
        std::uint32_t hash = 0;
        std::uint32_t start = 0;
        std::uint32_t length = 0;
    };
    /// With the hash at hand, a probe seldom has to fetch a position that is not the one sought.
    struct Slot {
        int index = -1;
        std::uint32_t hash = 0;
    };

    std::size_t slotOf(const PositionKey& key) const;
    void rebuildTable(std::size_t tableSize);

    std::pmr::vector<char> m_bytes;
    std::pmr::vector<Stored> m_entries;
    /// Open addressing, at most half full.
    std::pmr::vector<Slot> m_table;
};

} // namespace tricade::interloper
