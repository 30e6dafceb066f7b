#include "editors/map/board_widget.h"

#include "games/engine/draw/software_renderer.h"
#include "games/interloper/scene/hud.h"
#include "games/interloper/scene/wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace tricade::interloper {

BoardWidget::BoardWidget(ColourPair colours, QWidget* parent) : QWidget(parent), m_look(colours) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 160);
}

void BoardWidget::makePreview() {
    m_isPreview = true;
    setFocusPolicy(Qt::NoFocus);
}

void BoardWidget::setGame(const Game& game, std::vector<QPoint> marked) {
    m_game = game;
    m_chooser.emplace(*m_game);
    m_marked = std::move(marked);
    setAccessibleDescription(speakPosition(game, m_look));
    update();
}

BoardView BoardWidget::view() const {
    BoardView view(m_game->board().size, QRectF(rect()).adjusted(3, 3, -3, -3), m_isPreview ? 12 : 18, 56);
    view.follow(m_game->player().cell);
    return view;
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), tableColour);
    if (!m_game)
        return;
    const BoardView shown = view();
    DrawList list;
    list.begin(size());
    shown.drawStill(list, m_look, *m_game);
    if (isChoosing())
        shown.drawChoices(list, m_look, *m_game);
    for (const QPoint cell : m_marked)
        list.outline(shown.areaOf(cell), theme::icterine, 2);
    if (isChoosing() && (hasFocus() || underMouse()))
        shown.drawPreview(list, m_look, *m_chooser, 0);
    paintSprites(painter, list, {}, m_rasters);
    painter.setPen(QPen(hasFocus() ? cursorBlue : theme::slate, 2));
    painter.drawRect(rect().adjusted(1, 1, -1, -1));
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const int key = isChoosing() && !event->modifiers().testFlag(Qt::ControlModifier) ? event->key() : 0;
    if (const auto* arrow = std::ranges::find(arrows, key); arrow != arrows.end())
        m_chooser->step(directions[arrow - arrows.begin()]);
    else if (key == Qt::Key_X)
        m_chooser->turnAim();
    else if (key == Qt::Key_Z || key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        emit moveChosen(Move(m_chooser->move()));
    else
        return QWidget::keyPressEvent(event);
    setAccessibleDescription(speakChoice(*m_game, *m_chooser, m_look));
    update();
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    if (const auto cell = isChoosing() ? view().cellAt(event->position()) : std::nullopt) {
        m_chooser->isCellFixed ? m_chooser->aimAt(*cell) : m_chooser->select(*cell);
        update();
    }
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    const auto cell = isChoosing() ? view().cellAt(event->position()) : std::nullopt;
    if (cell && event->button() == Qt::LeftButton && m_chooser->pick(*cell, true))
        emit moveChosen(Move(m_chooser->move()));
    update();
}

} // namespace tricade::interloper
