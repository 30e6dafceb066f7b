#pragma once

#include "editors/map/lab/comparison.h"
#include "games/interloper/solver/trial.h"

#include <QWidget>

namespace tricade::interloper {

/// One bot's games under one of the two sets.
struct Series {
    int set = 0;
    BotKind bot = BotKind::Careful;
    Tally tally;
};

QString nameOfBot(BotKind bot);

/// Win rate, game length, where deaths happen, and energy over time.
class TrialPlots : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    void setSeries(std::vector<Series> series, const std::array<QString, 2>& setTitles);
    const std::vector<Series>& series() const { return m_series; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintWins(QPainter& painter, const QRectF& area) const;
    void paintDeaths(QPainter& painter, const QRectF& area) const;
    /// `value` gives a series' height at a turn that some of its games reached.
    void paintCurves(QPainter& painter, const QRectF& area,
                     const std::function<double(const Tally&, int turn)>& value) const;

    std::vector<Series> m_series;
    std::array<QString, 2> m_setTitles;
};

} // namespace tricade::interloper
