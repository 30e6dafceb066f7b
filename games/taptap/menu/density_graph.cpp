#include "games/taptap/menu/density_graph.h"

#include "games/taptap/scene/skin.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace tricade::taptap {

QString minutesText(double seconds) {
    const auto whole = std::max(0LL, std::llround(seconds));
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

DensityGraph::DensityGraph(PlayChoices& choices) : m_choices(choices) {
    setObjectName("densityGraph");
    setAccessibleName(tr("Arrows a second"));
    setMinimumHeight(56);
    setMaximumHeight(230);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setCursor(Qt::SplitHCursor);
    connect(&choices, &PlayChoices::changed, this, qOverload<>(&QWidget::update));
}

void DensityGraph::paintEvent(QPaintEvent* /*event*/) {
    const ChartSummary* chart = m_choices.chart();
    if (!chart || chart->density.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::panel);
    painter.drawRoundedRect(rect(), 8, 8);

    const auto perSecond = [&](qsizetype slice) { return static_cast<uchar>(chart->density[slice]) / 10.0; };
    double peak = 0;
    for (qsizetype slice = 0; slice < chart->density.size(); ++slice)
        peak = std::max(peak, perSecond(slice));
    // Easy charts look low, rather than all charts filling the height.
    const double pixelsPerArrow = (height() - 28) / std::max(peak, 6.0);
    const double barWidth = (width() - 12.0) / chart->density.size();
    const Section section = m_choices.section();
    for (qsizetype slice = 0; slice < chart->density.size(); ++slice) {
        const double seconds = (slice + 0.5) * chart->seconds / chart->density.size();
        const double barHeight = std::max(1.0, perSecond(slice) * pixelsPerArrow);
        painter.setBrush(seconds >= section.from && seconds <= section.until ? colorOf(chart->difficulty)
                                                                             : theme::slate);
        painter.drawRoundedRect(
            QRectF(7 + slice * barWidth, height() - 5 - barHeight, barWidth - 2, barHeight), 1.5, 1.5);
    }

    const QRect words = rect().adjusted(8, 5, -8, 0);
    painter.setFont(theme::font(Typeface::Body, 12));
    painter.setPen(theme::dimText);
    const QString practice =
        m_choices.hasSection()
            ? tr("Practice %1 to %2").arg(minutesText(section.from), minutesText(section.until))
            : tr("Drag to practise a part");
    const QString count = tr("%L1 arrows, up to %L2 a second").arg(chart->steps).arg(peak, 0, 'f', 1);
    const int room = words.width() - painter.fontMetrics().horizontalAdvance(practice) - 12;
    painter.drawText(words, Qt::AlignLeft, painter.fontMetrics().elidedText(count, Qt::ElideRight, room));
    painter.setPen(m_choices.hasSection() ? theme::amber : theme::dimText);
    painter.drawText(words, Qt::AlignRight, practice);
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
