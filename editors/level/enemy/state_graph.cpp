#include "editors/level/enemy/state_graph.h"

#include "editors/level/enemy/enemy_words.h"
#include "games/engine/look/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <map>

namespace tricade::knight {
namespace {

constexpr QSizeF nodeSize(92, 40);
constexpr double nodePitch = 136;

} // namespace

StateGraph::StateGraph(EnemyDocument& document) : m_document(document) {
    setObjectName("stateGraph");
    setAccessibleName(tr("States"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::changed, this, [this] {
        updateGeometry();
        update();
    });
}

void StateGraph::setChosen(int state) {
    m_chosen = state;
    update();
}

void StateGraph::setActive(int state) {
    if (std::exchange(m_active, state) != state)
        update();
}

QSize StateGraph::minimumSizeHint() const {
    return {static_cast<int>(m_document.kind().states.size() * nodePitch), 150};
}

QRectF StateGraph::placeOf(int state) const {
    const double first = (width() - (m_document.kind().states.size() - 1) * nodePitch) / 2;
    QRectF place({}, nodeSize);
    place.moveCenter({first + state * nodePitch, height() / 2.0});
    return place;
}

int StateGraph::stateAt(QPointF point) const {
    for (int state = 0; state < m_document.kind().states.size(); ++state) {
        if (placeOf(state).contains(point))
            return state;
    }
    return -1;
}

void StateGraph::paintArrow(QPainter& painter, int from, int to, const QString& words) const {
    // Forwards over the row, backwards under it; the further, the higher.
    const double side = to > from ? -1 : 1;
    const double rise = side * std::min(18.0 + 12 * std::abs(to - from), height() / 2.0 - 24);
    const QPointF start = placeOf(from).center() + QPointF(-side * 16, side * nodeSize.height() / 2);
    const QPointF end = placeOf(to).center() + QPointF(side * 16, side * nodeSize.height() / 2);
    QPainterPath curve(start);
    curve.cubicTo(start + QPointF(0, rise), end + QPointF(0, rise), end);
    const QColor colour = from == m_chosen ? theme::amber : theme::dimText;
    painter.strokePath(curve, QPen(colour, 1.4));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({end, end + QPointF(-5, side * 8), end + QPointF(5, side * 8)}));

    QRectF label = painter.fontMetrics().boundingRect(words).adjusted(-4, 0, 4, 0);
    label.moveCenter(curve.pointAtPercent(0.5));
    painter.fillRect(label, theme::night);
    painter.setPen(colour);
    painter.drawText(label, Qt::AlignCenter, words);
}

void StateGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::night);
    const QList<EnemyState>& states = m_document.kind().states;
    painter.setFont(theme::font(Typeface::Body, 11));
    for (int state = 0; state < states.size(); ++state) {
        std::map<int, QStringList> conditions;
        for (const Transition& transition : states[state].transitions)
            conditions[transition.to] << shortLabel(transition);
        for (const auto& [to, labels] : conditions)
            paintArrow(painter, state, to, labels.join(", "));
    }
    for (int state = 0; state < states.size(); ++state) {
        const QRectF place = placeOf(state);
        painter.setPen(state == m_chosen ? QPen(hasFocus() ? theme::icterine : theme::amber, 2)
                                         : QPen(theme::slate));
        painter.setBrush(state == m_active ? theme::teal : theme::raised);
        painter.drawRoundedRect(place, 9, 9);
        painter.setPen(theme::text);
        painter.setFont(theme::font(Typeface::Bold, 13));
        painter.drawText(place.adjusted(0, 3, 0, 0), Qt::AlignHCenter,
                         painter.fontMetrics().elidedText((state == 0 ? "▶ " : "") + states[state].name,
                                                          Qt::ElideRight, 84));
        painter.setFont(theme::font(Typeface::Body, 11));
        painter.drawText(place.adjusted(0, 21, 0, 0), Qt::AlignHCenter,
                         wordsFor(states[state].movement).name);
    }
    if (m_dragTo) {
        painter.setPen(QPen(theme::icterine, 2, Qt::DashLine));
        painter.drawLine(placeOf(m_chosen).center(), *m_dragTo);
    }
}

void StateGraph::mousePressEvent(QMouseEvent* event) {
    if (const int state = stateAt(event->position()); state >= 0) {
        emit stateChosen(state);
        m_dragTo = placeOf(state).center();
    }
}

void StateGraph::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragTo) {
        m_dragTo = event->position();
        update();
    }
}

void StateGraph::mouseReleaseEvent(QMouseEvent* event) {
    const int to = stateAt(event->position());
    if (std::exchange(m_dragTo, std::nullopt) && to >= 0 && to != m_chosen)
        m_document.edit(tr("Add a transition"), [&](EnemyKind& kind) {
            kind.states[m_chosen].transitions << Transition{Condition::After, 2, to};
        });
    update();
}

void StateGraph::keyPressEvent(QKeyEvent* event) {
    const int next = m_chosen + (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    if (next != m_chosen && next >= 0 && next < m_document.kind().states.size())
        emit stateChosen(next);
    else
        QWidget::keyPressEvent(event);
}

} // namespace tricade::knight
