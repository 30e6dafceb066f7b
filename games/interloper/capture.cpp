#include "games/interloper/capture.h"

namespace tricade::interloper {
namespace {

bool isLiberty(const Board& board, QPoint cell, Colour colour) {
    return board.at(cell).admits(colour) && (board.player->cell != cell || board.player->colour == colour);
}

/// Collects the group of the mob `first` and says whether it has a liberty.
bool collectGroup(const Board& board, const Occupancy& mobs, int first, std::vector<char>& judged,
                  std::vector<int>& group) {
    const Colour colour = board.mobs[first].colour;
    bool breathes = false;
    group.assign(1, first);
    judged[first] = 1;
    for (std::size_t member = 0; member < group.size(); ++member) {
        for (const Direction direction : directions) {
            const QPoint cell = board.mobs[group[member]].cell + stepOf(direction);
            const int other = mobs.indexAt(cell);
            if (other < 0) {
                breathes = breathes || isLiberty(board, cell, colour);
            } else if (!judged[other] && board.mobs[other].colour == colour) {
                judged[other] = 1;
                group.push_back(other);
            }
        }
    }
    return breathes;
}

} // namespace

std::vector<Mob> captureGroups(Board& board, const Rules& rules) {
    const Occupancy mobs(board);
    std::vector<char> judged(board.mobs.size());
    std::vector<int> group;
    std::vector<Mob> captured;
    // A captured mob leaves a tile that its enemies cannot breathe through either, so one pass is enough.
    for (int first = 0; first < std::ssize(board.mobs); ++first) {
        if (judged[first] || collectGroup(board, mobs, first, judged, group))
            continue;
        for (const int member : group) {
            Mob& mob = board.mobs[member];
            const Tile beneath = board.at(mob.cell);
            const int worth = beneath.colour == Colour::None ? rules.blankWorthInCapture : beneath.worth;
            board.setTile(mob.cell, {mob.colour, false, mob.size + worth});
            captured.push_back(mob);
            mob.size = 0;
        }
    }
    std::erase_if(board.mobs, [](const Mob& mob) { return mob.size == 0; });
    return captured;
}

} // namespace tricade::interloper
