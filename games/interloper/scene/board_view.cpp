#include "games/interloper/scene/board_view.h"

#include "games/interloper/rules/barriers.h"
#include "games/interloper/scene/board_art.h"

#include <QHash>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace tricade::interloper {
namespace {

constexpr double boardMargin = 14;

/// Kept, so that a frame need not make strings.
QString badgeText(int number, char16_t sign = 0) {
    static QHash<std::pair<int, char16_t>, QString> texts;
    QString& text = texts[{number, sign}];
    if (text.isEmpty())
        text = sign == 0 ? QString::number(number) : QChar(sign) + QString::number(number);
    return text;
}

double cameraOrigin(double start, double length, double boardLength, double focus) {
    if (boardLength <= length)
        return start + (length - boardLength) / 2;
    return std::clamp(start + length / 2 - focus, start + length - boardLength - boardMargin,
                      start + boardMargin);
}

} // namespace

QColor seatColour(int seat) {
    return seat == 0 ? theme::icterine : cursorBlue;
}

BoardView::BoardView(QSize board, const QRectF& area, double smallestCell, double largestCell)
    : m_board(board), m_area(area) {
    const double across = area.width() / board.width();
    const double whole = std::min(across, area.height() / board.height());
    // A board that is too long to see whole is fitted across, unless it is too wide for that as well.
    const double scrolling = std::clamp(across, smallestCell, 1.4 * smallestCell);
    m_side = std::floor(whole >= smallestCell ? std::min(whole, largestCell) : scrolling);
    follow({0, 0});
}

QRectF BoardView::shownArea() const {
    return QRectF(m_origin, QSizeF(m_board) * m_side) & m_area;
}

QRect BoardView::visibleCells() const {
    const QRectF shown = shownArea().translated(-m_origin);
    return QRectF(shown.topLeft() / m_side, shown.size() / m_side).toAlignedRect() & QRect({0, 0}, m_board);
}

std::optional<QPoint> BoardView::cellAt(QPointF point) const {
    const QPointF place = (point - m_origin) / m_side;
    const QPoint cell(qFloor(place.x()), qFloor(place.y()));
    return m_area.contains(point) && QRect({0, 0}, m_board).contains(cell) ? std::optional(cell)
                                                                           : std::nullopt;
}

bool BoardView::follow(QPointF place, double share) {
    const QPointF focus = (place + QPointF(0.5, 0.5)) * m_side;
    const QPointF wanted =
        QPointF(cameraOrigin(m_area.x(), m_area.width(), m_board.width() * m_side, focus.x()),
                cameraOrigin(m_area.y(), m_area.height(), m_board.height() * m_side, focus.y()))
            .toPoint();
    const bool isFar = (wanted - m_origin).manhattanLength() * (1 - share) > 0.5;
    m_origin = isFar ? m_origin + (wanted - m_origin) * share : wanted;
    return isFar;
}

void BoardView::drawBadge(DrawList& list, const QString& text, QPointF place, QPointF corner,
                          const QColor& ground, const QColor& ink) const {
    const QPointF centre = areaOf(place).topLeft() + corner * m_side;
    const double side = std::round(m_side * 0.3 + 5);
    list.draw(Art::disc(), {centre - QPointF(side, side) / 2, QSizeF(side, side)},
              {.tint = ground, .scale = 1 + 0.2 * double(text.size() - 1)});
    list.text(
        text, centre,
        {.face = Typeface::Bold, .size = std::round(side * 0.76), .color = ink, .align = Qt::AlignCenter});
}

void BoardView::drawMark(DrawList& list, const Look& look, Colour colour, const QRectF& area, QPointF corner,
                         double opacity) const {
    if (colour == Colour::None)
        return;
    const double side = std::round(m_side * 0.36);
    const QRectF place(area.topLeft() + corner * m_side - QPointF(side, side) / 2, QSizeF(side, side));
    list.draw(Art::disc(), place, {.tint = markShadow, .opacity = opacity});
    list.draw(look.gem(colour), place, {.opacity = opacity});
}

