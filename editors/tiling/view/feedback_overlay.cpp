#include "editors/tiling/view/feedback_overlay.h"

#include "games/engine/look/theme.h"

#include <QPolygonF>

#include <algorithm>

namespace tricade::tiling {

bool FeedbackOverlay::refresh(const QString& mapPath) {
    const auto root = Project::rootAbove(mapPath);
    QStringList stamps = root ? filesUnder(Project::folderIn(*root, feedbackFolder)) : QStringList();
    std::ranges::transform(stamps, stamps.begin(), fileStamp);
    if (std::exchange(m_stamps, stamps << mapPath) == stamps)
        return false;
    m_runs = feedbackOn(mapPath);
    return true;
}

QString FeedbackOverlay::summary() const {
    return Tr::tr("Players' runs: %1. A cross is a fall or a hit, and a ring is where someone gave up.")
        .arg(describeRuns(m_runs));
}

void FeedbackOverlay::paint(QPainter& painter, QSize tileSize) const {
    constexpr double markRadius = 7;
    const QTransform toScreen =
        QTransform::fromScale(tileSize.width(), tileSize.height()) * painter.transform();
    painter.save();
    painter.resetTransform();
    painter.setBrush(Qt::NoBrush);
    // Smoothing many long lines would slow every move of the pointer.
    painter.setRenderHint(QPainter::Antialiasing, m_runs.size() <= 20);
    const auto outlined = [&](const QColor& colour, double width, const std::function<void()>& draw) {
        for (const QPen& pen : {QPen(theme::night, width + 2), QPen(colour, width)}) {
            painter.setPen(pen);
            draw();
        }
    };
    for (const PlayedRun& run : m_runs) {
        painter.setPen(
            QPen(run.outcome == Outcome::Won ? QColor(20, 200, 110, 210) : QColor(255, 70, 200, 210),
                 m_runs.size() <= 20 ? 2 : 1));
        for (const QList<QPointF>& stroke : run.trail.strokes)
            painter.drawPolyline(toScreen.map(QPolygonF(stroke)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PlayedRun& run : m_runs) {
        for (const QPointF fall : toScreen.map(QPolygonF(run.trail.falls))) {
            outlined(theme::danger, 3, [&] {
                for (const QPointF arm : {QPointF(markRadius, markRadius), QPointF(markRadius, -markRadius)})
                    painter.drawLine(fall - arm, fall + arm);
            });
        }
        if (const auto end = run.trail.end(); end && run.outcome == Outcome::Playing)
            outlined(theme::amber, 3,
                     [&] { painter.drawEllipse(toScreen.map(*end), markRadius + 2, markRadius + 2); });
    }
    painter.restore();
}

} // namespace tricade::tiling
