#include "games/interloper/player_moves.h"

#include "games/interloper/walker.h"

#include <climits>

namespace tricade::interloper {
namespace {

const std::vector<Walker::Reached>& walkPlayer(Walker& walker, const Board& board, const Occupancy& mobs,
                                               const Rules& rules) {
    const Player& player = *board.player;
    if (player.isGray()) {
        return walker.explore(
            player.cell, rules.grayWalk, [&](QPoint cell) { return !board.at(cell).wall && !mobs.at(cell); },
            [&](QPoint cell) { return board.at(cell).colour == Colour::None; });
    }
    const auto enters = [&](QPoint cell) {
        const Mob* mob = mobs.at(cell);
        return board.at(cell).admits(player.colour) && (!mob || mob->colour == player.colour);
    };
    return walker.explore(player.cell, rules.colouredWalk - player.held, enters, [](QPoint) { return true; });
}

Exchange exchangeAt(const Board& board, QPoint cell) {
    const Player& player = *board.player;
    const bool isBlank = board.at(cell).colour == Colour::None;
    if (player.isGray() && (isBlank || cell == player.cell))
        return Exchange::None;
    return isBlank ? Exchange::Drop : Exchange::PickUp;
}

Colour shotColour(const Board& board, const Destination& destination) {
    return destination.exchange == Exchange::PickUp ? opposite(board.at(destination.cell).colour)
                                                    : board.player->colour;
}

void findAims(const Board& board, const Occupancy& mobs, Destination& destination) {
    const Colour colour = shotColour(board, destination);
    int smallest = INT_MAX;
    for (const Direction direction : directions) {
        const QPoint cell = destination.cell + stepOf(direction);
        if (!board.at(cell).admits(colour))
            continue;
        destination.aims.append(direction);
        const Mob* mob = mobs.at(cell);
        const int size = mob ? mob->size : INT_MAX;
        if (!destination.defaultAim || size < smallest) {
            destination.defaultAim = direction;
            smallest = size;
        }
    }
}

void land(Board& board, QPoint cell, Shot& shot) {
    const auto giveBirth = [&](int size) {
        board.addMob(cell, shot.colour, size);
        shot.survivor = board.mobs.back();
    };
    const auto target = std::ranges::find(board.mobs, cell, &Mob::cell);
    if (target == board.mobs.end())
        return giveBirth(shot.size);
    shot.target = *target;
    const bool isFriend = target->colour == shot.colour;
    target->size += isFriend ? shot.size : -shot.size;
    if (target->size > 0) {
        shot.effect = isFriend ? ShotEffect::Boost : ShotEffect::Weaken;
        shot.survivor = *target;
        return;
    }
    const int excess = -target->size;
    board.mobs.erase(target);
    shot.effect = excess == 0 ? ShotEffect::Cancel : ShotEffect::Overpower;
    if (excess > 0)
        giveBirth(excess);
}

} // namespace

std::vector<Destination> destinations(const Board& board, const Rules& rules) {
    const Occupancy mobs(board);
    Walker walker(board);
    std::vector<Destination> found;
    for (const Walker::Reached& reached : walkPlayer(walker, board, mobs, rules)) {
        if (mobs.at(reached.cell))
            continue;
        Destination destination{reached.cell, exchangeAt(board, reached.cell)};
        if (destination.exchange != Exchange::None)
            findAims(board, mobs, destination);
        if (board.player->isGray() || !destination.aims.isEmpty())
            found.push_back(std::move(destination));
    }
    return found;
}

std::vector<QPoint> pathTo(const Board& board, const Rules& rules, QPoint cell) {
    Walker walker(board);
    const auto& reached = walkPlayer(walker, board, Occupancy(board), rules);
    const auto end = std::ranges::find(reached, cell, &Walker::Reached::cell);
    return end == reached.end() ? std::vector<QPoint>() : walker.pathTo(*end);
}

std::optional<Shot> movePlayer(Board& board, const Destination& destination, std::optional<Direction> aim) {
    Player& player = *board.player;
    Shot shot{.colour = shotColour(board, destination)};
    player.cell = destination.cell;
    if (destination.exchange == Exchange::PickUp) {
        const Tile tile = board.at(player.cell);
        player.colour = tile.colour;
        player.held += tile.worth;
        shot.size = tile.worth;
        board.setTile(player.cell, {});
    } else if (destination.exchange == Exchange::Drop && --player.held == 0) {
        player.colour = Colour::None;
    }
    if (!destination.defaultAim)
        return std::nullopt;
    shot.aim = aim.value_or(*destination.defaultAim);
    land(board, player.cell + stepOf(shot.aim), shot);
    return shot;
}

} // namespace tricade::interloper
