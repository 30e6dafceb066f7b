#include "games/interloper/solver/bitboard.h"

#include "games/interloper/rules/barriers.h"

namespace tricade::interloper {
namespace {

constexpr std::array mobColours{Colour::Red, Colour::Green};

/// Moves each cell to the four sides for which `movable` has it.
inline CellBits spread(CellBits cells, const std::array<CellBits, 4>& movable, unsigned width) {
    return (cells & movable[0]).earlier(width) | (cells & movable[1]).later(1) |
           (cells & movable[2]).later(width) | (cells & movable[3]).earlier(1);
}

} // namespace

Bitboard::Bitboard(const Board& start, const Rules& rules)
    : m_rules(rules), m_targets(rules), m_width(start.size.width()) {
    for (int index = 0; index < std::ssize(start.tiles); ++index) {
        m_cells[index] = start.cellAt(index);
        m_bits[index] = CellBits::of(index);
        m_all |= CellBits::of(index);
        for (const Direction direction : directions) {
            if (start.contains(m_cells[index] + stepOf(direction)))
                m_inner[std::size_t(direction)] |= CellBits::of(index);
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

void Bitboard::readTiles(const Board& board) {
    Sides coloured;
    for (int index = 0; index < std::ssize(board.tiles); ++index) {
        if (const Tile& tile = board.tiles[index]; !tile.wall)
            coloured[std::size_t(tile.colour)] |= m_bits[index];
    }
    for (const Colour colour : mobColours)
        m_admitting[std::size_t(colour)] = coloured[0] | coloured[std::size_t(colour)];
}

inline Bitboard::Sides Bitboard::mobsOn(const Board& board) const {
    Sides mobs;
    for (const Mob& mob : board.mobs)
        mobs[std::size_t(mob.colour)] |= bitOf(mob.cell);
    return mobs;
}

Bitboard::Sides Bitboard::groundOn(const Board& board) const {
    Sides ground = m_admitting;
    if (board.devices.empty() && board.blocks.empty())
        return ground;
    const Barriers barriers(board, m_rules);
    for (const Colour colour : mobColours)
        barriers.forEachShutTo(colour, [&](QPoint cell) { ground[std::size_t(colour)] -= bitOf(cell); });
    return ground;
}

inline CellBits Bitboard::neighboursOf(CellBits cells) const {
    return spread(cells, m_inner, m_width);
}

inline CellBits Bitboard::stepFrom(CellBits cells) const {
    CellBits next = spread(cells, m_exits, m_width);
    for (const auto& [from, to] : m_portalSteps) {
        if (!(cells & from).isEmpty())
            next |= to;
    }
    return next;
}

CellBits Bitboard::bestCells(const Mob& mob, std::span<const QPoint> targets, CellBits open,
                             CellBits taken) const {
    // Widens a walk until it has some of `wanted`, or can go no further.
    const auto walkTo = [&](CellBits wanted) {
        CellBits reached = bitOf(mob.cell);
        for (int steps = std::min(m_rules.walkOfMob(mob.size), CellBits::capacity);
             steps > 0 && (reached & wanted).isEmpty(); --steps)
            reached |= stepFrom(reached) & open;
        return reached - taken;
    };
    if (targets.empty())
        return walkTo(m_all - taken);
    const CellBits free = walkTo({});
    if (free.isEmpty())
        return free;
    CellBits near;
    for (const QPoint target : targets)
        near |= bitOf(target);
    while ((near & free).isEmpty())
        near |= neighboursOf(near);
    const CellBits nearest = near & free;
    return (nearest - CellBits::of(nearest.first())).isEmpty() ? nearest : walkTo(nearest) & nearest;
}

void Bitboard::moveMobs(Board& board, QPoint origin) {
    const QPoint player = board.player->cell;
    if (board.mobs.empty() || (m_rules.mobsRestWithPlayer && origin == player))
        return;
    const Sides mobs = mobsOn(board);
    Sides open = groundOn(board);
    for (const Colour colour : mobColours) {
        open[std::size_t(colour)] -= bitOf(player);
        if (m_rules.enemiesBlockMobs)
            open[std::size_t(colour)] -= mobs[std::size_t(opposite(colour))];
    }
    CellBits taken = mobs[1] | mobs[2];
    // Mobs see one another where they stood, so none is moved until all have chosen.
    std::array<std::uint8_t, CellBits::capacity> ends; // NOLINT(cppcoreguidelines-pro-type-member-init)
    for (std::size_t index = 0; index < board.mobs.size(); ++index) {
        const Mob& mob = board.mobs[index];
        ends[index] = static_cast<std::uint8_t>(board.indexOf(mob.cell));
        if (!m_rules.isAwake(mob.cell.y() - player.y()))
            continue;
        m_targets.lookAtPlayers(mob, board, origin);
        const int sight = m_rules.targeting == Targeting::PlayerOnly ? -1 : m_rules.sightOfMob(mob.size);
        for (const Mob& other : board.mobs) {
            if (other.size > mob.size && distance(mob.cell, other.cell) <= sight)
                m_targets.seeLargerMob(mob, other.cell, other.colour);
        }
        if (m_targets.keepItStill())
            continue;
        if (const CellBits best = bestCells(mob, m_targets.cells(), open[std::size_t(mob.colour)], taken);
            !best.isEmpty()) {
            ends[index] = static_cast<std::uint8_t>(best.first());
            taken = (taken - bitOf(mob.cell)) | m_bits[ends[index]];
        }
    }
    for (std::size_t index = 0; index < board.mobs.size(); ++index)
        board.mobs[index].cell = m_cells[ends[index]];
}

bool Bitboard::hasSmotheredGroup(const Board& board) const {
    const Sides mobs = mobsOn(board);
    const Sides ground = groundOn(board);
    const Player& player = *board.player;
    return std::ranges::any_of(mobColours, [&](Colour colour) {
        CellBits air = ground[std::size_t(colour)] - mobs[1] - mobs[2] - bitOf(player.cell);
        if (player.colour == colour && board.at(player.cell).admits(colour) &&
            !(board.deviceAt(player.cell) && Barriers(board, m_rules).shuts(player.cell, colour)))
            air |= bitOf(player.cell);
        CellBits smothered = mobs[std::size_t(colour)];
        while (!smothered.isEmpty() && !air.isEmpty()) {
            air = neighboursOf(air) & smothered;
            smothered -= air;
        }
        return !smothered.isEmpty();
    });
}

} // namespace tricade::interloper
