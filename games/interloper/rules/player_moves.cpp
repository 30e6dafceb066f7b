#include "games/interloper/rules/player_moves.h"

#include "games/core/random.h"
#include "games/interloper/rules/barriers.h"
#include "games/interloper/rules/capture.h"
#include "games/interloper/rules/walker.h"

#include <climits>

namespace tricade::interloper {
namespace {

/// Gray may step on either colour.
bool canStepOn(const Player& player, const Tile& tile) {
    return player.isGray() ? !tile.wall : tile.admits(player.colour);
}

bool canPass(const Player& player, const Mob& mob, const Rules& rules) {
    return mob.colour == player.colour && rules.passesFriends;
}

std::span<const Walker::Reached> walkPlayer(Walker& walker, const Board& board, const Rules& rules) {
    const Player& player = *board.player;
    for (const Mob& mob : board.mobs) {
        if (!canPass(player, mob, rules))
            walker.close(mob.cell, player.colour);
    }
    if (board.rival)
        walker.close(board.rival->cell, player.colour);
    return walker.explore(player.cell, rules.walkHolding(player.held), player.colour,
                          player.isGray() && rules.grayStopsOnColour);
}

/// Ring by ring, from the player's own cell outward.
template <class Visit>
void forEachLeap(const Board& board, const Rules& rules, Visit visit) {
    const Player& player = *board.player;
    for (int ring = 0; ring <= rules.walkHolding(player.held); ++ring) {
        for (int dy = -ring; dy <= ring; ++dy) {
            for (int dx = -ring; dx <= ring; dx += std::abs(dy) == ring ? 1 : 2 * ring) {
                const QPoint cell = player.cell + QPoint(dx, dy);
                if (canStepOn(player, board.at(cell)) && !board.isRivalAt(cell))
                    visit(cell);
            }
        }
    }
}

/// The block that a straight walk in that direction ends on, if there is room behind it.
std::optional<QPoint> blockToPush(const Board& board, const Rules& rules, const Barriers& barriers,
                                  const Occupancy& mobs, Direction direction) {
    const Player& player = *board.player;
    QPoint cell = player.cell;
    for (int steps = rules.walkHolding(player.held); !board.hasBlockAt(cell); --steps) {
        const bool isStuck =
            player.isGray() && rules.grayStopsOnColour && board.at(cell).colour != Colour::None;
        if (steps == 0 || isStuck || !barriers.allowsStep(cell, direction))
            return std::nullopt;
        cell += stepOf(direction);
        const Mob* mob = mobs.at(cell);
        const Device* device = board.deviceAt(cell);
        if (!canStepOn(player, board.at(cell)) || (mob && !canPass(player, *mob, rules)) ||
            board.isRivalAt(cell) || (device && barriers.shuts(*device, player.colour)))
            return std::nullopt;
    }
    const QPoint behind = cell + stepOf(direction);
    const bool hasRoom = !board.at(behind).wall && !mobs.at(behind) && !board.isRivalAt(behind) &&
                         !barriers.shuts(behind, Colour::None) && barriers.allowsStep(cell, direction);
    return hasRoom ? std::optional(cell) : std::nullopt;
}

/// The shortest way there, with both ends.
std::vector<QPoint> pathTo(const Board& board, const Rules& rules, const Destination& destination) {
    std::vector<QPoint> straight{board.player->cell};
    while (destination.push && straight.back() != destination.cell)
        straight.push_back(straight.back() + stepOf(*destination.push));
    if (straight.back() == destination.cell)
        return straight;
    if (rules.leaps)
        return {board.player->cell, destination.cell};
    Walker walker(board, rules);
    const auto reached = walkPlayer(walker, board, rules);
    return walker.pathTo(*std::ranges::find(reached, destination.cell, &Walker::Reached::cell));
}

Exchange exchangeAt(const Board& board, const Rules& rules, QPoint cell) {
    const Player& player = *board.player;
    const bool stays = cell == player.cell;
    if (rules.trading == Trading::Never || (rules.trading == Trading::OnStaying && !stays))
        return Exchange::None;
    if (board.at(cell).colour == Colour::None)
        return player.isGray() ? Exchange::None : rules.dropLaysTile ? Exchange::Lay : Exchange::Drop;
    const bool takes = player.isGray() ? !(stays && rules.pickUpNeedsMove) : rules.stacks;
    return takes ? Exchange::PickUp : Exchange::None;
}

/// What an exchange moves, and what it would fire if there were room.
struct Volley {
    int traded = 0;
    Colour colour = Colour::None;
    int count = 0;
    int size = 1;
};

Volley volleyAt(const Board& board, const Rules& rules, const Destination& destination) {
    if (destination.exchange == Exchange::None)
        return {};
    const Tile& tile = board.at(destination.cell);
    Volley volley =
        destination.exchange == Exchange::PickUp
            ? Volley{rules.stacks ? tile.worth : 1, opposite(tile.colour)}
            : Volley{destination.exchange == Exchange::Lay ? board.player->held : 1, board.player->colour};
    volley.count = rules.firing == Firing::FixedNumber      ? rules.spawns
                   : rules.firing == Firing::MobForEachUnit ? volley.traded
                                                            : 1;
    volley.size = rules.firing == Firing::OneLargeMob ? volley.traded : 1;
    return volley;
}

/// Lower is better. Chance is drawn from the position, so that previews, undo and the solver all agree.
std::pair<int, std::uint64_t> preferenceFor(const Board& board, const Rules& rules, QPoint cell,
                                            const Mob* mob, Colour colour) {
    if (rules.aiming == Aiming::Smallest || rules.aiming == Aiming::Clockwise)
        return {rules.aiming == Aiming::Smallest && mob ? mob->size : INT_MAX, 0};
    const int enemy = mob && mob->colour != colour ? mob->size : 0;
    const std::uint64_t position =
        (std::uint64_t(board.mobs.size()) * board.tiles.size() + board.indexOf(board.player->cell)) *
            board.tiles.size() +
        board.indexOf(cell);
    return {rules.aiming == Aiming::Random     ? 0
            : rules.aiming == Aiming::AnyEnemy ? -std::min(enemy, 1)
                                               : -enemy,
            Random(position).next()};
}

void findAims(const Board& board, const Rules& rules, const Barriers& barriers, const Occupancy& mobs,
              Colour colour, Destination& destination) {
    using Ranked = std::pair<std::pair<int, std::uint64_t>, Direction>;
    std::array<Ranked, 4> ranked;
    int count = 0;
    for (const Direction direction : directions) {
        const QPoint cell = destination.cell + stepOf(direction);
        if (!board.at(cell).admits(colour) || board.isRivalAt(cell) || direction == destination.push ||
            barriers.shuts(cell, colour))
            continue;
        const Mob* mob = mobs.at(cell);
        if (mob && !(mob->colour == colour ? rules.firesAtFriends : rules.firesAtEnemies))
            continue;
        ranked[count] = {preferenceFor(board, rules, cell, mob, colour), direction};
        for (int place = count++; place > 0 && ranked[place] < ranked[place - 1]; --place)
            std::swap(ranked[place], ranked[place - 1]);
        if (rules.playerAims)
            destination.aims.append(direction);
    }
    for (int place = 0; place < count; ++place)
        destination.open.append(ranked[place].second);
    if (!rules.playerAims && count > 0)
        destination.aims.append(destination.open[0]);
}

void land(Board& board, const Rules& rules, Shot& shot, TurnReport* report) {
    Mob fired{board.player->cell + stepOf(shot.aim), shot.colour, shot.size};
    if (const auto target = std::ranges::find(board.mobs, fired.cell, &Mob::cell);
        target != board.mobs.end()) {
        shot.target = *target;
        const bool isFriend = target->colour == shot.colour;
        if (isFriend)
            target->size += shot.size;
        else
            clash(fired, *target, rules, Flow::Hit, report);
        if (target->size > 0) {
            shot.effect = isFriend ? ShotEffect::Boost : ShotEffect::Weaken;
            shot.survivor = *target;
            return;
        }
        board.mobs.erase(target);
        shot.effect = fired.size == 0 ? ShotEffect::Cancel : ShotEffect::Overpower;
    }
    if (fired.size > 0) {
        board.addMob(fired.cell, fired.colour, fired.size);
        shot.survivor = board.mobs.back();
    }
}

void trade(Board& board, Exchange exchange, int amount) {
    Player& player = *board.player;
    if (exchange == Exchange::PickUp) {
        const Tile tile = board.at(player.cell);
        player.colour = tile.colour;
        player.held += amount;
        board.setTile(player.cell,
                      tile.worth > amount ? Tile{tile.colour, false, tile.worth - amount} : Tile());
        return;
    }
    if (exchange == Exchange::Lay)
        board.setTile(player.cell, {player.colour, false, amount});
    player.held -= amount;
    if (player.held == 0)
        player.colour = Colour::None;
}

void enterTrade(Ledger& ledger, Exchange exchange, const Volley& volley, int fired) {
    if (exchange == Exchange::PickUp)
        ledger.enter(Flow::PickUp, opposite(volley.colour), volley.traded);
    else
        ledger.enter(exchange == Exchange::Lay ? Flow::Lay
                     : fired > 0               ? Flow::Fire
                                               : Flow::Fizzle,
                     volley.colour, volley.traded);
    const int paidFor = exchange == Exchange::Drop && fired > 0 ? volley.traded : 0;
    ledger.enter(Flow::Spawn, volley.colour, fired * volley.size - paidFor);
}

} // namespace

void findDestinations(const Board& board, const Rules& rules, std::vector<Destination>& found) {
    const Occupancy mobs(board);
    found.clear();
    const Barriers barriers(board, rules);
    const Player& player = *board.player;
    const auto consider = [&](QPoint cell, std::optional<Direction> push = {}) {
        if (mobs.at(cell))
            return;
        Destination destination{.cell = cell, .exchange = exchangeAt(board, rules, cell), .push = push};
        const Volley volley = volleyAt(board, rules, destination);
        if (volley.count > 0)
            findAims(board, rules, barriers, mobs, volley.colour, destination);
        if (player.isGray() || !rules.stopNeedsShot || volley.count == 0 || !destination.aims.isEmpty())
            found.push_back(destination);
    };
    if (rules.leaps) {
        return forEachLeap(board, rules, [&](QPoint cell) {
            if (cell == player.cell || !barriers.shuts(cell, player.colour))
                consider(cell);
        });
    }
    Walker walker(board, rules);
    for (const Walker::Reached& reached : walkPlayer(walker, board, rules))
        consider(reached.cell);
    if (board.blocks.empty() || !rules.pushing)
        return;
    for (const Direction direction : directions) {
        if (const auto cell = blockToPush(board, rules, barriers, mobs, direction))
            consider(*cell, direction);
    }
}

void movePlayer(Board& board, const Rules& rules, const Destination& destination,
                std::optional<Direction> aim, TurnReport* report) {
    const Volley volley = volleyAt(board, rules, destination);
    if (report)
        *report = {.path = pathTo(board, rules, destination),
                   .exchange = destination.exchange,
                   .traded = volley.traded,
                   .push = destination.push};
    if (destination.push) {
        std::erase(board.blocks, destination.cell);
        board.addBlock(destination.cell + stepOf(*destination.push));
    }
    board.player->cell = destination.cell;
    if (destination.exchange == Exchange::None)
        return;
    trade(board, destination.exchange, volley.traded);

    Sides sides;
    if (aim && !destination.open.isEmpty())
        sides.append(*aim);
    for (const Direction side : destination.open) {
        if (sides.size() < volley.count && !sides.contains(side))
            sides.append(side);
    }
    for (const Direction side : sides) {
        Shot shot{side, volley.colour, volley.size};
        land(board, rules, shot, report);
        if (report)
            report->shots.push_back(shot);
    }
    if (report)
        enterTrade(report->ledger, destination.exchange, volley, sides.size());
}

} // namespace tricade::interloper
