#include "games/interloper/content/puzzle.h"

#include "games/core/tr.h"

#include <map>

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

bool isFreeBlank(const Board& board, const Occupancy& mobs, QPoint cell) {
    return board.at(cell) == Tile() && !mobs.at(cell) && !board.deviceAt(cell) && !board.hasBlockAt(cell) &&
           !(board.player && board.player->cell == cell);
}

void checkDevices(const Board& board, Problems& problems) {
    std::map<std::pair<DeviceKind, int>, int> counts;
    for (const Device& device : board.devices)
        ++counts[{device.kind, device.link}];
    const auto report = [&](Severity severity, QPoint cell, const QString& message) {
        problems.push_back({severity, message.arg(cellText(cell)), QPointF(cell)});
    };
    for (const Device& device : board.devices) {
        const int alike = counts[{device.kind, device.link}];
        if (board.at(device.cell).wall)
            report(Severity::Error, device.cell, Tr::tr("The piece at %1 is on a wall."));
        else if (device.kind == DeviceKind::Portal && alike > 2)
            report(Severity::Error, device.cell,
                   Tr::tr("The portal at %1 shares its link with more than one other."));
        else if (device.kind == DeviceKind::Portal && alike == 1)
            report(Severity::Warning, device.cell,
                   Tr::tr("The portal at %1 leads nowhere: no other has its link."));
        else if (device.kind == DeviceKind::Door && counts[{DeviceKind::Plate, device.link}] == 0)
            report(Severity::Warning, device.cell,
                   Tr::tr("The door at %1 never opens: no plate has its link."));
        else if (device.kind == DeviceKind::Plate && counts[{DeviceKind::Door, device.link}] == 0)
            report(Severity::Warning, device.cell,
                   Tr::tr("The plate at %1 opens nothing: no door has its link."));
    }
    for (const QPoint cell : board.blocks) {
        if (board.at(cell).wall)
            report(Severity::Error, cell, Tr::tr("The piece at %1 is on a wall."));
    }
}

void checkSecondStart(const Puzzle& puzzle, Problems& problems) {
    if (!puzzle.secondStart)
        return;
    const Board& board = puzzle.board;
    const QPoint cell = *puzzle.secondStart;
    if (!isFreeBlank(board, Occupancy(board), cell))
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

QRect Goal::patternBounds() const {
    QRect bounds;
    for (const WantedTile& tile : pattern)
        bounds |= QRect(tile.cell, QSize(1, 1));
    return bounds;
}

void applyMix(Puzzle& puzzle, const RuleMix& mix) {
    if (puzzle.mix.rules != mix.rules)
        puzzle.par.reset();
    puzzle.mix = mix;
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
        const QPoint cell = board.cellAt(index);
        if (isFreeBlank(board, mobs, cell) && (!best || cost(cell) < cost(*best)))
            best = cell;
    }
    if (best)
        board.rival = Player{*best, first.colour, first.held, 1};
    return best.has_value();
}

int starsFor(int turns, int par, bool wasHinted) {
    return turns <= par && !wasHinted ? mostStars : turns <= par + std::max(2, par / 2) ? 2 : 1;
}

Problems puzzleProblems(const Puzzle& puzzle) {
    Problems problems;
    checkSecondStart(puzzle, problems);
    checkFooting(puzzle.board, problems);
    checkDevices(puzzle.board, problems);
    checkGoal(puzzle, problems);
    return problems;
}

} // namespace tricade::interloper
