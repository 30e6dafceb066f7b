#include "games/interloper/content/board.h"

#include <algorithm>

namespace tricade::interloper {

QVarLengthArray<const Player*, 2> Board::players() const {
    QVarLengthArray<const Player*, 2> present;
    for (const std::optional<Player>* each : {&player, &rival}) {
        if (*each)
            present.append(&**each);
    }
    return present;
}

int Board::addMob(QPoint cell, Colour colour, int mobSize) {
    mobs.push_back({cell, colour, mobSize, nextMobId});
    return nextMobId++;
}

void Board::ageMobsInReadingOrder() {
    std::ranges::sort(mobs, {}, [this](const Mob& mob) { return indexOf(mob.cell); });
    nextMobId = 1;
    for (Mob& mob : mobs)
        mob.id = nextMobId++;
}

Occupancy::Occupancy(const Board& board) : m_board(&board), m_indices(board.tiles.size(), -1) {
    for (int index = 0; index < std::ssize(board.mobs); ++index)
        m_indices[board.indexOf(board.mobs[index].cell)] = index;
}

QString cellText(QPoint cell) {
    return QString("(%1, %2)").arg(cell.x()).arg(cell.y());
}

} // namespace tricade::interloper
