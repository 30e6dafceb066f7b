#include "games/interloper/scene/wording.h"

#include "games/core/tr.h"
#include "games/interloper/content/rule_table.h"
#include "games/interloper/rules/barriers.h"
#include "games/interloper/rules/mob_targets.h"

namespace tricade::interloper {
namespace {

QString directionText(Direction direction) {
    switch (direction) {
    case Direction::North: return Tr::tr("up");
    case Direction::East: return Tr::tr("right");
    case Direction::South: return Tr::tr("down");
    case Direction::West: break;
    }
    return Tr::tr("left");
}

Remark effectOf(const Shot& shot, const Look& look) {
    const int size = shot.survivor ? shot.survivor->size : 0;
    const Colour enemy = opposite(shot.colour);
    switch (shot.effect) {
    case ShotEffect::Boost:
        return {Tr::tr("The %1 mob grows to %2").arg(look.nameOf(shot.colour)).arg(size), shot.colour};
    case ShotEffect::Cancel: return {Tr::tr("The %1 mob vanishes").arg(look.nameOf(enemy)), enemy};
    case ShotEffect::Weaken:
        return {Tr::tr("The %1 mob shrinks to %2").arg(look.nameOf(enemy)).arg(size), enemy};
    case ShotEffect::Overpower:
        return {Tr::tr("The %1 mob becomes %2 %3")
                    .arg(look.nameOf(enemy))
                    .arg(size)
                    .arg(look.nameOf(shot.colour)),
                shot.colour};
    case ShotEffect::Birth: break;
    }
    return {Tr::tr("It becomes a new mob"), shot.colour};
}

std::vector<Remark> describeTrade(const TurnReport& turn, Colour traded, bool isLast, const Look& look) {
    std::vector<Remark> lines;
    const QString colour = look.nameOf(traded);
    if (turn.exchange == Exchange::PickUp)
        lines.push_back({Tr::tr("Pick up %1 %2").arg(turn.traded).arg(colour), traded});
    else if (turn.exchange == Exchange::Lay)
        lines.push_back({Tr::tr("Lay down %1 %2").arg(turn.traded).arg(colour), traded});
    else if (turn.exchange == Exchange::Drop)
        lines.push_back({(isLast ? Tr::tr("Spend your last %1") : Tr::tr("Spend 1 %1")).arg(colour), traded});
    if (turn.shots.empty())
        return lines;
    const Shot& shot = turn.shots.front();
    if (turn.shots.size() > 1)
        lines.push_back({Tr::tr("Fire %1 to %2 sides").arg(look.nameOf(shot.colour)).arg(turn.shots.size()),
                         shot.colour});
    else
        lines.push_back(
            {Tr::tr("Fire %1 %2, %3").arg(shot.size).arg(look.nameOf(shot.colour), directionText(shot.aim)),
             shot.colour});
    lines.push_back(effectOf(shot, look));
    return lines;
}

QString speakDevice(const Device& device, const Game& game, const Look& look) {
    switch (device.kind) {
    case DeviceKind::Gate: return Tr::tr("%1 gate").arg(look.nameOf(device.colour));
    case DeviceKind::Plate: return Tr::tr("plate %1").arg(device.link);
    case DeviceKind::OneWay: return Tr::tr("one way, %1").arg(directionText(device.direction));
    case DeviceKind::Portal: return Tr::tr("portal %1").arg(device.link);
    case DeviceKind::Door: break;
    }
    return (Barriers(game.board(), game.rules()).shuts(device, Colour::None) ? Tr::tr("shut door %1")
                                                                             : Tr::tr("open door %1"))
        .arg(device.link);
}

/// On a long board, mobs far off are captured that the player has nothing to do with.
bool isNear(const Mob& mob, QPoint player) {
    return std::abs(mob.cell.y() - player.y()) <= Rules().activeRows;
}

QString speakCell(const Game& game, QPoint cell, const Look& look) {
    const Board& board = game.board();
    const Tile& tile = board.at(cell);
    if (tile.wall)
        return board.contains(cell) ? Tr::tr("wall") : Tr::tr("edge");
    QStringList parts{tile.colour == Colour::None
                          ? Tr::tr("blank")
                          : Tr::tr("%1 tile worth %2").arg(look.nameOf(tile.colour)).arg(tile.worth)};
    if (const auto mob = std::ranges::find(board.mobs, cell, &Mob::cell); mob != board.mobs.end())
        parts << Tr::tr("%1 mob of size %2").arg(look.nameOf(mob->colour)).arg(mob->size);
    if (const Device* device = board.deviceAt(cell))
        parts << speakDevice(*device, game, look);
    if (board.hasBlockAt(cell))
        parts << Tr::tr("block");
    if (cell == game.player().cell || board.isRivalAt(cell))
        parts << (board.isRivalAt(cell) ? Tr::tr("your rival") : Tr::tr("you"));
    const Goal& goal = game.goal();
    if (goal.kind == GoalKind::Cell && std::ranges::count(goal.cells, cell) > 0)
        parts << Tr::tr("flag");
    if (const auto wanted = std::ranges::find(goal.pattern, cell, &WantedTile::cell);
        goal.kind == GoalKind::Pattern && wanted != goal.pattern.end())
        parts << (wanted->colour == Colour::None ? Tr::tr("should be blank")
                                                 : Tr::tr("should be %1").arg(look.nameOf(wanted->colour)));
    return parts.join(", ");
}

QString speakOutcome(const Game& game, const Look& look) {
    if (game.winner())
        return Tr::tr("Player %1 Wins").arg(*game.winner() + 1);
    if (game.outcome() != Outcome::Playing)
        return game.defeat() ? defeatText(*game.defeat()) : Tr::tr("You Won");
    const Player& player = game.player();
    const QString load = player.isGray()
                             ? Tr::tr("You are gray.")
                             : Tr::tr("You hold %1 %2.").arg(player.held).arg(look.nameOf(player.colour));
    return game.isRace() ? Tr::tr("Player %1 to move. %2").arg(player.seat + 1).arg(load) : load;
}

QString flowText(Flow flow) {
    switch (flow) {
    case Flow::PickUp: return Tr::tr("%1 %2 picked up");
    case Flow::Lay: return Tr::tr("%1 %2 laid down");
    case Flow::Fire: return Tr::tr("%1 %2 fired");
    case Flow::Fizzle: return Tr::tr("%1 %2 lost for want of room");
    case Flow::Spawn: return Tr::tr("%1 %2 spawned");
    case Flow::Hit: return Tr::tr("%1 %2 cancelled by a shot");
    case Flow::Contact: return Tr::tr("%1 %2 cancelled by contact");
    case Flow::Capture: return Tr::tr("%1 %2 captured");
    case Flow::BlankBonus: break;
    }
    return Tr::tr("%1 %2 added by a blank");
}

} // namespace

QString goalText(GoalKind kind) {
    switch (kind) {
    case GoalKind::Bottom: return Tr::tr("Reach the bottom row");
    case GoalKind::Cell: return Tr::tr("Reach a flag");
    case GoalKind::Pattern: return Tr::tr("Match the marked tiles");
    case GoalKind::Clear: return Tr::tr("Clear all the mobs");
    case GoalKind::None: break;
    }
    return Tr::tr("Play freely");
}

QString defeatText(Defeat defeat) {
    switch (defeat) {
    case Defeat::Surrounded: return Tr::tr("You were surrounded while gray.");
    case Defeat::Stuck: return Tr::tr("You had no legal move left.");
    case Defeat::OutOfTurns: break;
    }
    return Tr::tr("You ran out of turns.");
}

QString standingText(const Player& player, const Rules& rules, const Look& look) {
    QStringList sentences;
    if (player.isGray()) {
        if (rules.huntsGray)
            sentences << (rules.death ? Tr::tr("Every mob hunts you, and you die if you are boxed in.")
                                      : Tr::tr("Every mob hunts you."));
        if (rules.trading != Trading::Never)
            sentences << (rules.trading == Trading::OnArrival ? Tr::tr("Step on a colour to take it.")
                                                              : Tr::tr("Stay on a colour to take it."));
    } else {
        sentences << (rules.passesFriends ? Tr::tr("You pass through %1 mobs; %2 blocks you.")
                                          : Tr::tr("The %1 mobs leave you be; %2 hunts you."))
                         .arg(look.nameOf(player.colour), look.nameOf(opposite(player.colour)));
        if (rules.trading == Trading::OnArrival)
            sentences << (rules.dropLaysTile ? Tr::tr("A stop on a blank lays it all down.")
                                             : Tr::tr("Each stop on a blank spends 1."));
        else if (rules.trading == Trading::OnStaying)
            sentences << Tr::tr("Stay on a blank to drop.");
    }
    return (sentences << Tr::tr("Your walk: %1.").arg(rules.walkHolding(player.held))).join(' ');
}

std::vector<Remark> describeMove(const Game& game, const MoveChooser& chooser, const Look& look) {
    if (!chooser.destination())
        return {
            {game.outcome() == Outcome::Playing ? Tr::tr("No move is legal: undo or restart") : QString()}};
    const TurnReport& preview = chooser.preview();
    const auto steps = preview.path.size() - 1;
    std::vector<Remark> lines{{steps == 0   ? Tr::tr("Stay here")
                               : steps == 1 ? Tr::tr("Walk 1 step")
                                            : Tr::tr("Walk %1 steps").arg(steps)}};
    const auto isJump = [](QPoint from, QPoint to) { return distance(from, to) > 1; };
    if (!game.rules().leaps && std::ranges::adjacent_find(preview.path, isJump) != preview.path.end())
        lines.front().text = Tr::tr("%1, by portal").arg(lines.front().text);
    if (preview.push)
        lines.front().text = Tr::tr("Push the block %1").arg(directionText(*preview.push));
    const Colour traded = preview.exchange == Exchange::PickUp ? game.board().at(chooser.move().to).colour
                                                               : game.player().colour;
    std::ranges::move(describeTrade(preview, traded, game.player().held == 1, look),
                      std::back_inserter(lines));
    return lines;
}

QString forecastText(const Game& game, const MoveChooser& chooser, QRect visibleCells) {
    if (game.choices().empty())
        return {};
    const auto captured = std::ranges::count_if(chooser.preview().captured, [&](const Mob& mob) {
        return visibleCells.contains(mob.cell) && isNear(mob, chooser.move().to);
    });
    if (chooser.outcome() == Outcome::Won)
        return captured > 0 ? Tr::tr("This move captures, and wins") : Tr::tr("This move wins");
    if (chooser.outcome() == Outcome::Lost)
        return Tr::tr("This move loses");
    if (captured > 0)
        return Tr::tr("Mobs captured: %1").arg(captured);
    return chooser.doorsOpened() > 0   ? Tr::tr("A door opens")
           : chooser.doorsOpened() < 0 ? Tr::tr("A door shuts")
                                       : QString();
}

QStringList describeLedger(const Ledger& ledger, const Look& look) {
    QStringList lines;
    for (int flow = 0; flow < flowCount; ++flow) {
        for (const Colour colour : {Colour::Red, Colour::Green}) {
            if (const int amount = ledger.amount(static_cast<Flow>(flow), colour); amount != 0)
                lines << flowText(static_cast<Flow>(flow)).arg(amount).arg(look.nameOf(colour));
        }
    }
    return lines;
}

QString speakPlace(const Game& game, QPoint cell, const Look& look) {
    return Tr::tr("Column %1, row %2: %3.")
        .arg(cell.x() + 1)
        .arg(cell.y() + 1)
        .arg(speakCell(game, cell, look));
}

QString speakChoice(const Game& game, const MoveChooser& chooser, const Look& look) {
    const QPoint cell = chooser.destination() ? chooser.move().to : game.player().cell;
    const auto side = [&](Direction direction) { return speakCell(game, cell + stepOf(direction), look); };
    QStringList sentences{speakPlace(game, cell, look),
                          Tr::tr("Up: %1. Right: %2. Down: %3. Left: %4.")
                              .arg(side(Direction::North), side(Direction::East), side(Direction::South),
                                   side(Direction::West))};
    for (const Remark& remark : describeMove(game, chooser, look))
        sentences << remark.text;
    return sentences.join('\n');
}

QString speakPosition(const Game& game, const Look& look) {
    constexpr std::size_t mostOfAKind = 6;
    const Board& board = game.board();
    const Goal& goal = game.goal();
    const QPoint own = game.player().cell;
    QStringList sentences{goalText(goal.kind),
                          Tr::tr("The board is %1 by %2.").arg(board.size.width()).arg(board.size.height()),
                          speakOutcome(game, look), speakPlace(game, own, look)};
    const auto addNearest = [&](std::vector<QPoint> cells) {
        std::ranges::stable_sort(cells, {}, [&](QPoint cell) { return distance(cell, own); });
        cells.resize(std::min(cells.size(), mostOfAKind));
        for (const QPoint cell : cells)
            sentences << speakPlace(game, cell, look);
    };
    std::vector<QPoint> marked = goal.kind == GoalKind::Cell ? goal.cells : std::vector<QPoint>();
    for (const auto& [cell, colour] : goal.pattern) {
        if (goal.kind == GoalKind::Pattern && board.at(cell).colour != colour)
            marked.push_back(cell);
    }
    addNearest(marked);
    std::vector<QPoint> mobs;
    std::ranges::transform(board.mobs, std::back_inserter(mobs), &Mob::cell);
    addNearest(mobs);
    std::vector<QPoint> pieces = board.blocks;
    std::ranges::transform(board.devices, std::back_inserter(pieces), &Device::cell);
    addNearest(pieces);
    return sentences.join('\n');
}

QString speakTurn(const Game& after, const TurnReport& turn, const Look& look) {
    constexpr int nearSteps = 3;
    QStringList sentences{Tr::tr("Turn %1.").arg(after.turns())};
    Ledger ledger = turn.ledger;
    for (const Mob& mob : turn.captured) {
        if (!isNear(mob, turn.path.back()))
            ledger.enter(Flow::Capture, mob.colour, -mob.size);
    }
    sentences << describeLedger(ledger, look);
    if (!turn.mobMoves.empty())
        sentences << Tr::tr("Mobs that moved: %1.").arg(turn.mobMoves.size());
    for (const Mob& mob : after.board().mobs) {
        if (distance(mob.cell, after.player().cell) <= nearSteps)
            sentences << speakPlace(after, mob.cell, look);
    }
    return (sentences << speakOutcome(after, look)).join('\n');
}

std::optional<Piece> fixedPieceAt(const Game& game, QPoint cell) {
    const Board& board = game.board();
    if (board.hasBlockAt(cell))
        return Piece{PieceKind::Block};
    if (const Device* device = board.deviceAt(cell))
        return pieceOf(*device);
    const auto wanted = std::ranges::find(game.goal().pattern, cell, &WantedTile::cell);
    if (game.goal().kind != GoalKind::Pattern || wanted == game.goal().pattern.end())
        return std::nullopt;
    return Piece{PieceKind::Pattern, wanted->colour};
}

QString describePiece(const Piece& piece, const Rules& rules) {
    if (piece.kind == PieceKind::Pattern) {
        return piece.colour == Colour::None
                   ? Tr::tr("This cell must end up blank. Picking a tile up leaves a blank.")
               : rules.dropLaysTile
                   ? Tr::tr("This cell must end up in its badge's colour. Lay that colour down here.")
                   : Tr::tr("This cell must end up in its badge's colour. Capture such a mob here.");
    }
    const char* id = piece.kind == PieceKind::Gate     ? "gates"
                     : piece.kind == PieceKind::Block  ? "pushing"
                     : piece.kind == PieceKind::OneWay ? "one-ways"
                     : piece.kind == PieceKind::Portal ? "portals"
                                                       : "plates";
    const Rule rule = rulesNamed({id}).front();
    return rule.get(rules) != 0 ? rule.sentence : rule.otherwise;
}

QString describeMob(const Mob& mob, const Player& player, const Rules& rules) {
    const QString attitude =
        hunts(mob.colour, player, rules)                              ? Tr::tr("It hunts you on sight.")
        : player.isGray() || rules.targeting == Targeting::PlayerOnly ? Tr::tr("It ignores you.")
        : player.held > mob.size ? Tr::tr("It follows you, as you hold more than its size.")
                                 : Tr::tr("It takes you for a friend.");
    return Tr::tr("Size %1: walks %2, sees %3.")
               .arg(mob.size)
               .arg(rules.walkOfMob(mob.size))
               .arg(rules.sightOfMob(mob.size)) +
           ' ' + attitude;
}

} // namespace tricade::interloper
