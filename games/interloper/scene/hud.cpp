#include "games/interloper/scene/hud.h"

#include "games/interloper/scene/wording.h"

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
constexpr std::array allButtons{Button::Confirm, Button::Aim, Button::Undo, Button::Restart, Button::Colours};

void drawCard(DrawList& list, const QRectF& area, const QColor& ground = theme::panel,
              const QColor& edge = theme::slate) {
    const QRectF bounds({0, 0}, area.size());
    const QString name = QString("interloper/card %1 %2 %3")
                             .arg(area.width())
                             .arg(area.height())
                             .arg(ground.rgba() ^ edge.rgba());
    list.draw(Art::painted(name, bounds,
                           [=](QPainter& painter) {
                               painter.setPen(QPen(edge, 1.5));
                               painter.setBrush(ground);
                               painter.drawRoundedRect(bounds.adjusted(1, 1, -1, -1), 12, 12);
                           }),
              area);
}

void drawHeading(DrawList& list, const QString& text, QPointF at) {
    list.text(text, at, {.face = Typeface::Title, .size = 20, .color = theme::amber, .maxWidth = textWidth});
}

void drawFigure(DrawList& list, const QString& label, const QString& value, double y) {
    const double left = leftColumn + cardPadding;
    list.text(label, {left, y},
              {.size = 16, .color = theme::dimText, .align = Qt::AlignLeft | Qt::AlignVCenter});
    list.text(value, {left + textWidth, y},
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

/// What it does, and the key or sign on it.
std::pair<QString, QString> labelOf(Button button, bool usesTouch) {
    switch (button) {
    case Button::Confirm: return {Tr::tr("Go"), usesTouch ? "O" : "Z"};
    case Button::Aim: return {Tr::tr("Aim"), "X"};
    case Button::Undo: return {Tr::tr("Undo"), "U"};
    case Button::Restart: return {Tr::tr("Restart"), "R"};
    case Button::Colours: break;
    }
    return {Tr::tr("Colours"), "C"};
}

} // namespace

QRectF areaOf(Button button) {
    const int index = static_cast<int>(button);
    if (button == Button::Confirm || button == Button::Aim)
        return {rightColumn + (button == Button::Confirm ? 136 : 0), 604, 128, 96};
    return {rightColumn + (index - static_cast<int>(Button::Undo)) * 90, 532, 84, 64};
}

std::optional<Button> buttonAt(QPointF point) {
    const auto found =
        std::ranges::find_if(allButtons, [&](Button button) { return areaOf(button).contains(point); });
    return found == allButtons.end() ? std::nullopt : std::optional(*found);
}

void Hud::drawParagraph(DrawList& list, const QString& text, QPointF at, int mostLines,
                        const QColor& colour) {
    if (!m_wrapped.contains(text))
        m_wrapped.insert(text, wrapped(text.simplified()));
    const QStringList lines = m_wrapped.value(text);
    for (int index = 0; index < std::min<int>(lines.size(), mostLines); ++index) {
        list.text(index + 1 == mostLines ? lines.mid(index).join(' ') : lines[index],
                  at + QPointF(0, 21 * index),
                  {.size = paragraphSize, .color = colour, .maxWidth = textWidth});
    }
}

void Hud::draw(DrawList& list, const State& state) {
    const QString title = state.puzzle.title.isEmpty() ? Tr::tr("Interloper") : state.puzzle.title;
    list.text(title, {leftColumn + 4, 44},
              {.face = Typeface::Title,
               .size = title.size() > 14 ? 27.0 : 38.0,
               .color = theme::icterine,
               .bottomColor = theme::pumpkin,
               .align = Qt::AlignLeft | Qt::AlignVCenter,
               .maxWidth = cardWidth - 4});
    drawProgress(list, state);
    drawStanding(list, state);
    if (state.isWatching)
        return drawHeading(list, Tr::tr("Replay"), {rightColumn + cardPadding, 94});
    drawMove(list, state);
    drawButtons(list, state);
    if (!state.puzzle.hint.isEmpty()) {
        drawCard(list, {leftColumn, 500, cardWidth, 200});
        drawHeading(list, Tr::tr("Hint"), {leftColumn + cardPadding, 510});
        drawParagraph(list, state.puzzle.hint, {leftColumn + cardPadding, 541}, 7, theme::text);
    }
}

void Hud::drawProgress(DrawList& list, const State& state) {
    const Goal& goal = state.game.goal();
    const Board& board = state.game.board();
    const double left = leftColumn + cardPadding;
    drawCard(list, {leftColumn, 84, cardWidth, 176});
    drawHeading(list, goalText(goal.kind), {left, 94});
    const auto outOf = [](qsizetype part, qsizetype whole) {
        return Tr::tr("%1 of %2").arg(part).arg(whole);
    };
    const int turns = state.game.turns();
    drawFigure(list, state.puzzle.par ? Tr::tr("Turns (par %1)").arg(*state.puzzle.par) : Tr::tr("Turns"),
               goal.turnLimit ? outOf(turns, *goal.turnLimit) : QString::number(turns), 142);
    std::optional<double> done;
    if (goal.kind == GoalKind::Bottom) {
        drawFigure(list, Tr::tr("Depth"), outOf(state.player.cell.y(), board.size.height() - 1), 174);
        done = state.player.cell.y() / std::max(1.0, board.size.height() - 1.0);
    } else if (goal.kind == GoalKind::Pattern) {
        const auto right = std::ranges::count_if(
            goal.pattern, [&](const WantedTile& tile) { return board.at(tile.cell).colour == tile.colour; });
        drawFigure(list, Tr::tr("Tiles right"), outOf(right, std::ssize(goal.pattern)), 174);
        done = double(right) / double(goal.pattern.size());
    } else {
        drawFigure(list, Tr::tr("Mobs"), QString::number(board.mobs.size()), 174);
    }
    if (done) {
        list.fill({left, 198, textWidth, 7}, theme::slate);
        list.fill({left, 198, textWidth * *done, 7}, theme::icterine, theme::pumpkin);
    }
    list.text(state.scores, {left, 222}, {.size = 15, .color = theme::dimText, .maxWidth = textWidth});
}

void Hud::drawStanding(DrawList& list, const State& state) {
    const Player& player = state.player;
    const Look& look = state.look;
    const double left = leftColumn + cardPadding;
    drawCard(list, {leftColumn, 274, cardWidth, 212}, theme::panel,
             look.colour(player.colour).darker(player.isGray() ? 200 : 130));
    list.draw(look.ring(player.colour), {left, 290, 68, 68});
    list.text(player.isGray() ? Tr::tr("Vulnerable")
                              : Tr::tr("Holding %1 %2").arg(player.held).arg(look.nameOf(player.colour)),
              {left + 80, player.isGray() ? 324.0 : 306.0},
              {.face = Typeface::Bold,
               .size = player.isGray() ? 23.0 : 18.0,
               .color = look.lightColour(player.colour),
               .align = Qt::AlignLeft | Qt::AlignVCenter,
               .maxWidth = textWidth - 76});
    constexpr int mostGems = 12;
    const int gems = std::min(player.held, mostGems);
    for (int gem = 0; gem < gems; ++gem)
        list.draw(look.gem(player.colour), {left + 80 + gem * std::min(30.0, 124.0 / gems), 324, 30, 30});
    drawParagraph(list, standingText(player, state.game.rules(), look), {left, 376}, 5, theme::dimText);
}

void Hud::drawMove(DrawList& list, const State& state) {
    const double left = rightColumn + cardPadding;
    drawCard(list, {rightColumn, 84, cardWidth, 176});
    drawHeading(list, Tr::tr("This move"), {left, 94});
    double y = 142;
    for (const Remark& line : describeMove(state.game, state.chooser, state.look)) {
        const bool isPlain = line.side == Colour::None;
        if (!line.text.isEmpty())
            list.draw(state.look.gem(line.side), {left, y - 9, 18, 18},
                      {.tint = isPlain ? cursorBlue : QColor(Qt::white), .scale = isPlain ? 0.6 : 1});
        list.text(line.text, {left + 24, y},
                  {.size = 15,
                   .color = state.look.lightColour(line.side),
                   .align = Qt::AlignLeft | Qt::AlignVCenter,
                   .maxWidth = textWidth - 16});
        y += 29;
    }
    drawCard(list, {rightColumn, 274, cardWidth, 212});
    if (const Mob* mob = state.pointedMob) {
        list.draw(state.look.mob(mob->colour, mob->size), {left, 290, 68, 68});
        return drawParagraph(list, describeMob(*mob, state.game), {left, 376}, 5, theme::text);
    }
    drawHeading(list, Tr::tr("Mobs"), {left, 284});
    for (int size = 1; size <= 4; ++size) {
        const Colour side = size % 2 == 0 ? Colour::Green : Colour::Red;
        list.draw(state.look.mob(side, size), {left + 60 * (size - 1), 316, 48, 48});
    }
    drawParagraph(list,
                  state.chooser.isCellFixed
                      ? Tr::tr("Now choose a side of the cell to fire at, or the cell again to go.")
                  : state.usesTouch ? Tr::tr("Larger ones walk and see further. Tap an outlined cell to plan "
                                             "a move, or a mob to read it.")
                                    : Tr::tr("Larger ones walk and see further. Choose an outlined cell with "
                                             "the arrow keys or the mouse."),
                  {left, 376}, 5, state.chooser.isCellFixed ? theme::text : theme::dimText);
}

void Hud::drawButtons(DrawList& list, const State& state) const {
    for (const Button button : allButtons) {
        const QRectF area = areaOf(button);
        const bool isLarge = button == Button::Confirm || button == Button::Aim;
        const auto [label, sign] = labelOf(button, state.usesTouch);
        drawCard(list, area, theme::raised, button == Button::Confirm ? cursorBlue : theme::teal);
        list.text(sign, area.center() - QPointF(0, isLarge ? 12 : 10),
                  {.face = Typeface::Bold,
                   .size = isLarge ? 36.0 : 20.0,
                   .color = theme::text,
                   .align = Qt::AlignCenter});
        list.text(label, area.center() + QPointF(0, isLarge ? 26 : 15),
                  {.size = isLarge ? 16.0 : 14.0,
                   .color = theme::dimText,
                   .align = Qt::AlignCenter,
                   .maxWidth = area.width() - 8});
    }
}

void Hud::drawDefeat(DrawList& list, Defeat defeat, bool usesTouch, double age) const {
    const double shown = std::min(1.0, age * 4);
    // Low down, so that it hides neither the player nor what surrounded it.
    const QRectF area(boardArea.center().x() - 270, 560 + 150 * (1 - shown) * (1 - shown), 540, 128);
    drawCard(list, area, QColor(9, 22, 30, 240), theme::danger);
    const QString headline =
        defeat == Defeat::OutOfTurns
            ? (usesTouch ? Tr::tr("TOO SLOW – tap to try again") : Tr::tr("TOO SLOW – click to try again"))
            : (usesTouch ? Tr::tr("DEAD – tap to try again") : Tr::tr("DEAD – click to try again"));
    list.text(headline, area.center() - QPointF(0, 18),
              {.face = Typeface::Bold,
               .size = 32,
               .color = theme::danger,
               .align = Qt::AlignCenter,
               .maxWidth = 520});
    list.text(defeatText(defeat) + ' ' + Tr::tr("Undo takes the move back."), area.center() + QPointF(0, 28),
              {.size = 16, .color = theme::text, .align = Qt::AlignCenter, .maxWidth = 520});
}

} // namespace tricade::interloper