void BoardView::drawTile(DrawList& list, const Look& look, QPoint cell, const Tile& tile) const {
    const QRectF area = areaOf(cell);
    // A faint chequer makes steps easier to count.
    const bool isShaded = tile == Tile() && (cell.x() + cell.y()) % 2 == 1;
    const Art own = m_art && !m_art->showsOurs(cell, tile) ? m_art->tile(tile) : Art();
    const bool isShown = m_art && m_art->shows(cell, tile);
    const bool showsThrough = m_art && tile == Tile() && m_art->isBare(cell);
    if (!isShown && !showsThrough && own.isNull())
        return list.draw(look.tile(tile), area,
                         {.tint = isShaded ? QColor(228, 228, 228) : QColor(Qt::white)});
    if (!isShown && !showsThrough)
        list.draw(own, area);
    if (isShaded)
        list.fill(area, QColor(0, 0, 0, 22));
    drawMark(list, look, tile.colour, area, {0.22, 0.78});
}

void BoardView::drawMob(DrawList& list, const Look& look, Colour colour, int size, const QRectF& area,
                        const SpriteStyle& style) const {
    const Art own = m_art ? m_art->piece({PieceKind::Mob, colour, size}) : Art();
    list.draw(own.isNull() ? look.mob(colour, size) : own, area, style);
    if (!own.isNull() && style.scale > 0.8)
        drawMark(list, look, colour, area, {0.8, 0.2}, style.opacity);
}

Art BoardView::artOf(const Look& look, const Piece& piece) const {
    const Art own = m_art ? m_art->piece(piece) : Art();
    return own.isNull() ? look.piece(piece) : own;
}

void BoardView::drawDevices(DrawList& list, const Look& look, const Board& board, const Rules& rules) const {
    const QRect cells = visibleCells();
    const Barriers barriers(board, rules);
    for (const Device& device : board.devices) {
        if (!cells.contains(device.cell))
            continue;
        const Piece piece = pieceOf(device);
        const Art art = artOf(look, piece);
        if (device.kind == DeviceKind::Door && !barriers.shuts(device, Colour::None))
            list.draw(look.openDoor, areaOf(device.cell), Look::styleOf(piece));
        else
            list.draw(art, areaOf(device.cell),
                      art == look.piece(piece) ? Look::styleOf(piece) : SpriteStyle());
        if (device.link > 1)
            drawBadge(list, badgeText(device.link), device.cell, {0.2, 0.8}, markShadow, Qt::white);
    }
}

void BoardView::drawTiles(DrawList& list, const Look& look, const Board& board, const Goal& goal,
                          const Rules& rules) const {
    const QRect cells = visibleCells();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Tile& tile = board.at({x, y});
            drawTile(list, look, {x, y}, tile);
            if (tile.worth > 1)
                drawBadge(list, badgeText(tile.worth), QPoint(x, y), {0.25, 0.25}, markShadow, Qt::white);
        }
    }
    drawDevices(list, look, board, rules);
    drawGoal(list, look, board, goal);
}

void BoardView::drawGoal(DrawList& list, const Look& look, const Board& board, const Goal& goal) const {
    const QRect cells = visibleCells();
    if (goal.kind == GoalKind::Bottom && cells.bottom() == m_board.height() - 1) {
        for (QPoint cell = cells.bottomLeft(); cell.x() <= cells.right(); ++cell.rx()) {
            if (!board.at(cell).wall)
                list.draw(look.finish, areaOf(cell));
        }
    }
    for (const QPoint cell : goal.cells) {
        if (goal.kind == GoalKind::Cell && cells.contains(cell))
            list.draw(artOf(look, {PieceKind::Goal}), areaOf(cell));
    }
    for (const auto& [cell, colour] : goal.pattern) {
        if (goal.kind != GoalKind::Pattern || !cells.contains(cell))
            continue;
        list.draw(look.piece({PieceKind::Pattern, colour}), areaOf(cell));
        if (board.at(cell).colour == colour)
            drawBadge(list, QStringLiteral("✓"), cell, {0.78, 0.22}, theme::icterine, markShadow);
    }
}

