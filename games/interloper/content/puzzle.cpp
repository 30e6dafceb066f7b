#include "games/interloper/content/puzzle.h"

#include "games/core/tr.h"

namespace tricade::interloper {
namespace {

void checkFooting(const Board& board, Problems& problems) {
    const auto report = [&](QPoint cell, const QString& message) {
        problems.push_back({Severity::Error, message.arg(cellText(cell)), QPointF(cell)});
    };
    for (const Mob& mob : board.mobs) {
        if (board.at(mob.cell).wall)
            report(mob.cell, Tr::tr("The mob at %1 stands on a wall."));
        else if (!board.at(mob.cell).admits(mob.colour))
            report(mob.cell, Tr::tr("The mob at %1 stands on a tile of the other colour."));
    }
    if (!board.player)
        problems.push_back({Severity::Error, Tr::tr("There is no start: the player has nowhere to stand.")});
    else if (const Player& player = *board.player; board.at(player.cell).wall)
        report(player.cell, Tr::tr("The start at %1 is on a wall."));
    else if (!player.isGray() && !board.at(player.cell).admits(player.colour))
        report(player.cell, Tr::tr("The start at %1 is on a tile of the other colour."));
}

void checkSecondStart(const Puzzle& puzzle, Problems& problems) {
    if (!puzzle.secondStart)
        return;
    const Board& board = puzzle.board;
    const QPoint cell = *puzzle.secondStart;
    if (board.at(cell) != Tile() || Occupancy(board).at(cell) || (board.player && board.player->cell == cell))
        problems.push_back({Severity::Error,
                            Tr::tr("The second start at %1 must be on a free blank.").arg(cellText(cell)),
                            QPointF(cell)});
}

void checkGoal(const Puzzle& puzzle, Problems& problems) {
    const Goal& goal = puzzle.goal;
    if (goal.kind == GoalKind::Cell && goal.cells.empty())
        problems.push_back({Severity::Error, Tr::tr("The goal is a marked cell, but no cell is marked.")});
    else if (goal.kind == GoalKind::Pattern && goal.pattern.empty())
        problems.push_back(
            {Severity::Error, Tr::tr("The goal is a pattern, but no pattern layer has tiles.")});
    else if (puzzle.board.player && goal.isMet(puzzle.board))
        problems.push_back({Severity::Warning, Tr::tr("The goal is met before the first move.")});
    if (goal.kind != GoalKind::Cell && !goal.cells.empty()) {
        problems.push_back(
            {Severity::Warning,
             Tr::tr("The cell %1 is marked, but the map has another goal.").arg(cellText(goal.cells[0])),
             QPointF(goal.cells[0])});
    }
    for (const QPoint cell : goal.cells) {
        if (puzzle.board.at(cell).wall)
            problems.push_back({Severity::Warning, Tr::tr("The goal at %1 is on a wall.").arg(cellText(cell)),
                                QPointF(cell)});
    }
    if (puzzle.par && goal.turnLimit && *puzzle.par > *goal.turnLimit)
        problems.push_back({Severity::Warning, Tr::tr("The par is above the turn limit.")});
}

} // namespace

bool Goal::isMet(const Board& board) const {
    switch (kind) {
    case GoalKind::Bottom: return board.player->cell.y() == board.size.height() - 1;
    case GoalKind::Cell: return std::ranges::find(cells, board.player->cell) != cells.end();
    case GoalKind::Pattern:
        return std::ranges::all_of(
            pattern, [&](const WantedTile& tile) { return board.at(tile.cell).colour == tile.colour; });
    case GoalKind::Clear: return board.mobs.empty();
    case GoalKind::None: break;
    }
    return false;
}

bool addRival(Puzzle& puzzle) {
    Board& board = puzzle.board;
    const Occupancy mobs(board);
    const Player first = *board.player;
    std::optional<QPoint> best = puzzle.secondStart;
    // The same row if possible, as rows are what is raced for; and best of all the mirror image.
    const QPoint mirrored(board.size.width() - 1 - first.cell.x(), first.cell.y());
    const auto cost = [&](QPoint cell) {
        return std::pair(std::abs(cell.y() - first.cell.y()), distance(cell, mirrored));
    };
    for (int index = 0; !puzzle.secondStart && index < std::ssize(board.tiles); ++index) {
        const QPoint cell(index % board.size.width(), index / board.size.width());
        if (board.at(cell) == Tile() && !mobs.at(cell) && cell != first.cell &&
            (!best || cost(cell) < cost(*best)))
            best = cell;
    }
    if (best)
        board.rival = Player{*best, first.colour, first.held, 1};
    return best.has_value();
}

int starsFor(int turns, int par) {
    return turns <= par ? 3 : turns <= par + std::max(2, par / 2) ? 2 : 1;
}

Problems puzzleProblems(const Puzzle& puzzle) {
    Problems problems;
    checkSecondStart(puzzle, problems);
    checkFooting(puzzle.board, problems);
    checkGoal(puzzle, problems);
    return problems;
}

} // namespace tricade::interloper
