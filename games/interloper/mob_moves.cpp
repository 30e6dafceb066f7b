#include "games/interloper/mob_moves.h"

#include "games/interloper/walker.h"

#include <climits>
#include <tuple>

namespace tricade::interloper {
namespace {

class MobPhase {
public:
    MobPhase(Board& board, const Rules& rules)
        : m_board(board), m_rules(rules), m_player(*board.player), m_before(board), m_now(m_before),
          m_walker(board) {}

    void move(Mob& mob, std::vector<MobMove>* moves) {
        findTargets(mob);
        if (nearestTarget(mob.cell) == 1)
            return;
        const Walker::Reached* best = bestCell(mob);
        if (!best)
            return;
        if (moves)
            moves->push_back({mob.id, m_walker.pathTo(*best)});
        m_now.move(mob.cell, best->cell);
        mob.cell = best->cell;
    }

private:
    /// Prey if there is any in sight, otherwise leaders.
    void findTargets(const Mob& mob) {
        m_prey.clear();
        m_leaders.clear();
        const int sight = m_rules.mobSight + mob.size;
        if (distance(mob.cell, m_player.cell) <= sight) {
            if (m_player.colour != mob.colour)
                m_prey.push_back(m_player.cell);
            else if (m_player.held > mob.size)
                m_leaders.push_back(m_player.cell);
        }
        const int bottom = std::min(mob.cell.y() + sight, m_board.size.height() - 1);
        for (int y = std::max(mob.cell.y() - sight, 0); y <= bottom; ++y) {
            const int reach = sight - std::abs(y - mob.cell.y());
            const int right = std::min(mob.cell.x() + reach, m_board.size.width() - 1);
            for (int x = std::max(mob.cell.x() - reach, 0); x <= right; ++x) {
                if (const Mob* other = m_before.at({x, y}); other && other->size > mob.size)
                    (other->colour == mob.colour ? m_leaders : m_prey).emplace_back(x, y);
            }
        }
    }

    int nearestTarget(QPoint cell) const {
        int nearest = INT_MAX;
        for (const QPoint target : m_prey.empty() ? m_leaders : m_prey)
            nearest = std::min(nearest, distance(cell, target));
        return nearest;
    }

    const Walker::Reached* bestCell(const Mob& mob) {
        const auto enters = [&](QPoint cell) {
            const Mob* other = m_before.at(cell);
            return m_board.at(cell).admits(mob.colour) && cell != m_player.cell &&
                   (!other || other->colour == mob.colour);
        };
        const Walker::Reached* best = nullptr;
        std::tuple<int, int, int> bestRank;
        for (const auto& reached :
             m_walker.explore(mob.cell, m_rules.mobWalk + mob.size, enters, [](QPoint) { return true; })) {
            if (m_now.indexAt(reached.cell) >= 0)
                continue;
            const std::tuple rank(nearestTarget(reached.cell), reached.steps, m_board.indexOf(reached.cell));
            if (!best || rank < bestRank) {
                best = &reached;
                bestRank = rank;
            }
        }
        return best;
    }

    const Board& m_board;
    const Rules& m_rules;
    const Player m_player;
    /// Mobs see and block one another where they stood when the phase began, but land only on cells free now.
    const Occupancy m_before;
    Occupancy m_now;
    Walker m_walker;
    std::vector<QPoint> m_prey;
    std::vector<QPoint> m_leaders;
};

} // namespace

void moveMobs(Board& board, const Rules& rules, std::vector<MobMove>* moves) {
    MobPhase phase(board, rules);
    for (Mob& mob : board.mobs) {
        if (std::abs(mob.cell.y() - board.player->cell.y()) <= rules.activeRows)
            phase.move(mob, moves);
    }
}

} // namespace tricade::interloper
