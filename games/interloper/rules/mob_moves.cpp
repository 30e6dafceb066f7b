#include "games/interloper/rules/mob_moves.h"

#include "games/interloper/rules/mob_targets.h"
#include "games/interloper/rules/walker.h"

#include <algorithm>
#include <climits>

namespace tricade::interloper {
namespace {

/// The grid of sizes has a byte for each cell, to stay in the cache, and so holds no more than this.
constexpr int giantSize = INT8_MAX;

void putBodiesInTheWay(Walker& walker, const Board& board, const Rules& rules) {
    for (const Mob& mob : board.mobs) {
        walker.setTaken(mob.cell, true);
        if (rules.enemiesBlockMobs)
            walker.close(mob.cell, opposite(mob.colour));
    }
    for (const Player* player : board.players()) {
        walker.close(player->cell, Colour::Red);
        walker.close(player->cell, Colour::Green);
    }
}

class MobPhase {
public:
    MobPhase(const Board& board, const Rules& rules, QPoint origin)
        : m_board(board), m_rules(rules), m_origin(origin), m_targets(rules), m_walker(board, rules),
          m_sizes(board.tiles.size()), m_seen(board.mobs.size() + 1) {
        for (const Mob& mob : board.mobs) {
            const int size = std::min(mob.size, giantSize);
            m_sizes[board.indexOf(mob.cell)] =
                static_cast<std::int8_t>(mob.colour == Colour::Red ? size : -size);
            if (size == giantSize)
                m_giants.push_back(mob);
            m_largest = std::max(m_largest, mob.size);
        }
        putBodiesInTheWay(m_walker, board, rules);
    }

    void move(Mob& mob, std::vector<MobMove>* moves) {
        findTargets(mob);
        if (m_targets.shouldStayPut())
            return;
        const int walk = m_rules.walkOfMob(mob.size);
        // A wanderer takes the nearest free cell, which is nearly always next to it.
        const Walker::Reached* best = m_targets.cells().empty() ? bestCell(mob, std::min(walk, 1)) : nullptr;
        best = best ? best : bestCell(mob, walk);
        if (!best)
            return;
        if (moves)
            moves->push_back({mob.id, m_walker.pathTo(*best)});
        m_walker.setTaken(mob.cell, false);
        m_walker.setTaken(best->cell, true);
        mob.cell = best->cell;
    }

private:
    void findTargets(const Mob& mob) {
        m_targets.lookAtPlayers(mob, m_board, m_origin);
        if (m_rules.targeting == Targeting::PlayerOnly || mob.size >= m_largest)
            return;
        for (const QPoint cell : largerMobsInSight(mob))
            m_targets.seeLargerMob(mob, cell,
                                   m_sizes[m_board.indexOf(cell)] > 0 ? Colour::Red : Colour::Green);
    }

    std::span<const QPoint> largerMobsInSight(const Mob& mob) {
        const int sight = m_rules.sightOfMob(mob.size);
        const int size = mob.size;
        const int bottom = std::min(mob.cell.y() + sight, m_board.size.height() - 1);
        QPoint* const found = m_seen.data();
        std::size_t count = 0;
        if (size >= giantSize) {
            for (const Mob& other : m_giants) {
                if (other.size > size && distance(mob.cell, other.cell) <= sight)
                    found[count++] = other.cell;
            }
            return {found, count};
        }
        for (int y = std::max(mob.cell.y() - sight, 0); y <= bottom; ++y) {
            const int reach = sight - std::abs(y - mob.cell.y());
            const int right = std::min(mob.cell.x() + reach, m_board.size.width() - 1);
            const std::int8_t* row = &m_sizes[m_board.indexOf({0, y})];
            // As in the walker, each cell is written down and kept only if it counts.
            for (int x = std::max(mob.cell.x() - reach, 0); x <= right; ++x) {
                found[count] = {x, y};
                count += static_cast<std::size_t>(std::abs(row[x]) > size);
            }
        }
        return {found, count};
    }

    /// Nearest a target; then by the shorter path; then topmost and leftmost.
    const Walker::Reached* bestCell(const Mob& mob, int steps) {
        // The three go into one number, which is compared without a branch.
        constexpr unsigned slotBits = 26;
        constexpr unsigned stepBits = 19;
        constexpr int farthest = (1 << stepBits) - 2;
        static_assert(3 * (mostCells + 2) < 1 << slotBits);
        const Walker::Reached* best = nullptr;
        std::uint64_t bestRank = UINT64_MAX;
        for (const Walker::Reached& reached :
             m_walker.explore(mob.cell, std::min(steps, farthest), mob.colour)) {
            int nearest = farthest;
            for (const QPoint target : m_targets.cells())
                nearest = std::min(nearest, distance(reached.cell, target));
            const std::uint64_t rank =
                m_walker.isTaken(reached)
                    ? UINT64_MAX
                    : ((std::uint64_t(nearest) << stepBits | std::uint64_t(reached.steps)) << slotBits) |
                          std::uint64_t(reached.slot);
            best = rank < bestRank ? &reached : best;
            bestRank = std::min(rank, bestRank);
        }
        return best;
    }

    const Board& m_board;
    const Rules& m_rules;
    const QPoint m_origin;
    MobTargets m_targets;
    /// Mobs see and block one another where they stood when the phase began, but land only on cells free now.
    Walker m_walker;
    /// By cell: red above 0 and green below.
    Scratch<std::int8_t> m_sizes;
    Scratch<Mob> m_giants;
    Scratch<QPoint> m_seen;
    int m_largest = 0;
};

} // namespace

std::vector<QPoint> reachOf(const Mob& mob, const Board& board, const Rules& rules) {
    Walker walker(board, rules);
    putBodiesInTheWay(walker, board, rules);
    std::vector<QPoint> cells;
    for (const Walker::Reached& reached : walker.explore(mob.cell, rules.walkOfMob(mob.size), mob.colour)) {
        if (!walker.isTaken(reached))
            cells.push_back(reached.cell);
    }
    return cells;
}

void moveMobs(Board& board, const Rules& rules, QPoint origin, std::vector<MobMove>* moves) {
    const QPoint player = board.player->cell;
    if (board.mobs.empty() || (rules.mobsRestWithPlayer && origin == player))
        return;
    MobPhase phase(board, rules, origin);
    for (Mob& mob : board.mobs) {
        const bool isNearerToRival =
            board.rival && distance(mob.cell, board.rival->cell) < distance(mob.cell, player);
        if (rules.isAwake(mob.cell.y() - player.y()) && !isNearerToRival)
            phase.move(mob, moves);
    }
}

} // namespace tricade::interloper