void BoardView::drawChoices(DrawList& list, const Look& look, const Game& game) const {
    for (const Destination& choice : game.choices()) {
        // A map's own ground may be as light as the outline.
        if (m_art)
            list.fill(areaOf(choice.cell), QColor(10, 30, 60, 70));
        list.draw(look.reach, areaOf(choice.cell));
    }
}

void BoardView::drawMobs(DrawList& list, const Look& look, const BoardPose& pose, const Rules& rules,
                         double time) const {
    const QRectF shown = shownArea();
    for (const QPointF place : pose.blocks) {
        if (areaOf(place).intersects(shown))
            list.draw(artOf(look, {PieceKind::Block}), areaOf(place), {.scale = 0.94});
    }
    for (const MobPose& mob : pose.mobs) {
        const QRectF area = areaOf(mob.place);
        if (!area.intersects(shown))
            continue;
        const bool isAwake = rules.isAwake(qRound(mob.place.y() - pose.playerPlace.y()));
        const double fidget = isAwake ? std::sin(time * 3.2 + mob.id * 1.7) : 0;
        // On a tile of its own colour a mob needs shade to stand out from.
        if (pose.board->at(mob.place.toPoint()).colour != Colour::None)
            list.draw(Art::disc(), area, {.tint = markShadow, .opacity = 0.75, .scale = 0.92 * mob.scale});
        drawMob(
            list, look, mob.colour, mob.size, area.translated(0, (fidget - 1) * m_side * 0.025),
            {.tint = isAwake ? Qt::white : Qt::gray, .rotation = fidget * 2.5, .scale = mob.scale * 1.04});
        if (mob.scale == 1 && mob.size > 1)
            drawBadge(list, badgeText(mob.size), mob.place, {0.8, 0.8}, Qt::white, markShadow);
    }
}

void BoardView::drawRing(DrawList& list, const Look& look, const Player& player, QPointF place,
                         double opacity, bool isRace) const {
    const QRectF area = areaOf(place);
    if (isRace)
        list.draw(Art::disc(), area, {.tint = seatColour(player.seat), .opacity = opacity, .scale = 1.04});
    const Art own = m_art ? m_art->piece({PieceKind::Start, player.colour}) : Art();
    // In a race a gray ring takes its seat's colour; one that holds a colour must still show that.
    list.draw(look.ring(player.colour), area,
              {.tint = isRace && player.isGray() ? seatColour(player.seat) : QColor(Qt::white),
               .opacity = opacity,
               .scale = isRace ? 1.0 : 1.14});
    // The ring stays round a map's own picture, since it shows the colour held.
    if (!own.isNull()) {
        list.draw(own, area, {.opacity = opacity, .scale = 0.86});
        drawMark(list, look, player.colour, area, {0.8, 0.2}, opacity);
        if (!player.isGray())
            drawBadge(list, badgeText(player.held), place, {0.8, 0.8}, markShadow, Qt::white);
    } else if (!player.isGray()) {
        list.text(badgeText(player.held), area.center(),
                  {.face = Typeface::Bold,
                   .size = std::round(m_side * 0.36),
                   .align = Qt::AlignCenter,
                   .shadow = true});
    }
}

void BoardView::drawSeats(DrawList& list, const BoardPose& pose) const {
    const Board& board = *pose.board;
    if (!board.player || !board.rival)
        return;
    for (const auto& [seat, place] : {std::pair(board.rival->seat, QPointF(board.rival->cell)),
                                      std::pair(board.player->seat, pose.playerPlace)})
        drawBadge(list, badgeText(seat + 1), place, {0.2, 0.8}, markShadow, seatColour(seat));
}

