#include "games/interloper/solver/position_set.h"

#include <cstring>
#include <new>

namespace tricade::interloper {
namespace {

constexpr unsigned moreFollows = 0x80;

void putNumber(std::string& bytes, std::uint64_t number) {
    for (; number >= moreFollows; number /= moreFollows)
        bytes.push_back(static_cast<char>(number | moreFollows));
    bytes.push_back(static_cast<char>(number));
}

std::uint64_t takeNumber(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (std::uint64_t scale = 1;; scale *= moreFollows) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number += byte % moreFollows * scale;
        if (byte < moreFollows)
            return number;
    }
}

/// Some of a colour on a cell: a player, a mob or a tile.
struct Heap {
    int index;
    Colour colour;
    int amount;
};

void putHeap(std::string& bytes, const Heap& heap) {
    putNumber(bytes, heap.index);
    putNumber(bytes, std::uint64_t(heap.amount) * colourNames.size() + std::uint64_t(heap.colour));
}

Heap takeHeap(std::string_view& bytes) {
    const auto index = static_cast<int>(takeNumber(bytes));
    const std::uint64_t both = takeNumber(bytes);
    return {index, static_cast<Colour>(both % colourNames.size()),
            static_cast<int>(both / colourNames.size())};
}

} // namespace

void PositionCode::pack(const Board& board, std::string& bytes) const {
    bytes.clear();
    putHeap(bytes, {board.indexOf(board.player->cell), board.player->colour, board.player->held});
    putNumber(bytes, board.mobs.size());
    for (const Mob& mob : board.mobs)
        putHeap(bytes, {board.indexOf(mob.cell), mob.colour, mob.size});
    const Tile* now = board.tiles.data();
    const Tile* first = m_start.tiles.data();
    for (int index = 0, count = static_cast<int>(board.tiles.size()); index < count; ++index) {
        if (now[index] != first[index])
            putHeap(bytes, {index, now[index].colour, now[index].worth});
    }
}

void PositionCode::unpack(std::string_view bytes, Board& board) const {
    const auto cellOf = [width = m_start.size.width()](const Heap& heap) {
        return QPoint(heap.index % width, heap.index / width);
    };
    board = m_start;
    const Heap player = takeHeap(bytes);
    board.player = Player{cellOf(player), player.colour, player.amount};
    board.mobs.clear();
    for (std::uint64_t count = takeNumber(bytes); count > 0; --count) {
        const Heap mob = takeHeap(bytes);
        board.addMob(cellOf(mob), mob.colour, mob.amount);
    }
    while (!bytes.empty()) {
        const Heap tile = takeHeap(bytes);
        board.tiles[tile.index] = {tile.colour, false, tile.amount};
    }
}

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
    : m_bytes(&memory), m_entries(&memory), m_table(64, -1, &memory) {}

std::string_view PositionSet::bytes(int index) const {
    const Stored& stored = m_entries[index];
    return {m_bytes.data() + stored.start, stored.length};
}

std::size_t PositionSet::slotOf(std::string_view position) const {
    const std::size_t mask = m_table.size() - 1;
    std::size_t slot = std::hash<std::string_view>()(position) & mask;
    while (m_table[slot] >= 0 && bytes(m_table[slot]) != position)
        slot = (slot + 1) & mask;
    return slot;
}

void PositionSet::index(std::size_t tableSize) {
    m_table.assign(tableSize, -1);
    for (int place = 0; place < size(); ++place)
        m_table[slotOf(bytes(place))] = place;
}

void PositionSet::add(std::string_view position, const Entry& entry) {
    const std::size_t slot = slotOf(position);
    if (m_table[slot] >= 0)
        return;
    const std::size_t start = m_bytes.size();
    m_bytes.insert(m_bytes.end(), position.begin(), position.end());
    m_entries.push_back({entry, static_cast<std::uint32_t>(position.size()), start});
    m_table[slot] = size() - 1;
    if (2 * m_entries.size() > m_table.size())
        index(2 * m_table.size());
}

void PositionSet::keepBest(int count) {
    // Ties go by a hash and not by age, or the survivors would all be children of one parent.
    const auto rank = [this](const Stored& stored) {
        return std::pair(stored.entry.estimate,
                         std::hash<std::string_view>()({m_bytes.data() + stored.start, stored.length}));
    };
    std::ranges::nth_element(m_entries, m_entries.begin() + count, {}, rank);
    m_entries.resize(count);
    std::ranges::sort(m_entries, {}, &Stored::start);
    std::size_t end = 0;
    for (Stored& stored : m_entries) {
        std::memmove(&m_bytes[end], &m_bytes[stored.start], stored.length);
        stored.start = std::exchange(end, end + stored.length);
    }
    m_bytes.resize(end);
    index(m_table.size());
}

} // namespace tricade::interloper
