#pragma once

#include "editors/chart/dialogs/cut_player.h"
#include "editors/chart/listener.h"

#include <QWidget>

namespace tricade::taptap {

/// The whole of the music, with what a cut leaves of it. Its two ends are dragged from measure to measure.
class CutView : public QWidget {
    Q_OBJECT
public:
    CutView(const ChartCursor& cursor, const Listener& listener, const CutPlayer& player,
            double musicSeconds);

    void setCut(const MusicCut& cut);
    double xOf(double seconds) const;
    QSize sizeHint() const override { return {620, 130}; }
    QSize minimumSizeHint() const override { return {300, 130}; }

signals:
    void dragged(tricade::taptap::CutEnd end, double seconds);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double secondsAt(double x) const;
    double secondsOf(CutEnd end) const;
    void paintSound(QPainter& painter, const QRectF& area) const;
    void paintEnd(QPainter& painter, const QRectF& area, CutEnd end) const;

    const ChartCursor& m_cursor;
    const Listener& m_listener;
    const CutPlayer& m_player;
    double m_musicSeconds;
    MusicCut m_cut;
    CutEnd m_heldEnd = CutEnd::Start;
};

} // namespace tricade::taptap
