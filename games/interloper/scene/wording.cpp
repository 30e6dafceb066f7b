#include "games/interloper/scene/wording.h"

#include "games/core/tr.h"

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
    case ShotEffect::Overpower: return {Tr::tr("It wins, with %1 left").arg(size), shot.colour};
    case ShotEffect::Birth: break;
    }
    return {Tr::tr("It becomes a new mob"), shot.colour};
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
    if (player.isGray())
        return Tr::tr("Every mob hunts you, and you die if you are boxed in. Step on a colour to take it.");
    return Tr::tr("You pass through %1 mobs; %2 blocks you. Your walk: %3. Each stop on a blank spends 1.")
        .arg(look.nameOf(player.colour), look.nameOf(opposite(player.colour)))
        .arg(std::max(0, rules.colouredWalk - player.held));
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
    const Tile& tile = game.board().at(chooser.move().to);
    const Colour own = game.player().colour;
    if (preview.exchange == Exchange::PickUp)
        lines.push_back({Tr::tr("Pick up %1 %2").arg(tile.worth).arg(look.nameOf(tile.colour)), tile.colour});
    else if (preview.exchange == Exchange::Drop && game.player().held == 1)
        lines.push_back({Tr::tr("Spend your last %1").arg(look.nameOf(own)), own});
    else if (preview.exchange == Exchange::Drop)
        lines.push_back({Tr::tr("Spend 1 %1").arg(look.nameOf(own)), own});
    if (const auto& shot = preview.shot) {
        lines.push_back({Tr::tr("Fire %1 %2, %3")
                             .arg(shot->size)
                             .arg(look.nameOf(shot->colour), directionText(shot->aim)),
                         shot->colour});
        lines.push_back(effectOf(*shot, look));
    }
    return lines;
}

QString describeMob(const Mob& mob, const Game& game) {
    const Player& player = game.player();
    const QString attitude = player.colour != mob.colour ? Tr::tr("It hunts you on sight.")
                             : player.held > mob.size    ? Tr::tr("It takes you for a leader.")
                                                         : Tr::tr("It takes you for a friend.");
    return Tr::tr("Size %1: walks %2, sees %3.")
               .arg(mob.size)
               .arg(mob.size + game.rules().mobWalk)
               .arg(mob.size + game.rules().mobSight) +
           ' ' + attitude;
}

} // namespace tricade::interloper
