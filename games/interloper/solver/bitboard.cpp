#include "games/interloper/solver/bitboard.h"

#include "games/interloper/rules/barriers.h"

namespace tricade::interloper {
namespace {

constexpr std::array mobColours{Colour::Red, Colour::Green};

} // namespace

template <std::size_t Words>
Bitboard<Words>::Bitboard(const Board& start, const Rules& rules)
    : m_rules(rules), m_targets(rules), m_width(start.size.width()) {
    for (int index = 0; index < std::ssize(start.tiles); ++index) {
        m_cells[index] = start.cellAt(index);
        m_bits[index] = Bits::of(index);
        for (const Direction direction : directions) {
            if (start.contains(m_cells[index] + stepOf(direction)))
                m_inner[std::size_t(direction)] |= m_bits[index];
        }
    }
    m_exits = m_inner;
    Barriers(start, rules).forEachBarredStep([this](QPoint cell, Direction direction) {
        m_exits[std::size_t(direction)] -= bitOf(cell);
    });
    for (const auto& [from, to] : start.portalSteps()) {
        if (rules.portals)
            m_portalSteps.emplace_back(bitOf(from), bitOf(to));
    }
}

template <std::size_t Words>
void Bitboard<Words>::readTiles(const Board& board) {
    Bits red;
    Bits green;
    for (int index = 0; index < std::ssize(board.tiles); ++index) {
        red |= board.tiles[index].admits(Colour::Red) ? m_bits[index] : Bits();
        green |= board.tiles[index].admits(Colour::Green) ? m_bits[index] : Bits();
    }
    m_admitting = {Bits(), red, green};
}

template <std::size_t Words>
inline auto Bitboard<Words>::groundOn(const Board& board) const -> Sides {
    Sides ground = m_admitting;
    if (board.devices.empty() && board.blocks.empty())
        return ground;
    const Barriers barriers(board, m_rules);
    for (const Colour colour : mobColours)
        barriers.forEachShutTo(colour, [&](QPoint cell) { ground[std::size_t(colour)] -= bitOf(cell); });
    return ground;
}

template <std::size_t Words>
inline auto Bitboard<Words>::spread(Bits cells, const std::array<Bits, directions.size()>& movable) const
    -> Bits {
    return (cells & movable[0]).earlier(m_width) | (cells & movable[1]).later(1) |
           (cells & movable[2]).later(m_width) | (cells & movable[3]).earlier(1);
}

template <std::size_t Words>
inline auto Bitboard<Words>::bestCells(const Mob& mob, Bits open, Bits taken) const -> Bits {
    const std::span<const QPoint> targets = m_targets.cells();
    const int walk = std::min(m_rules.walkOfMob(mob.size), Bits::capacity);
    Bits reached = bitOf(mob.cell);
    for (int steps = 1; steps <= walk; ++steps) {
        Bits next = spread(reached, m_exits);
        for (const auto& [from, to] : m_portalSteps)
            next |= (reached & from).isEmpty() ? Bits() : to;
        reached |= next & open;
        m_freeWithin[steps] = reached - taken;
        // A wanderer takes the nearest free cell.
        if (targets.empty() && !m_freeWithin[steps].isEmpty())
            return m_freeWithin[steps];
    }
    const Bits free = reached - taken;
    if (free.isEmpty())
        return free;
    Bits near;
    for (const QPoint target : targets)
        near |= bitOf(target);
    while ((near & free).isEmpty())
        near |= spread(near, m_inner);
    int steps = 1;
    while ((near & m_freeWithin[steps]).isEmpty())
        ++steps;
    return near & m_freeWithin[steps];
}

template <std::size_t Words>
bool Bitboard<Words>::moveMobs(Board& board, QPoint origin) {
    const QPoint player = board.player->cell;
    if (board.mobs.empty() || (m_rules.mobsRestWithPlayer && origin == player))
        return !board.mobs.empty();
    Sides mobs;
    int largest = 0;
    for (const Mob& mob : board.mobs) {
        mobs[std::size_t(mob.colour)] |= bitOf(mob.cell);
        largest = std::max(largest, mob.size);
    }
    Sides open = groundOn(board);
    for (const Colour colour : mobColours) {
        open[std::size_t(colour)] -= bitOf(player);
        if (m_rules.enemiesBlockMobs)
            open[std::size_t(colour)] -= mobs[std::size_t(opposite(colour))];
    }
    // Mobs see one another where they stood, so the board's are not moved until all have chosen.
    int* end = m_ends.data();
    for (const Mob& mob : board.mobs) {
        int& ownEnd = *end++ = board.indexOf(mob.cell);
        if (!m_rules.isAwake(mob.cell.y() - player.y()))
            continue;
        m_targets.lookAtPlayers(mob, board, origin);
        if (mob.size < largest && m_rules.targeting != Targeting::PlayerOnly) {
            const int sight = m_rules.sightOfMob(mob.size);
            for (const Mob& other : board.mobs) {
                if (other.size > mob.size && distance(mob.cell, other.cell) <= sight)
                    m_targets.seeLargerMob(mob, other.cell, other.colour);
            }
        }
        if (m_targets.shouldStayPut())
            continue;
        if (const Bits best = bestCells(mob, open[std::size_t(mob.colour)], mobs[1] | mobs[2]);
            !best.isEmpty()) {
            ownEnd = best.first();
            Bits& own = mobs[std::size_t(mob.colour)];
            own = (own - bitOf(mob.cell)) | m_bits[ownEnd];
        }
    }
    end = m_ends.data();
    for (Mob& mob : board.mobs)
        mob.cell = m_cells[*end++];
    return mayBeSmothered(board, mobs);
}

template <std::size_t Words>
inline bool Bitboard<Words>::mayBeSmothered(const Board& board, const Sides& mobs) const {
    const Sides ground = groundOn(board);
    const Player& player = *board.player;
    for (const Colour colour : mobColours) {
        Bits air = ground[std::size_t(colour)] - mobs[1] - mobs[2];
        // A player in a colour stands on a tile that admits it, and did before any trade.
        if (player.colour != colour)
            air -= bitOf(player.cell);
        Bits smothered = mobs[std::size_t(colour)];
        do {
            air = spread(air, m_inner) & smothered;
            smothered -= air;
        } while (!smothered.isEmpty() && !air.isEmpty());
        if (!smothered.isEmpty())
            return true;
    }
    return false;
}

template class Bitboard<1>;
template class Bitboard<2>;

} // namespace tricade::interloper