void BoardView::drawPlayer(DrawList& list, const Look& look, const BoardPose& pose, double opacity) const {
    const Board& board = *pose.board;
    if (board.rival)
        drawRing(list, look, *board.rival, board.rival->cell, 0.8, true);
    if (!board.player)
        return;
    list.stretch(Art::glow(), areaOf(pose.playerPlace),
                 {.tint = look.lightColour(board.player->colour),
                  .opacity = 0.28 * opacity,
                  .scale = 3.2,
                  .additive = true});
    drawRing(list, look, *board.player, pose.playerPlace, opacity, board.rival.has_value());
}

void BoardView::drawStill(DrawList& list, const Look& look, const Game& game) const {
    BoardPose pose;
    pose.show(game.board());
    drawTiles(list, look, game.board(), game.goal(), game.rules());
    drawMobs(list, look, pose, game.rules(), 0);
    drawPlayer(list, look, pose);
    drawSeats(list, pose);
    if (game.defeat())
        list.draw(look.cross, areaOf(pose.playerPlace), {.tint = theme::danger});
}

void BoardView::drawShot(DrawList& list, const Look& look, QPoint from, const Shot& shot) const {
    const QPoint cell = from + stepOf(shot.aim);
    if (shot.effect == ShotEffect::Birth || shot.effect == ShotEffect::Overpower)
        drawMob(list, look, shot.colour, shot.survivor->size, areaOf(cell), {.opacity = 0.65, .scale = 0.9});
    else if (shot.effect == ShotEffect::Cancel)
        list.draw(look.cross, areaOf(cell), {.scale = 0.85});
    if (shot.survivor) {
        const char16_t sign = shot.effect == ShotEffect::Weaken ? u'−' : u'+';
        const int amount = shot.effect == ShotEffect::Overpower ? shot.survivor->size : shot.size;
        drawBadge(list, badgeText(amount, sign), cell, {0.8, 0.16}, markShadow,
                  look.lightColour(shot.colour));
    }
}

void BoardView::drawPreview(DrawList& list, const Look& look, const MoveChooser& chooser, double time) const {
    const Destination* destination = chooser.destination();
    if (!destination)
        return;
    const TurnReport& preview = chooser.preview();
    constexpr int dotsInStep = 3;
    for (int dot = 2; dot <= dotsInStep * (std::ssize(preview.path) - 1); ++dot) {
        const QPointF from = preview.path[(dot - 1) / dotsInStep];
        const QPointF to = preview.path[(dot - 1) / dotsInStep + 1];
        // A step through a portal, or a leap, has only its end.
        if ((to - from).manhattanLength() > 1 && dot % dotsInStep != 0)
            continue;
        const QRectF area = areaOf(from + (to - from) * ((dot - 1) % dotsInStep + 1) / dotsInStep);
        list.draw(Art::disc(), area, {.tint = markShadow, .scale = 0.22});
        list.draw(Art::disc(), area, {.tint = cursorBlue.lighter(130), .scale = 0.15});
    }
    if (preview.push) {
        list.draw(artOf(look, {PieceKind::Block}), areaOf(destination->cell + stepOf(*preview.push)),
                  {.opacity = 0.6, .scale = 0.8});
    }
    list.draw(look.cursor, areaOf(destination->cell), {.scale = 1.1 + 0.04 * std::sin(time * 5)});
    if (preview.shots.empty())
        return;
    for (const Shot& shot : preview.shots)
        drawShot(list, look, destination->cell, shot);
    for (const Direction aim : destination->aims) {
        const bool isChosen = aim == preview.shots.front().aim;
        const double out = isChosen ? 0.5 + 0.04 * std::sin(time * 7) : chooser.isCellFixed ? 0.85 : 0.56;
        list.draw(look.arrow, areaOf(destination->cell + QPointF(stepOf(aim)) * out),
                  {.tint = isChosen ? look.colour(preview.shots.front().colour) : QColor(Qt::white),
                   .rotation = 90.0 * static_cast<int>(aim),
                   .scale = isChosen              ? 0.66
                            : chooser.isCellFixed ? 0.5
                                                  : 0.28});
    }
}

} // namespace tricade::interloper
