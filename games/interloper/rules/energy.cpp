#include "games/interloper/rules/energy.h"

namespace tricade::interloper {

Energy energyOf(const Board& board, Colour colour) {
    Energy energy;
    for (const Tile& tile : board.tiles)
        energy.tiles += static_cast<int>(tile.colour == colour) * tile.worth;
    for (const Mob& mob : board.mobs)
        energy.mobs += static_cast<int>(mob.colour == colour) * mob.size;
    for (const Player* player : board.players())
        energy.held += player->colour == colour ? player->held : 0;
    return energy;
}

} // namespace tricade::interloper
