#include "games/interloper/scene/hud.h"

#include "games/core/built_in_text.h"
#include "games/interloper/scene/wording.h"

#include <QKeySequence>
#include <QPainter>
#include <QTextLayout>

namespace tricade::interloper {
namespace {

constexpr double leftColumn = 20;
constexpr double rightColumn = 996;
constexpr double cardWidth = 264;
constexpr double cardPadding = 16;
constexpr double textWidth = cardWidth - 2 * cardPadding;
constexpr int paragraphSize = 15;
constexpr std::array columnButtons{Button::Confirm, Button::Aim,  Button::Hint,    Button::Forecast,
                                   Button::Colours, Button::Undo, Button::Restart, Button::Share};
/// Over the cards that are about the next move.
constexpr QRectF defeatArea{rightColumn, 84, cardWidth, 362};

void drawCard(Sketch& sketch, const QRectF& area, const QColor& ground = theme::panel,
              const QColor& edge = theme::slate) {
    const QRectF bounds({0, 0}, area.size());
    const QString name = QString("interloper/card %1 %2 %3")
                             .arg(area.width())
                             .arg(area.height())
                             .arg(ground.rgba() ^ edge.rgba());
    sketch.draw(Art::painted(name, bounds,
                             [=](QPainter& painter) {
                                 painter.setPen(QPen(edge, 1.5));
                                 painter.setBrush(ground);
                                 painter.drawRoundedRect(bounds.adjusted(1, 1, -1, -1), 12, 12);
                             }),
                area);
}

void drawHeading(Sketch& sketch, const QString& text, QPointF at) {
    sketch.text(text, at,
                {.face = Typeface::Title, .size = 20, .color = theme::amber, .maxWidth = textWidth});
}

void drawFigure(Sketch& sketch, const QString& label, const QString& value, double y) {
    const double left = leftColumn + cardPadding;
    sketch.text(label, {left, y},
                {.size = 16, .color = theme::dimText, .align = Qt::AlignLeft | Qt::AlignVCenter});
    sketch.text(value, {left + textWidth, y},
                {.face = Typeface::Bold,
                 .size = 19,
                 .color = theme::text,
                 .align = Qt::AlignRight | Qt::AlignVCenter});
}

QStringList wrapped(const QString& text) {
    QTextLayout layout(text, theme::font(Typeface::Body, paragraphSize));
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(textWidth - 2);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

/// Wraps it to the width of a card.
void drawParagraph(Sketch& sketch, const QString& text, QPointF at, int mostLines, const QColor& colour) {
    const QStringList lines = wrapped(text.simplified());
    for (int index = 0; index < std::min<int>(lines.size(), mostLines); ++index) {
        sketch.text(index + 1 == mostLines ? lines.mid(index).join(' ') : lines[index],
                    at + QPointF(0, 20 * index),
                    // With room to spare: at another scale a line that was made to fit is a little longer.
                    {.size = paragraphSize, .color = colour, .maxWidth = textWidth + cardPadding / 2});
    }
}

QString labelOf(Button button) {
    switch (button) {
    case Button::Confirm: return Tr::tr("Go");
    case Button::Aim: return Tr::tr("Aim");
    case Button::Hint: return Tr::tr("Hint");
    case Button::Forecast: return Tr::tr("Foresee");
    case Button::Colours: return Tr::tr("Colours");
    case Button::Leave: return Tr::tr("Leave");
    case Button::Undo: return Tr::tr("Undo");
    case Button::Restart: return Tr::tr("Restart");
    case Button::Share: return Tr::tr("Copy seed");
    default: return {};
    }
}

/// The key or pad button that works it.
QString signOf(Button button, const HudState& state) {
    if (state.usesTouch && (button == Button::Confirm || button == Button::Aim))
        return button == Button::Confirm ? "O" : "X";
    const int control = static_cast<int>(button);
    return state.padInUse ? state.keys.buttonNames(control, 0, *state.padInUse).section(',', 0, 0)
                          : state.keys.firstKeyName(control);
}

void drawButton(Sketch& sketch, Button button, const QString& sign, bool isOn = false) {
    const QRectF area = areaOf(button);
    const bool isLarge = button == Button::Confirm || button == Button::Aim;
    drawCard(sketch, area, isOn ? theme::teal : theme::raised,
             isOn                        ? theme::amber
             : button == Button::Confirm ? cursorBlue
                                         : theme::teal);
    sketch.text(sign, area.center() - QPointF(0, isLarge ? 12 : 10),
                {.face = Typeface::Bold,
                 .size = isLarge && sign.size() < 4 ? 36.0
                         : sign.size() < 6          ? 20.0
                                                    : 13.0,
                 .color = theme::text,
                 .align = Qt::AlignCenter,
                 .maxWidth = area.width() - 6});
    sketch.text(labelOf(button), area.center() + QPointF(0, isLarge ? 26 : 15),
                {.size = isLarge ? 16.0 : 14.0,
                 .color = isOn ? theme::text : theme::dimText,
                 .align = Qt::AlignCenter,
                 .maxWidth = area.width() - 4});
}

void drawProgress(Sketch& sketch, const HudState& state) {
    const Goal& goal = state.game.goal();
    const Board& board = state.game.board();
    const double left = leftColumn + cardPadding;
    drawCard(sketch, {leftColumn, 84, cardWidth, 186});
    drawHeading(sketch, goalText(goal.kind), {left, 94});
    const auto outOf = [](qsizetype part, qsizetype whole) {
        return Tr::tr("%1 of %2").arg(part).arg(whole);
    };
    const int turns = state.game.turns() / (state.game.isRace() ? 2 : 1);
    drawFigure(sketch, state.puzzle.par ? Tr::tr("Turns (par %1)").arg(*state.puzzle.par) : Tr::tr("Turns"),
               goal.turnLimit ? outOf(turns, *goal.turnLimit) : QString::number(turns), 138);
    std::optional<double> done;
    double notesTop = 202;
    if (goal.kind == GoalKind::Bottom && board.rival) {
        for (const Player& racer : {*board.player, *board.rival}) {
            const double y = 162 + 32 * racer.seat;
            const int lastRow = board.size.height() - 1;
            drawFigure(sketch, Tr::tr("Player %1").arg(racer.seat + 1), outOf(racer.cell.y(), lastRow), y);
            sketch.fill({left, y + 12, textWidth, 5}, theme::slate);
            sketch.fill({left, y + 12, textWidth * racer.cell.y() / std::max(1, lastRow), 5},
                        seatColour(racer.seat));
        }
        notesTop = 220;
    } else if (goal.kind == GoalKind::Bottom) {
        drawFigure(sketch, Tr::tr("Depth"), outOf(state.player.cell.y(), board.size.height() - 1), 166);
        done = state.player.cell.y() / std::max(1.0, board.size.height() - 1.0);
    } else if (goal.kind == GoalKind::Pattern) {
        const auto right = std::ranges::count_if(
            goal.pattern, [&](const WantedTile& tile) { return board.at(tile.cell).colour == tile.colour; });
        drawFigure(sketch, Tr::tr("Tiles right"), outOf(right, std::ssize(goal.pattern)), 166);
        done = double(right) / double(goal.pattern.size());
    } else {
        drawFigure(sketch, Tr::tr("Mobs"), QString::number(board.mobs.size()), 166);
    }
    if (done) {
        sketch.fill({left, 186, textWidth, 7}, theme::slate);
        sketch.fill({left, 186, textWidth * *done, 7}, theme::icterine, theme::pumpkin);
    }
    QStringList lines{state.scores, state.seed ? Tr::tr("Seed %1").arg(*state.seed) : QString(),
                      state.rulesName.isEmpty() ? QString() : Tr::tr("Rules: %1").arg(state.rulesName),
                      state.wasHinted && state.puzzle.par ? Tr::tr("Hinted: two stars at most") : QString()};
    lines.removeAll(QString());
    for (int line = 0; line < lines.size(); ++line)
        sketch.text(lines[line], {left, notesTop + 20 * line},
                    {.size = 15, .color = theme::dimText, .maxWidth = textWidth});
}

void drawStanding(Sketch& sketch, const HudState& state) {
    const Player& player = state.player;
    const Look& look = state.look;
    const Rules& rules = state.game.rules();
    const double left = leftColumn + cardPadding;
    drawCard(sketch, {leftColumn, 282, cardWidth, 204}, theme::panel,
             look.colour(player.colour).darker(player.isGray() ? 200 : 130));
    sketch.draw(look.ring(player.colour), {left, 294, 68, 68});
    const int gems = rules.stackDisplay ? std::min(player.held, 12) : 0;
    sketch.text(!player.isGray()  ? Tr::tr("Holding %1 %2").arg(player.held).arg(look.nameOf(player.colour))
                : rules.huntsGray ? Tr::tr("Vulnerable")
                                  : Tr::tr("Gray"),
                {left + 80, gems == 0 ? 328.0 : 310.0},
                {.face = Typeface::Bold,
                 .size = player.isGray() ? 23.0 : 18.0,
                 .color = look.lightColour(player.colour),
                 .align = Qt::AlignLeft | Qt::AlignVCenter,
                 .maxWidth = textWidth - 76});
    for (int gem = 0; gem < gems; ++gem)
        sketch.draw(look.gem(player.colour), {left + 80 + gem * std::min(30.0, 124.0 / gems), 328, 30, 30});
    drawParagraph(sketch, standingText(player, rules, look), {left, 374}, 5, theme::dimText);
}

void drawMove(Sketch& sketch, const HudState& state) {
    const double left = rightColumn + cardPadding;
    drawCard(sketch, {rightColumn, 84, cardWidth, 186});
    drawHeading(sketch, Tr::tr("This move"), {left, 94});
    double y = 138;
    for (const Remark& line : describeMove(state.game, state.chooser, state.look)) {
        const bool isPlain = line.side == Colour::None;
        if (!line.text.isEmpty())
            sketch.draw(state.look.gem(line.side), {left, y - 9, 18, 18},
                        {.tint = isPlain ? cursorBlue : QColor(Qt::white), .scale = isPlain ? 0.6 : 1});
        sketch.text(line.text, {left + 24, y},
                    {.size = 15,
                     .color = state.look.lightColour(line.side),
                     .align = Qt::AlignLeft | Qt::AlignVCenter,
                     .maxWidth = textWidth - 16});
        y += 26;
    }
    if (state.showsForecast)
        sketch.text(forecastText(state.game, state.chooser, state.visibleCells), {left, 246},
                    {.face = Typeface::Bold,
                     .size = 15,
                     .color = state.chooser.outcome() == Outcome::Lost ? theme::danger : theme::icterine,
                     .align = Qt::AlignLeft | Qt::AlignVCenter,
                     .maxWidth = textWidth});
}

/// The wanted tiles alone, as they should lie.
void drawTarget(Sketch& sketch, const HudState& state, const QRectF& area) {
    const auto& pattern = state.game.goal().pattern;
    const QRect cells = state.game.goal().patternBounds();
    const double side = std::clamp(
        std::floor(std::min(area.width() / cells.width(), area.height() / cells.height())), 1.0, 40.0);
    const QPointF corner = area.center() - QPointF(cells.width(), cells.height()) * side / 2;
    for (const auto& [cell, colour] : pattern) {
        const QRectF place(corner + QPointF(cell - cells.topLeft()) * side, QSizeF(side, side));
        if (area.adjusted(-1, -1, 1, 1).contains(place))
            sketch.draw(state.look.tile({colour}), place);
    }
}

void drawLegend(Sketch& sketch, const HudState& state) {
    const double left = rightColumn + cardPadding;
    drawCard(sketch, {rightColumn, 282, cardWidth, 164});
    if (const Mob* mob = state.pointedMob) {
        sketch.draw(state.look.mob(mob->colour, mob->size), {left, 294, 56, 56});
        return drawParagraph(sketch, describeMob(*mob, state.chooser.mover(), state.game.rules()),
                             {left, 356}, 4, theme::text);
    }
    if (const auto piece = state.pointedCell ? fixedPieceAt(state.game, *state.pointedCell) : std::nullopt) {
        sketch.draw(state.look.piece(*piece), {left, 294, 56, 56}, Look::styleOf(*piece));
        return drawParagraph(sketch, describePiece(*piece, state.game.rules()), {left, 356}, 4, theme::text);
    }
    const Destination* fixed = state.chooser.isCellFixed ? state.chooser.destination() : nullptr;
    if (!fixed && !state.ruleDifferences.isEmpty()) {
        drawHeading(sketch, state.rulesName, {left, 290});
        const bool fits = wrapped(state.ruleDifferences).size() <= 6;
        drawParagraph(sketch, state.ruleDifferences, {left, 320}, fits ? 6 : 5, theme::text);
        return drawParagraph(sketch, fits ? QString() : Tr::tr("Pause to read them all."), {left, 420}, 1,
                             theme::dimText);
    }
    if (state.game.goal().kind == GoalKind::Pattern) {
        drawHeading(sketch, Tr::tr("Target"), {left, 290});
        return drawTarget(sketch, state, {left, 320, textWidth, 116});
    }
    for (int size = 1; size <= 4; ++size)
        sketch.draw(state.look.mob(size % 2 == 0 ? Colour::Green : Colour::Red, size),
                    {left + 60 * (size - 1), 296, 48, 48});
    drawParagraph(
        sketch,
        fixed && fixed->aims.size() > 1
            ? Tr::tr("Now choose a side of the cell to fire at, or the cell again to go.")
        : fixed ? Tr::tr("Choose the cell again, or Go, to play this move.")
        : state.usesTouch
            ? Tr::tr("Tap an outlined cell to plan a move, or a mob to read it.")
            : Tr::tr("Choose an outlined cell with the arrows or the mouse. Point at a mob to read it."),
        {left, 356}, 4, state.chooser.isCellFixed ? theme::text : theme::dimText);
}

} // namespace

QRectF areaOf(Button button) {
    if (button == Button::Leave)
        return {defeatArea.center().x() - 42, defeatArea.bottom() - 80, 84, 64};
    if (button == Button::Confirm || button == Button::Aim)
        return {rightColumn + (button == Button::Confirm ? 136 : 0), 604, 128, 96};
    const auto [row, column] = std::div(static_cast<int>(button) - static_cast<int>(Button::Hint), 3);
    return {rightColumn + column * 90, 460.0 + row * 72, 84, 64};
}

std::optional<Button> buttonAt(QPointF point) {
    const auto found =
        std::ranges::find_if(columnButtons, [&](Button button) { return areaOf(button).contains(point); });
    return found == columnButtons.end() ? std::nullopt : std::optional(*found);
}

void sketchHud(Sketch& sketch, const HudState& state) {
    const QString title = state.game.isRace()            ? Tr::tr("Player %1").arg(state.player.seat + 1)
                          : state.puzzle.title.isEmpty() ? Tr::tr("The Descent")
                                                         : shownText(state.puzzle.title);
    sketch.text(title, {leftColumn + 4, 44},
                {.face = Typeface::Title,
                 .size = title.size() > 12 ? 27.0 : 38.0,
                 .color = theme::icterine,
                 .bottomColor = theme::pumpkin,
                 .align = Qt::AlignLeft | Qt::AlignVCenter,
                 .maxWidth = cardWidth - 4});
    drawProgress(sketch, state);
    drawStanding(sketch, state);
    if (state.isWatching)
        return drawHeading(sketch, Tr::tr("Replay"), {rightColumn + cardPadding, 94});
    drawMove(sketch, state);
    drawLegend(sketch, state);
    for (const Button button : columnButtons) {
        drawButton(sketch, button, signOf(button, state), button == Button::Forecast && state.showsForecast);
        // Dimmed, as leaving it out would make a hole in the grid.
        if ((button == Button::Share && !state.seed) || (button == Button::Hint && state.game.isRace())) {
            QColor veil = tableColour;
            veil.setAlpha(175);
            sketch.fill(areaOf(button), veil);
        }
    }
    if (const QString words = state.notice.isEmpty() ? shownText(state.puzzle.hint) : state.notice;
        !words.isEmpty()) {
        drawCard(sketch, {leftColumn, 498, cardWidth, 202}, theme::panel,
                 state.notice.isEmpty() ? theme::slate : theme::amber);
        drawParagraph(sketch, words, {leftColumn + cardPadding, 510}, 9,
                      state.notice.isEmpty() ? theme::text : theme::icterine);
    }
}

void sketchCallout(Sketch& sketch, const QString& words, const QRectF& subject, const Look& look) {
    constexpr double gap = 22;
    QRectF card(0, 0, cardWidth, 20.0 * double(wrapped(words).size()) + 22);
    const bool isBelow = subject.bottom() + gap + card.height() < boardArea.bottom();
    card.moveTopLeft(
        {std::clamp(subject.center().x() - cardWidth / 2, boardArea.left(), boardArea.right() - cardWidth),
         isBelow ? subject.bottom() + gap : std::max(boardArea.top(), subject.top() - gap - card.height())});
    drawCard(sketch, card, QColor(9, 22, 30, 235), theme::amber);
    sketch.draw(look.arrow,
                {subject.center().x() - 16, isBelow ? card.top() - 24 : card.bottom() - 8, 32, 32},
                {.tint = theme::amber, .rotation = isBelow ? 0.0 : 180.0});
    drawParagraph(sketch, words, card.topLeft() + QPointF(cardPadding, 10), 6, theme::icterine);
}

void sketchDefeat(Sketch& sketch, Defeat defeat, bool usesTouch, bool offersHint) {
    drawCard(sketch, defeatArea, QColor(9, 22, 30), theme::danger);
    sketch.text(defeat == Defeat::OutOfTurns ? Tr::tr("TOO SLOW") : Tr::tr("DEAD"),
                {defeatArea.center().x(), defeatArea.top() + 40},
                {.face = Typeface::Bold,
                 .size = 32,
                 .color = theme::danger,
                 .align = Qt::AlignCenter,
                 .maxWidth = textWidth});
    const QPointF corner = defeatArea.topLeft() + QPointF(cardPadding, 76);
    drawParagraph(sketch, defeatText(defeat), corner, 3, theme::text);
    QStringList ways{usesTouch ? Tr::tr("Tap the board to try again.")
                               : Tr::tr("Click the board to try again."),
                     Tr::tr("Undo takes the move back.")};
    if (offersHint)
        ways << Tr::tr("Hint finds the turn that lost the game.");
    drawParagraph(sketch, ways.join(' '), corner + QPointF(0, 66), 6, theme::dimText);
    drawButton(sketch, Button::Leave, QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
}

} // namespace tricade::interloper
