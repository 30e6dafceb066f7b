#include "games/interloper/solver/heuristic.h"

#include "games/core/tr.h"

namespace tricade::interloper {
namespace {

constexpr int outOfReach = 2 * mostCells;

std::vector<int> stepsTo(std::vector<QPoint> cells, const Board& board, bool leapsWalls) {
    std::vector<int> steps(board.tiles.size(), outOfReach);
    std::erase_if(cells, [&](QPoint cell) { return board.at(cell).wall; });
    for (const QPoint cell : cells)
        steps[board.indexOf(cell)] = 0;
    const auto portalSteps = board.portalSteps();
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const QPoint from = cells[next];
        const auto stepTo = [&](QPoint cell) {
            if (board.contains(cell) && (leapsWalls || !board.at(cell).wall) &&
                steps[board.indexOf(cell)] == outOfReach) {
                steps[board.indexOf(cell)] = steps[board.indexOf(from)] + 1;
                cells.push_back(cell);
            }
        };
        for (const Direction direction : directions)
            stepTo(from + stepOf(direction));
        for (const auto& [portal, other] : portalSteps) {
            if (portal == from)
                stepTo(other);
        }
    }
    return steps;
}

} // namespace

Heuristic::Heuristic(const Game& game) : m_goal(game.goal()), m_rules(game.rules()) {
    const Rules& rules = game.rules();
    const Board& board = game.board();
    // A leap along the diagonal is two steps for each of its own.
    m_longestWalk = std::max({1, rules.walkHolding(0), rules.walkHolding(1)}) * (rules.leaps ? 2 : 1);
    std::vector<QPoint> places = m_goal.kind == GoalKind::Cell ? m_goal.cells : std::vector<QPoint>();
    for (int x = 0; m_goal.kind == GoalKind::Bottom && x < board.size.width(); ++x)
        places.emplace_back(x, board.size.height() - 1);
    if (!places.empty())
        m_steps = stepsTo(std::move(places), board, rules.leaps);
}

std::optional<QString> Heuristic::obstacle(const Game& game) const {
    const Board& board = game.board();
    if (m_goal.kind == GoalKind::None)
        return Tr::tr("The map has no goal.");
    if (!m_steps.empty() && m_steps[board.indexOf(game.player().cell)] == outOfReach)
        return Tr::tr("Walls cut the start off from the goal.");
    for (const auto& [cell, colour] : m_goal.pattern) {
        if (m_goal.kind == GoalKind::Pattern && colour != Colour::None && board.at(cell).wall)
            return Tr::tr("The pattern wants a colour on the wall at %1.").arg(cellText(cell));
    }
    return std::nullopt;
}

int Heuristic::fewestTurns(const Board& board) const {
    if (m_steps.empty())
        return 1;
    const int firstWalk = m_rules.walkHolding(board.player->held) * (m_rules.leaps ? 2 : 1);
    const int rest = std::max(0, m_steps[board.indexOf(board.player->cell)] - firstWalk);
    return 1 + (rest + m_longestWalk - 1) / m_longestWalk;
}

int Heuristic::estimate(const Board& board, const Player& player) const {
    // A light load is both fast and safe.
    const int standing = player.isGray() ? 5 : std::min(player.held, 8) - 1;
    if (!m_steps.empty())
        return stepWorth * m_steps[board.indexOf(player.cell)] + standing;
    int work = 0;
    int nearest = board.size.width() + board.size.height();
    if (m_goal.kind == GoalKind::Pattern) {
        for (const auto& [cell, colour] : m_goal.pattern) {
            if (board.at(cell).colour != colour) {
                work += 6;
                nearest = std::min(nearest, distance(player.cell, cell));
            }
        }
    } else if (m_goal.kind == GoalKind::Clear) {
        for (const Mob& mob : board.mobs) {
            work += 2 + std::min(mob.size, 9);
            nearest = std::min(nearest, distance(player.cell, mob.cell));
        }
    }
    return stepWorth * work + nearest + standing;
}

} // namespace tricade::interloper
