#pragma once

#include "games/project/played_runs.h"

#include <QPainter>

namespace tricade::tiling {

/// The runs that players have sent back, drawn over the map that they were played on.
class FeedbackOverlay {
public:
    /// Reads the project's feedback again, if that has changed. True if it did.
    bool refresh(const QString& mapPath);

    bool isEmpty() const { return m_runs.isEmpty(); }
    /// "4 runs: 1 won, 2 lost, 1 gave up", with what the marks mean.
    QString summary() const;
    /// The painter is in the map's pixels.
    void paint(QPainter& painter, QSize tileSize) const;

private:
    QStringList m_stamps;
    QList<PlayedRun> m_runs;
};

} // namespace tricade::tiling
