#include "games/taptap/menu/density_graph.h"

#include "games/taptap/scene/lettering.h"
#include "games/taptap/scene/skin.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace tricade::taptap {

DensityGraph::DensityGraph(PlayChoices& choices) : m_choices(choices) {
    setObjectName("densityGraph");
    setAccessibleName(tr("Arrows a second"));

    setCursor(Qt::SplitHCursor);
    connect(&choices, &PlayChoices::changed, this, qOverload<>(&QWidget::update));
}

void DensityGraph::paintEvent(QPaintEvent* /*event*/) {
    const ChartSummary* chart = m_choices.chart();
    if (!chart || chart->density.isEmpty())
        return;
    QPainter painter(this);
    constexpr double high = 92;
    const double wide = width() * high / height();
    fitPage(painter, {wide, high}, size());
    paintPlate(painter, {0, 0, wide, high});

    const auto perSecond = [&](qsizetype slice) { return static_cast<uchar>(chart->density[slice]) / 10.0; };
    double peak = 0;
    for (qsizetype slice = 0; slice < chart->density.size(); ++slice)
        peak = std::max(peak, perSecond(slice));
    // Easy charts look low, rather than all charts filling the height.
    const double pixelsPerArrow = (high - 30) / std::max(peak, 6.0);
    const double barWidth = (wide - 12) / chart->density.size();
    const Section section = m_choices.section();
    for (qsizetype slice = 0; slice < chart->density.size(); ++slice) {
        const double seconds = (slice + 0.5) * chart->seconds / chart->density.size();
        const double barHeight = std::max(1.0, perSecond(slice) * pixelsPerArrow);
        painter.setBrush(seconds >= section.from && seconds <= section.until ? colorOf(chart->difficulty)
                                                                             : theme::slate);
        painter.drawRoundedRect(QRectF(7 + slice * barWidth, high - 5 - barHeight, barWidth - 2, barHeight),
                                1.5, 1.5);
    }

    const QRectF words(12, 4, wide - 24, 20);
    const QString practice =
        m_choices.hasSection()
            ? tr("Practice %1 to %2").arg(minutesText(section.from), minutesText(section.until))
            : tr("Drag to practise a part");
    const double taken =
        letter(painter, words, practice,
               {Typeface::Body, 13, m_choices.hasSection() ? theme::amber : theme::dimText, Qt::AlignRight});
    letter(painter, words.adjusted(0, 0, -taken - 12, 0),
           tr("Up to %L1 arrows a second").arg(peak, 0, 'f', 1), {Typeface::Body, 13, theme::dimText});
}

double DensityGraph::secondsAt(double x) const {
    return std::round(std::clamp((x - 6) / (width() - 12), 0.0, 1.01) * m_choices.chart()->seconds);
}

void DensityGraph::mousePressEvent(QMouseEvent* event) {
    m_dragStartX = event->position().x();
    m_choices.setSection(std::nullopt);
}

void DensityGraph::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (m_choices.chart() && std::abs(x - m_dragStartX) >= QApplication::startDragDistance())
        m_choices.setSection(
            Section{secondsAt(std::min(x, m_dragStartX)), secondsAt(std::max(x, m_dragStartX))});
}

} // namespace tricade::taptap
