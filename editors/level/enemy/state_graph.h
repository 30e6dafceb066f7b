#pragma once

#include "editors/level/enemy/enemy_document.h"

#include <QWidget>

namespace tricade::knight {

/// An enemy's states and the transitions between them. Click a state to edit it; drag from one to another to
/// add a transition.
class StateGraph : public QWidget {
    Q_OBJECT
public:
    explicit StateGraph(EnemyDocument& document);

    void setChosen(int state);
    /// The state that the arena's enemy is in, or -1.
    void setActive(int state);
    QRectF placeOf(int state) const;
    QSize minimumSizeHint() const override;

signals:
    void stateChosen(int state);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int stateAt(QPointF point) const;
    void paintArrow(QPainter& painter, int from, int to, const QString& words) const;

    EnemyDocument& m_document;
    int m_chosen = 0;
    int m_active = -1;
    std::optional<QPointF> m_dragTo;
};

} // namespace tricade::knight
