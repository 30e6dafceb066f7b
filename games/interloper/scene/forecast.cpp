#include "games/interloper/scene/forecast.h"

#include "games/interloper/rules/mob_moves.h"

#include <QtMath>

namespace tricade::interloper {
namespace {

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

/// As it stands once the player has fired.
const Mob* mobWithId(int id, const Board& before, const TurnReport& turn) {
    for (const Shot& shot : turn.shots) {
        if (shot.survivor && shot.survivor->id == id)
            return &*shot.survivor;
    }
    // Ids rise with youth, which is the order of the list.
    const auto found = std::ranges::lower_bound(before.mobs, id, {}, &Mob::id);
    return found == before.mobs.end() ? nullptr : &*found;
}

void drawIntention(DrawList& list, const BoardView& view, const Look& look, const Mob& mob,
                   std::span<const QPoint> path, double opacity) {
    const double side = view.cellSide();
    // Mobs that share a corridor keep to lanes of their own.
    const QPointF lane = QPointF(1, 1) * (mob.id % 3 - 1) * 0.11;
    const auto pointOf = [&](QPointF cell) { return view.areaOf(cell + lane).center(); };
    const QPoint last = path.back() - path[path.size() - 2];
    const QPointF tip = path.back() - QPointF(last) / last.manhattanLength() * 0.42;
    for (const auto& [colour, width] : {std::pair(markShadow, 0.075), {look.lightColour(mob.colour), 0.04}}) {
        const double half = std::max(1.0, std::round(width * side));
        for (std::size_t step = 1; step < path.size(); ++step) {
            // A step through a portal has no line.
            if (distance(path[step - 1], path[step]) == 1) {
                // It comes out of its owner's side, and leaves the face free.
                const QPointF start =
                    path[step - 1] + QPointF(path[step] - path[step - 1]) * (step == 1 ? 0.3 : 0);
                const QRectF line(pointOf(start), pointOf(step + 1 == path.size() ? tip : path[step]));
                list.fill(line.normalized().adjusted(-half, -half, half, half), faded(colour, opacity));
            }
        }
    }
    view.drawMob(list, look, mob.colour, mob.size, view.areaOf(path.back()),
                 {.opacity = 0.75 * opacity, .scale = 0.56});
    list.draw(look.arrow, view.areaOf(tip + lane),
              {.tint = look.lightColour(mob.colour),
               .opacity = opacity,
               .rotation = qRadiansToDegrees(std::atan2(last.x(), -last.y())),
               .scale = 0.42});
}

} // namespace

void drawForecast(DrawList& list, const BoardView& view, const Look& look, const Board& before,
                  const TurnReport& turn, const Mob* only) {
    const QRect cells = view.visibleCells();
    for (const MobMove& move : turn.mobMoves) {
        if (!cells.contains(move.path.front()) && !cells.contains(move.path.back()))
            continue;
        if (const Mob* mob = mobWithId(move.id, before, turn))
            drawIntention(list, view, look, *mob, move.path, only && only->id != move.id ? 0.25 : 1);
    }
    for (const auto* gone : {&turn.captured, &turn.cancelled}) {
        for (const Mob& mob : *gone)
            list.draw(look.cross, view.areaOf(mob.cell), {.tint = theme::icterine, .scale = 0.7});
    }
}

MobRange::MobRange(const Mob& pointed, const Game& game)
    : mob(pointed), sight(game.rules().sightOfMob(pointed.size)),
      reach(reachOf(pointed, game.board(), game.rules())) {}

void MobRange::draw(DrawList& list, const BoardView& view, const Look& look) const {
    const QRect cells = view.visibleCells();
    const QColor colour = look.lightColour(mob.colour);
    // Not filled, or they would pass for tiles.
    const double inset = std::round(view.cellSide() * 0.16);
    for (const QPoint cell : reach) {
        if (cells.contains(cell))
            list.outline(view.areaOf(cell).adjusted(inset, inset, -inset, -inset), colour, 3);
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (QPoint cell(cells.left(), y); cell.x() <= cells.right(); ++cell.rx()) {
            if (distance(cell, mob.cell) > sight) {
                list.fill(view.areaOf(cell), QColor(0, 0, 0, 110));
                continue;
            }
            for (const Direction direction : directions) {
                if (distance(cell + stepOf(direction), mob.cell) <= sight)
                    continue;
                const QPointF out = QPointF(stepOf(direction)) * view.cellSide() / 2;
                const QPointF middle = view.areaOf(cell).center() + out;
                list.fill(QRectF(middle - out.transposed(), middle + out.transposed())
                              .normalized()
                              .adjusted(-1.5, -1.5, 1.5, 1.5),
                          colour);
            }
        }
    }
}

} // namespace tricade::interloper
