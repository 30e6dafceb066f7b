#include "editors/chart/minimap.h"

#include "games/engine/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace tricade::taptap {

Minimap::Minimap(ChartCursor& cursor, const Listener& listener, std::function<ChartGeometry()> view)
    : m_cursor(cursor), m_listener(listener), m_view(std::move(view)) {
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setToolTip(tr("The whole song: notes a second over its loudness, and timing events at the right"));
    setFixedWidth(pixelsWide);
    setCursor(Qt::PointingHandCursor);
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    constexpr double calmestPeak = 6;
    QPainter painter(this);
    painter.fillRect(rect(), theme::panel);
    if (m_view().downscroll)
        painter.setTransform({1, 0, 0, -1, 0, 1.0 * height()});
    const double scale = pixelsPerTick();
    // Whole measures, or the bars would show how the rows happen to fall.
    const Ticks step = ticksPerMeasure * static_cast<Ticks>(std::ceil(4 / scale / ticksPerMeasure));
    const auto yOf = [scale](Ticks tick) { return static_cast<int>(std::min(1e6, tick * scale)); };
    const auto bar = [&](Ticks tick, double share, const QColor& color) {
        painter.fillRect(4, yOf(tick), qRound(share * (width() - 14)), yOf(tick + step) - yOf(tick) - 1,
                         color);
    };
    std::vector<double> rates;
    for (Ticks tick = 0; tick < m_cursor.endTick(); tick += step) {
        const double from = m_cursor.timing().secondsAt(tick);
        const double to = m_cursor.timing().secondsAt(tick + step);
        const auto count = std::ranges::lower_bound(m_cursor.notes(), tick + step, {}, &Note::tick) -
                           std::ranges::lower_bound(m_cursor.notes(), tick, {}, &Note::tick);
        rates.push_back(static_cast<double>(count) / std::max(0.1, to - from));
        if (const AudioFeatures* features = m_listener.features())
            bar(tick, std::sqrt(std::min(1.0F, 3 * features->waveform.between(from, to).mean)), theme::slate);
    }
    const double peak = rates.empty() ? 1 : std::max(calmestPeak, std::ranges::max(rates));
    for (int i = 0; i < std::ssize(rates); ++i)
        bar(i * step, 0.8 * rates[i] / peak, rates[i] > 0.9 * peak ? theme::amber : QColor(0x5F, 0xA8, 0xB0));
    for (const TimingEvent& event : m_cursor.events())
        painter.fillRect(width() - 8, yOf(event.tick), 8, 2, event.color());
    const auto shade = [&](TickSpan span, const QColor& color) {
        painter.fillRect(0, yOf(span.start), width(), std::max(2, yOf(span.end) - yOf(span.start)), color);
    };
    if (m_cursor.selection())
        shade(*m_cursor.selection(), QColor(0x39, 0x8C, 0xC1, 120));
    shade(m_view().ticksInView(), QColor(255, 255, 255, 50));
    shade({m_cursor.tick(), m_cursor.tick()}, theme::icterine);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    const double y = std::clamp<double>(event->position().y(), 0, height());
    m_cursor.moveTo(
        m_cursor.snapped((m_view().downscroll ? height() - y : y) / pixelsPerTick() / ticksPerBeat));
}

} // namespace tricade::taptap
