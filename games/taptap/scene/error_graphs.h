#pragma once

#include "games/taptap/rules/tally.h"

#include <QWidget>

namespace tricade::taptap {

struct ErrorSpread {
    Micros mean{};
    /// The standard deviation.
    Micros deviation{};
};

/// Nothing if no verdict has an error.
std::optional<ErrorSpread> errorSpreadOf(const std::vector<Verdict>& verdicts);

/// A histogram of a game's timing errors, beside a timeline of them.
class ErrorGraphs : public QWidget {
public:
    explicit ErrorGraphs(std::vector<Verdict> verdicts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintHistogram(QPainter& painter, const QRectF& area) const;
    void paintTimeline(QPainter& painter, const QRectF& area) const;

    std::vector<Verdict> m_verdicts;
    /// The error at the edge of both graphs.
    double m_rangeMs;
};

} // namespace tricade::taptap
