#include "games/interloper/solver/position_set.h"

#include <cstring>
#include <new>
#include <utility>

namespace tricade::interloper {

void* CappedMemory::do_allocate(std::size_t bytes, std::size_t alignment) {
    if (bytes > m_cap - m_used)
        throw std::bad_alloc();
    void* block = std::pmr::new_delete_resource()->allocate(bytes, alignment);
    m_used += bytes;
    m_peak = std::max(m_peak, m_used);
    return block;
}

void CappedMemory::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    m_used -= bytes;
}

PositionSet::PositionSet(std::pmr::memory_resource& memory)
    : m_bytes(&memory), m_entries(&memory), m_table(256, &memory) {}

PositionKey PositionSet::key(int index) const {
    const Stored& stored = m_entries[index];
    return {{m_bytes.data() + stored.start, stored.length}, stored.hash};
}

std::size_t PositionSet::slotOf(const PositionKey& key) const {
    const std::size_t mask = m_table.size() - 1;
    std::size_t slot = key.hash & mask;
    while (m_table[slot].index >= 0 &&
           (m_table[slot].hash != key.hash || this->key(m_table[slot].index).bytes != key.bytes))
        slot = (slot + 1) & mask;
    return slot;
}

void PositionSet::rebuildTable(std::size_t tableSize) {
    m_table.assign(tableSize, {});
    for (int place = 0; place < size(); ++place)
        m_table[slotOf(key(place))] = {place, m_entries[place].hash};
}

int PositionSet::add(const PositionKey& key, const Entry& entry) {
    const std::size_t slot = slotOf(key);
    if (m_table[slot].index >= 0)
        return m_table[slot].index;
    const std::size_t start = m_bytes.size();
    m_bytes.resize(start + key.bytes.size());
    std::memcpy(&m_bytes[start], key.bytes.data(), key.bytes.size());
    m_entries.push_back(
        {entry, key.hash, static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(key.bytes.size())});
    m_table[slot] = {size() - 1, key.hash};
    if (2 * m_entries.size() > m_table.size())
        rebuildTable(2 * m_table.size());
    return size() - 1;
}

void PositionSet::keepBest(int count) {
    // Ties go by the hash and not by age, or the survivors would all be children of one parent.
    std::ranges::nth_element(m_entries, m_entries.begin() + count, {}, [](const Stored& stored) {
        return std::pair(stored.entry.estimate, stored.hash);
    });
    m_entries.resize(count);
    std::ranges::sort(m_entries, {}, &Stored::start);
    std::uint32_t end = 0;
    for (Stored& stored : m_entries) {
        std::memmove(&m_bytes[end], &m_bytes[stored.start], stored.length);
        stored.start = std::exchange(end, end + stored.length);
    }
    m_bytes.resize(end);
    rebuildTable(m_table.size());
}

} // namespace tricade::interloper
