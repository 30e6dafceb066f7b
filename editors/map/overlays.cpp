#include "editors/map/overlays.h"

#include "games/engine/look/theme.h"
#include "games/interloper/rules/capture.h"
#include "games/interloper/scene/look.h"

#include <QPainter>

namespace tricade::interloper {
namespace {

const Look& editorLook() {
    static const Look look;
    return look;
}

QRectF squareOf(QPoint cell) {
    return {QPointF(cell), QSizeF(1, 1)};
}

void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& ground) {
    constexpr double unitsInCell = 68;
    painter.save();
    painter.translate(centre);
    painter.scale(1 / unitsInCell, 1 / unitsInCell);
    const double width = 12 + 10 * double(text.size());
    const QRectF tag(-width / 2, -11, width, 22);
    painter.setPen(QPen(Qt::black, 1.5));
    painter.setBrush(ground);
    painter.drawRoundedRect(tag, 6, 6);
    painter.setFont(theme::font(Typeface::Bold, 16));
    painter.drawText(tag, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace

void paintSight(QPainter& painter, const Puzzle& puzzle, QRect cells, std::optional<QPoint> pointer) {
    const bool isOnMob = pointer && std::ranges::count(puzzle.board.mobs, *pointer, &Mob::cell) > 0;
    for (const Colour side : {Colour::Red, Colour::Green}) {
        std::vector<bool> seen(std::size_t(cells.width()) * cells.height());
        for (const Mob& mob : puzzle.board.mobs) {
            const int sight = mob.colour == side && (!isOnMob || mob.cell == pointer)
                                  ? puzzle.mix.rules.sightOfMob(mob.size)
                                  : -1;
            for (int y = std::max(cells.top(), mob.cell.y() - sight);
                 y <= std::min(cells.bottom(), mob.cell.y() + sight); ++y) {
                const int reach = sight - std::abs(y - mob.cell.y());
                for (int x = std::max(cells.left(), mob.cell.x() - reach);
                     x <= std::min(cells.right(), mob.cell.x() + reach); ++x)
                    seen[std::size_t(y - cells.top()) * cells.width() + x - cells.left()] = true;
            }
        }
        const auto isSeen = [&](QPoint place) {
            return QRect({0, 0}, cells.size()).contains(place) &&
                   seen[std::size_t(place.y()) * cells.width() + place.x()];
        };
        QColor tint = editorLook().lightColour(side);
        painter.setPen(QPen(tint, 0.06, side == Colour::Red ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
        tint.setAlpha(50);
        for (int index = 0; index < std::ssize(seen); ++index) {
            const QPoint place(index % cells.width(), index / cells.width());
            if (!seen[index])
                continue;
            const QRectF square = squareOf(cells.topLeft() + place);
            painter.fillRect(square, tint);
            for (const Direction direction : directions) {
                const QPointF out = stepOf(direction);
                const QPointF middle = square.center() + out * (side == Colour::Red ? 0.47 : 0.41);
                if (!isSeen(place + stepOf(direction)))
                    painter.drawLine(middle - out.transposed() / 2, middle + out.transposed() / 2);
            }
        }
    }
}

void paintTrail(QPainter& painter, Game game, std::span<const Move> moves) {
    const QPointF middle(0.5, 0.5);
    QList<QLineF> steps;
    QList<QLineF> jumps;
    QHash<QPoint, QStringList> turnsAt;
    TurnReport report;
    for (const Move& move : moves) {
        game.play(move, &report);
        for (std::size_t step = 1; step < report.path.size(); ++step) {
            const QPoint from = report.path[step - 1];
            (distance(from, report.path[step]) == 1 ? steps : jumps)
                << QLineF(from + middle, report.path[step] + middle);
        }
        turnsAt[move.to] << QString::number(game.turns());
    }
    painter.setPen(QPen(theme::pumpkin, 0.05, Qt::DotLine, Qt::RoundCap));
    painter.drawLines(jumps);
    for (const auto& [colour, width] : {std::pair(QColor(Qt::black), 0.13), {theme::pumpkin, 0.07}}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawLines(steps);
    }
    for (auto stop = turnsAt.cbegin(); stop != turnsAt.cend(); ++stop)
        paintTag(painter, stop.key() + middle, stop->join(','), theme::amber);
}

void paintIdle(QPainter& painter, std::span<const QPoint> cells) {
    for (const QPoint cell : cells)
        painter.fillRect(squareOf(cell), QColor(0x30, 0x2E, 0x2E, 170));
}

void paintLiberties(QPainter& painter, const Puzzle& puzzle, QRect cells) {
    for (const Group& group : groupsOf(puzzle.board, puzzle.mix.rules)) {
        const bool isRed = group.colour == Colour::Red;
        for (const QPoint cell : group.liberties) {
            painter.setPen(QPen(Qt::black, 0.03));
            painter.setBrush(editorLook().lightColour(group.colour));
            const QRectF mark(cell.x() + (isRed ? 0.24 : 0.54), cell.y() + 0.39, 0.22, 0.22);
            if (cells.contains(cell))
                isRed ? painter.drawRect(mark) : painter.drawEllipse(mark);
        }
        if (cells.contains(group.cells.front()))
            paintTag(painter, group.cells.front() + QPointF(0.18, 0.16),
                     QString::number(group.liberties.size()),
                     group.liberties.size() <= 1 ? theme::icterine : editorLook().lightColour(group.colour));
    }
}

void paintEnergy(QPainter& painter, const Board& board, QRect cells) {
    const Occupancy mobs(board);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Tile& tile = board.at({x, y});
            const Mob* mob = mobs.at({x, y});
            const Player player =
                board.player && board.player->cell == QPoint(x, y) ? *board.player : Player();
            const int amount = tile.worth + player.held + (mob ? mob->size : 0);
            const Colour side = mob ? mob->colour : player.isGray() ? tile.colour : player.colour;
            QColor tint = amount == 0 ? QColor(Qt::black) : editorLook().lightColour(side);
            // Each number has a corner of its own, so that the piece stays in sight.
            if (amount > 0)
                paintTag(painter, QPointF(x + 0.82, y + 0.16), QString::number(amount), tint);
            tint.setAlpha(amount == 0 ? 120 : 30);
            painter.fillRect(squareOf({x, y}), tint);
        }
    }
}

QString energyTotalText(const Board& board, Colour side) {
    const Energy energy = energyOf(board, side);
    return (side == Colour::Red ? Tr::tr("Red %1: tiles %2, mobs %3, held %4")
                                : Tr::tr("Green %1: tiles %2, mobs %3, held %4"))
        .arg(energy.total())
        .arg(energy.tiles)
        .arg(energy.mobs)
        .arg(energy.held);
}

} // namespace tricade::interloper
